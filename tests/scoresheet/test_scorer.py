import pytest

from ddz_trainer.rules import Side
from ddz_trainer.scoresheet.book import LapsedError, LockedError, SheetBook
from ddz_trainer.scoresheet.scorer import Scorer
from ddz_trainer.storage.browser import BrowserStore


@pytest.fixture
def now():
    return [1000.0]


@pytest.fixture
def opened(now):
    """Opens one sheet in the browser that has this store."""
    book = SheetBook(BrowserStore(), clock=lambda: now[0])
    sheet = book.create("abc")

    def scorer(own):
        result = Scorer(book, sheet, own)
        result.arrive()
        return result

    return scorer


@pytest.fixture
def phones(opened):
    return opened(BrowserStore()), opened(BrowserStore())


def enter(scorer):
    scorer.begin()
    scorer.enter("landlord", 0)
    scorer.enter("winner", Side.LANDLORD)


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


def test_a_form_that_is_left_open_frees_the_sheet_and_no_false_lock_stays(phones, now):
    first, second = phones
    enter(first)
    second.begin()
    for _ in range(20):
        now[0] += 3
        first.look()
    assert second.look() and (second.is_taken, second.error) == (False, None)
    assert first.draft.landlord == 0 and first.error.key == "score.left_open"
    assert not second.look()


@pytest.mark.parametrize("wait", [1, 60])
def test_a_half_entered_round_outlives_a_reload_and_two_tabs_save_it_once(opened, now, wait):
    own = BrowserStore()
    enter(first := opened(own))
    now[0] += wait
    second = opened(own)
    assert (second.draft, second.has_lock, second.error) == (first.draft, True, None)
    second.save()
    first.save()
    assert len(first.sheet.rounds) == 1 and opened(own).draft is None


def test_a_kept_draft_is_not_saved_unchecked_if_the_sheet_has_changed(opened):
    own = BrowserStore()
    enter(first := opened(own))
    first.leave()
    enter(other := opened(BrowserStore()))
    other.save()
    again = opened(own)
    again.save()
    assert again.draft and isinstance(again.error, LapsedError) and len(again.sheet.rounds) == 1


def test_two_phones_that_undo_together_take_back_one_round_and_it_can_be_redone(phones, now):
    first, second = phones
    for _ in range(3):
        enter(first)
        first.save()
    first.undo(first.sheet.last_change)
    second.look()
    second.undo(second.sheet.last_change)
    assert len(second.sheet.rounds) == 2 and second.error.key == "score.moved_on"
    now[0] += 5
    second.undo(second.sheet.last_change)
    for count in 2, 3:
        second.redo(second.sheet.last_undone)
        assert len(second.sheet.rounds) == count
    second.undo(second.sheet.last_change)
    enter(second)
    second.save()
    assert second.sheet.last_undone is None


def test_playing_by_robbing_is_remembered_for_the_next_round(opened):
    own = BrowserStore()
    enter(scorer := opened(own))
    scorer.enter("by_robbing", True)
    scorer.save()
    scorer = opened(own)
    scorer.begin()
    assert scorer.draft.by_robbing
