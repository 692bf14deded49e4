import pytest

from ddz_trainer.rules import Side
from ddz_trainer.scoresheet.book import LapsedError, LockedError, SheetBook
from ddz_trainer.scoresheet.scorer import Scorer
from ddz_trainer.storage.browser import BrowserStore


@pytest.fixture
def now():
    return [1000.0]


@pytest.fixture
def phones(now):
    book = SheetBook(BrowserStore(), clock=lambda: now[0])
    sheet = book.create("abc")
    return Scorer(book, sheet), Scorer(book, sheet)


def enter(scorer):
    scorer.begin()
    scorer.draft.landlord, scorer.draft.winner = 0, Side.LANDLORD


def test_a_draft_holds_the_sheet_for_as_long_as_its_device_keeps_looking(phones, now):
    first, second = phones
    enter(first)
    for _ in range(10):
        now[0] += 3
        first.look()
    second.begin()
    assert second.is_taken and second.draft is None and isinstance(second.error, LockedError)
    first.save()
    second.look()
    assert not second.is_taken and second.sheet.totals == (2, -1, -1)


def test_a_draft_outlives_its_lock_and_can_be_saved_with_a_new_one(phones, now):
    first, _ = phones
    enter(first)
    now[0] += 60
    first.save()
    assert isinstance(first.error, LapsedError) and not first.sheet.rounds
    first.take_lock()
    first.save()
    assert (first.error, first.sheet.totals) == (None, (2, -1, -1))


def test_an_unfinished_draft_is_kept_and_a_cancelled_one_frees_the_sheet(phones):
    first, second = phones
    first.begin()
    first.save()
    assert first.error.key == "score.no_landlord" and first.draft
    first.cancel()
    second.begin()
    assert second.draft
