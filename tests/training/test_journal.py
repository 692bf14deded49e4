import time

import pytest

from ddz_trainer import Position
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.storage.migrations import upgrade
from ddz_trainer.training import journal as journal_module
from ddz_trainer.training import log
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.library import library
from ddz_trainer.training.log import HEADER, PuzzleEvent, Result
from ddz_trainer.training.puzzle import Puzzle


def version_1_streak(start, wins, is_ended=False):
    results = [Result.WON] * wins + [Result.LOST] * is_ended
    events = [
        PuzzleEvent.of(library()[start + n], result, "streak0", 1_700_000_000 + start + n)
        for n, result in enumerate(results)
    ]
    return log.written(events).replace(log.HEADER, "ddz-trainer progress 1")


@pytest.mark.parametrize("is_ended", [False, True])
def test_version_1_streaks_of_two_devices_stay_apart(is_ended):
    journal, theirs = Journal(BrowserStore()), version_1_streak(0, 2, is_ended)
    journal.store.write("progress.old", version_1_streak(10, 4))
    upgrade(journal.store)
    own = journal.store.read("streak.1")
    journal.merge(theirs)
    assert journal.merge(theirs) == journal.merge(journal.exported()) == (0, 0)
    assert sorted(Journal(journal.store).progress.streaks.values()) == [2, 4]
    assert journal.progress.streaks[own] == 4


def test_a_later_export_of_the_same_version_1_streak_lengthens_it():
    journal, text = Journal(BrowserStore()), version_1_streak(0, 5)
    journal.merge("\n".join(text.split("\n")[:3]))
    journal.merge(text)
    assert list(journal.progress.streaks.values()) == [5]


def test_a_copy_that_was_cut_short_is_refused_and_one_that_was_wrapped_is_read():
    journal = Journal(BrowserStore())
    journal.merge(version_1_streak(0, 9))
    text = journal.exported(is_packed=True)
    with pytest.raises(log.LogError, match="cut short"):
        Journal(BrowserStore()).merge(text[:-20])
    assert Journal(BrowserStore()).merge(f"{text[:80]}\r\n {text[80:]} ") == (9, 0)


@pytest.mark.parametrize("form", [log.written, log.packed])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_log_ends_where_a_backups_other_records_begin(form, line_end):
    events = [log.ExerciseEvent(1, "00000a", "a/b")]
    text = f"{form(events)}\nddz-trainer records 1\nexercise;2;00000b;c/d\nanything\n"
    assert log.read(text.replace("\n", line_end)) == (events, 0)


def test_old_records_are_packed_into_one_and_nothing_is_lost_even_to_an_open_tab(monkeypatch):
    monkeypatch.setattr(journal_module, "_WORTH_PACKING", 2000)
    store, puzzle = BrowserStore(), Puzzle(Position.parse("357/358"), 900)
    with monkeypatch.context() as last_month:
        last_month.setattr(time, "time", lambda: 1_700_000_000)
        for _ in range(40):
            (left_open := Journal(store)).record_puzzle(puzzle, Result.WON, "train")
    store.write("progress.torn", f"{HEADER}\nexercise;5;00000a;a/b\npuzzle;torn\n")
    before = set(left_open.progress.events)
    Journal(store).record_exercise("a/c")
    assert len(store.under("progress.")) == 3 and "torn" in store.read("progress.torn")
    left_open.record_exercise("a/d")
    after = set(Journal(store).progress.events)
    assert after > before and len(after) == len(before) + 2
