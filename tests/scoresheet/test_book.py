import json
import multiprocessing
import random
import time
from collections import Counter
from contextlib import suppress

import pytest

from ddz_trainer.rules.scoring import Score
from ddz_trainer.scoresheet.book import LapsedError, LockedError, SheetBook
from ddz_trainer.scoresheet.sheet import Round, SheetError
from ddz_trainer.storage.database import Database

WIN, LOSS = Round(0, Score(winner="landlord")), Round(1, Score(winner="peasants", base=3))


@pytest.fixture
def now():
    return [1000.0]


@pytest.fixture
def store(tmp_path, now):
    return SheetBook(Database(tmp_path), clock=lambda: now[0])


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
    assert (store.read(sheet).totals, store.head(sheet).lock) == ((2, -1, -1), None)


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
    assert (store.head(sheet).lock, store.read(sheet).rounds) == (other, {})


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


def keep_entering(folder, sheet, seed):
    """Enters rounds until it is killed, noting each that the store confirms."""
    store, rng = SheetBook(Database(folder), lock_seconds=0.25), random.Random(seed)
    with (folder / f"confirmed-{seed}").open("wb", buffering=0) as confirmed:
        while True:
            with suppress(SheetError):
                lock, content = store.lock(sheet), rng.choice([WIN, LOSS])
                for _ in range(rng.choice([1, 2])):
                    store.save(sheet, lock, content)
                confirmed.write(f"{lock}:{content.landlord}\n".encode())
            time.sleep(rng.random() * 0.004)


@pytest.mark.slow
def test_racing_and_dying_processes_lose_and_double_no_confirmed_round(tmp_path):
    store, rng = SheetBook(Database(tmp_path)), random.Random(13)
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
        for target in range(40, 401, 40):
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
    entries = map(json.loads, Database(tmp_path).under("change/").values())
    locks = {entry["id"]: entry["lock"] for entry in entries}
    kept = Counter(f"{locks[key]}:{each.landlord}" for key, each in rounds.items())
    assert {kept[line] for line in confirmed()} == {1}
    # Each process may have died between a save and its note of it.
    assert 0 <= len(rounds) - len(confirmed()) <= len(started)
    assert all(sum(totals) == 0 for totals in store.read(sheet).running_totals)
