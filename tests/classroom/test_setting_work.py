import pytest

from ddz_trainer import Pack, Position, Solver
from ddz_trainer.classroom.roster import Roster
from ddz_trainer.classroom.setting_work import ChosenWork, on_offer
from ddz_trainer.classroom.work import work_in
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.text import InputError
from ddz_trainer.training.choosing import Choice
from ddz_trainer.training.packs import read_pack
from ddz_trainer.training.puzzle import HIDDEN


def test_a_classs_work_is_shared_and_a_links_stays_in_the_browser():
    roster, browser = Roster(BrowserStore()), BrowserStore()
    ChosenWork(roster, browser).set_lesson("kickers", True)
    assert work_in(roster.store).lessons == ("kickers",) and not browser.under("")
    ChosenWork(None, browser).set_lesson("pairs", True)
    assert ChosenWork(None, browser).work.lessons == ("pairs",) and work_in(browser).is_empty


def test_only_a_position_that_is_a_puzzle_is_set():
    chosen, pack = ChosenWork(None, BrowserStore()), Pack.of(["357/358", "379/57J"])
    with pytest.raises(InputError):
        chosen.set_position(Position.parse("34/5"), Solver())
    chosen.set_position(pack[0].position, Solver())
    assert chosen.has_all(pack[:1]) and not chosen.has_all(pack)
    assert list(read_pack(chosen.as_pack()[1:], "saved")) == list(chosen.work.puzzles)
    chosen.clear()
    assert chosen.work.is_empty


def test_the_easiest_are_offered_first_and_a_theme_does_not_empty_the_hidden_ones():
    ratings = [each.rating for each in on_offer(Choice("block"))]
    assert ratings and ratings == sorted(ratings)
    assert on_offer(Choice("block", "1", "", HIDDEN)) == on_offer(Choice("", "1", "", HIDDEN)) != []
