import time
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks.fair_review import finished
from ddz_trainer import Play, Position, Solver
from ddz_trainer.classroom.homework import Homework
from ddz_trainer.classroom.work import Work
from ddz_trainer.game import Game
from ddz_trainer.game.saved import SavedGame, SavedGames
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.today import FreshGame, OpenPuzzle, SetWork, Training, offer
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.library import listings
from ddz_trainer.training.log import Reason, Result, workout_mode
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.under_way import PuzzlesUnderWay, UnderWay
from tests.course.test_lessons import COURSE, LESSONS

PUZZLE, DAY = Puzzle(Position.parse("357/358"), 900), 24 * 3600


@pytest.fixture
def journal():
    return Journal(BrowserStore())


def offered(journal, *set_work, later=0):
    return offer(journal, set_work, lambda: COURSE, datetime.now(UTC) + timedelta(seconds=later))


def finish(journal, *lessons):
    for goal in (goal for lesson in lessons for goal in lesson.goals):
        journal.record_exercise(goal)


def record(journal, result):
    journal.record_puzzle(PUZZLE, result, "train", journal.next_time(PUZZLE), "")


def leave_a_puzzle(journal, place, *plays):
    state = UnderWay(PUZZLE.position, [*map(Play.parse, plays)], "train", 0)
    PuzzlesUnderWay(journal, Solver(), place).keep(state)


def leave_a_game(journal, ago=0):
    game = Game("7").bid(3)
    game = game.play(game.position.legal_plays()[0])
    kept = SavedGame.of("a", 3, game)._replace(time=time.time() - ago)
    return SavedGames(journal.store).keep(kept)


def test_a_newcomer_is_welcomed_and_the_course_is_not_read_for_that(journal):
    assert offer(journal, [], pytest.fail, datetime.now(UTC)) is None


def test_set_work_comes_first_in_its_order_and_then_what_was_set_earlier(journal):
    leave_a_game(journal)
    latest = Homework("a", Work(("gone", "kickers"), (PUZZLE,)))
    earlier = Homework("b", Work(("bombs",)))
    assert offered(journal, latest, earlier) == SetWork(latest, COURSE.lessons["kickers"])
    finish(journal, COURSE.lessons["kickers"])
    assert offered(journal, latest, earlier) == SetWork(latest, PUZZLE)
    record(journal, Result.HELPED)
    assert offered(journal, latest, earlier) == SetWork(earlier, COURSE.lessons["bombs"])


def test_the_latest_thing_under_way_comes_before_the_next_lesson_for_three_days(journal):
    finish(journal, LESSONS[0])
    game = leave_a_game(journal, ago=1)
    assert offered(journal) == game
    leave_a_puzzle(journal, "puzzles=streak", "5")
    found = offered(journal, later=2 * DAY)
    assert isinstance(found, OpenPuzzle) and found.place == "puzzles=streak"
    assert offered(journal, later=4 * DAY) == LESSONS[1]


def test_what_was_only_opened_or_was_left_for_other_things_is_not_under_way(journal):
    leave_a_puzzle(journal, "puzzles")
    leave_a_game(journal, ago=3600)
    finish(journal, LESSONS[0])
    assert offered(journal) == LESSONS[1]


def test_training_ends_with_the_same_game_all_day_until_one_is_finished(journal):
    record(journal, Result.WON)
    found = offered(journal)
    assert isinstance(found, Training) and isinstance(found.last, FreshGame)
    assert offered(journal).last == found.last != offered(journal, later=DAY).last
    SavedGames(journal.store).keep(SavedGame.of("a", 1, finished(Game("7"), 1)))
    assert offered(journal).last is None and offered(journal, later=DAY).last


def test_every_other_day_has_the_lesson_on_a_weakness(journal):
    yesterday = workout_mode(Reason.SKILL, datetime.now(UTC).date() - timedelta(1))
    for kind, result in ("bid", Result.LOST), ("decide", Result.WON):
        for listing in list(listings(kind).values())[:20]:
            journal.record_puzzle(listing.puzzle(), result, yesterday)
    assert offered(journal).last == COURSE.lessons["what-to-bid"]
    finish(journal, COURSE.lessons["what-to-bid"])
    assert offered(journal).last is None
