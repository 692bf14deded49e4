import multiprocessing
import random
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from decimal import Decimal
from pathlib import Path

import pytest

from ddz_trainer.rules.scoring import Score
from ddz_trainer.scoresheet.book import FILE_NAME, LapsedError, LockedError, SheetStore
from ddz_trainer.scoresheet.sheet import Round, SheetError
from ddz_trainer.storage import database
from ddz_trainer.storage.database import StoreError

WIN, LOSS = Round(0, Score(winner="landlord")), Round(1, Score(winner="peasants", base=3))


@pytest.fixture
def now():
    return [1000.0]


@pytest.fixture
def store(tmp_path, now):
    return SheetStore(tmp_path, clock=lambda: now[0])


@pytest.fixture
def sheet(store):
    return store.create(["王", "'); DROP TABLE sheets; --"[:24], "c"])


def test_one_device_at_a_time_and_a_double_tap_saves_once(store, sheet):
    lock = store.lock(sheet)
    with pytest.raises(LockedError):
        store.lock(sheet)
    store.save(sheet, lock, WIN)
    store.save(sheet, lock, WIN)
    store.release(sheet, store.lock(sheet))
    assert (store.read(sheet).totals, store.state(sheet).lock) == ((2, -1, -1), None)


def test_a_lock_lasts_while_renewed_and_a_lapsed_one_cannot_save(store, sheet, now):
    lock = store.lock(sheet)
    for _ in range(3):
        now[0] += 6
        store.renew(sheet, lock)
    now[0] += 9
    with pytest.raises(LapsedError):
        store.save(sheet, lock, WIN)
    other = store.lock(sheet)
    store.release(sheet, lock)
    assert (store.state(sheet).lock, store.read(sheet).rounds) == (other, {})


def test_corrections_and_removals_can_be_undone_in_turn(store, sheet):
    for content in (WIN, WIN):
        store.save(sheet, store.lock(sheet), content)
    first, second = store.read(sheet).rounds
    store.save(sheet, store.lock(sheet), LOSS, first)
    store.save(sheet, store.lock(sheet), None, second)
    for rounds in ([LOSS], [LOSS, WIN], [WIN, WIN]):
        seen = store.read(sheet)
        assert list(seen.rounds.values()) == rounds
        store.undo(sheet, seen.last_change)
    with pytest.raises(SheetError, match="just changed"):
        store.undo(sheet, seen.last_change)


def test_a_version_1_file_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(
            Path(__file__).with_name("version_1.sql").read_text(encoding="utf-8")
        )
    sheet = SheetStore(tmp_path).read("abc")
    assert (sheet.names, sheet.point_value) == (("王", "b", "c"), Decimal("0.5"))
    assert list(sheet.rounds.values()) == [LOSS]


def sql(statement):
    def run(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(statement)

    return run


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "is damaged"),
        (sql("PRAGMA user_version = 0"), "is damaged"),
        (sql("PRAGMA user_version = 2"), "newer version"),
    ],
)
def test_a_spoilt_file_gets_a_clear_message_and_is_never_overwritten(tmp_path, sheet, spoil, cause):
    spoil(tmp_path / FILE_NAME)
    before = (tmp_path / FILE_NAME).read_bytes()
    for action in (lambda store: store.read(sheet), lambda store: store.create("abc")):
        with pytest.raises(StoreError, match=cause):
            action(SheetStore(tmp_path))
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_full_disk_gets_a_clear_message_and_loses_nothing(store, sheet, monkeypatch):
    def on_a_full_disk(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")  # The file may not grow.
        return connection

    monkeypatch.setattr(database.sqlite3, "connect", on_a_full_disk)
    saved = 0
    with pytest.raises(StoreError, match="may be full"):
        for _ in range(500):
            lock = store.lock(sheet)
            store.save(sheet, lock, WIN)
            saved += 1
    monkeypatch.undo()
    store.save(sheet, lock, WIN)
    assert len(store.read(sheet).rounds) == saved + 1


def keep_entering(folder, sheet, seed):
    """Enters rounds until it is killed, noting each that the store confirms."""
    store, rng = SheetStore(folder, lock_seconds=0.25), random.Random(seed)
    with (folder / f"confirmed-{seed}").open("wb", buffering=0) as confirmed:
        while True:
            with suppress(SheetError):
                lock, content = store.lock(sheet), rng.choice([WIN, LOSS])
                for _ in range(rng.choice([1, 2])):
                    store.save(sheet, lock, content)
                confirmed.write(f"{lock}:{content.landlord}\n".encode())
            time.sleep(rng.random() * 0.004)


def test_racing_and_dying_processes_lose_and_double_no_confirmed_round(tmp_path):
    store, rng = SheetStore(tmp_path), random.Random(13)
    sheet, context = store.create("abc"), multiprocessing.get_context("spawn")
    started, deadline = [], time.monotonic() + 240

    def start():
        started.append(context.Process(target=keep_entering, args=(tmp_path, sheet, len(started))))
        started[-1].start()
        return started[-1]

    def confirmed():
        return [line for path in tmp_path.glob("confirmed-*") for line in path.read_text().split()]

    running = [start() for _ in range(4)]
    try:
        for target in range(100, 1001, 100):
            while len(confirmed()) < target:
                assert time.monotonic() < deadline
                time.sleep(0.02)
            running.pop(0).kill()
            running.append(start())
            time.sleep(rng.random() * 0.01)
    finally:
        for process in started:
            process.kill()
            process.join()

    rounds = store.read(sheet).rounds
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        locks = dict(connection.execute("SELECT id, lock FROM changes"))
    kept = Counter(f"{locks[key]}:{each.landlord}" for key, each in rounds.items())
    assert {kept[line] for line in confirmed()} == {1}
    # Each process may have died between a save and its note of it.
    assert 0 <= len(rounds) - len(confirmed()) <= len(started)
    assert all(sum(totals) == 0 for totals in store.read(sheet).running_totals)
