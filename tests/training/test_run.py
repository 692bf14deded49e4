import json

import pytest

from ddz_trainer import Position, Solver, solve
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.storage.migrations import upgrade
from ddz_trainer.training.choosing import Choice
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.log import Result
from ddz_trainer.training.modes import Practice, ReviewRound, Streak
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.run import PuzzleRun
from ddz_trainer.training.under_way import PuzzlesUnderWay

PUZZLE = Puzzle(Position.parse("357/358"), 900)


@pytest.fixture
def under_way():
    return PuzzlesUnderWay(Journal(BrowserStore()), Solver(), "here")


def reloaded(under_way):
    return under_way._replace(journal=Journal(under_way.journal.store))


def win(run):
    attempt = run.attempt
    attempt.prepare()
    while not attempt.is_won:
        if attempt.can_advance:
            attempt.advance()
        else:
            attempt.play(solve(attempt.position).winning[0])


def results(under_way):
    return [
        event.result
        for events in reloaded(under_way).journal.progress.history.values()
        for event in events
    ]


def test_a_clean_win_is_rated_once_and_leaves_nothing_under_way(under_way):
    run = PuzzleRun(under_way, PUZZLE, "train")
    win(run)
    run.attempt.retry()
    win(run)
    assert results(under_way) == [Result.WON] and run.rating_change > 0 and not under_way.all()


def test_a_hint_and_the_plays_so_far_outlive_a_reload(under_way):
    attempt = PuzzleRun(under_way, PUZZLE, "train").attempt
    attempt.prepare()
    attempt.hint()
    attempt.play("5")
    run = PuzzleRun(reloaded(under_way), PUZZLE, "train")
    run.attempt.prepare()
    assert run.attempt.position == attempt.position
    win(run)
    assert results(under_way) == [Result.HINTED, Result.HELPED] and run.rating_change is None


def test_a_mistake_counts_once_and_comes_back_for_review(under_way):
    PuzzleRun(under_way, PUZZLE, "train").attempt.play("3")
    run = PuzzleRun(reloaded(under_way), PUZZLE, "train")
    run.attempt.prepare()
    run.attempt.advance()
    assert results(under_way) == [Result.LOST]
    review = ReviewRound(reloaded(under_way)._replace(place="review"))
    assert review.run.puzzle.position == PUZZLE.position and review.go_on() is None


def test_practice_resumes_its_puzzle_and_then_moves_on(under_way):
    first = Practice(under_way, Choice(tier="1")).run.puzzle
    practice = Practice(reloaded(under_way), Choice(tier="1"))
    assert practice.run.puzzle == first != practice.go_on().puzzle


def test_a_streak_ends_at_its_first_mistake(under_way):
    streak = Streak(under_way)
    win(streak.run)
    attempt = streak.go_on().attempt
    assert not streak.is_over
    attempt.play(solve(attempt.position).losing[0])
    assert streak.is_over and under_way.journal.progress.best_streak == 1


def test_another_place_neither_takes_a_puzzles_plays_nor_hides_its_hints(under_way):
    attempt = PuzzleRun(under_way, PUZZLE, "daily").attempt
    attempt.prepare()
    attempt.hint()
    streak = Streak(under_way._replace(place="streak")).run.puzzle
    Practice(reloaded(under_way)._replace(place="train"), Choice()).go_on()
    win(PuzzleRun(reloaded(under_way), PUZZLE, "daily"))
    progress = reloaded(under_way).journal.progress
    assert not progress.open_hands.history and len(progress.queue.keys) == 1
    assert Streak(reloaded(under_way)._replace(place="streak")).run.puzzle == streak


def test_a_puzzle_that_is_skipped_after_a_hint_is_logged_and_queued(under_way):
    practice = Practice(under_way, Choice(tier="1"))
    practice.run.attempt.prepare()
    practice.run.attempt.hint()
    practice.go_on()
    assert results(under_way) == [Result.HINTED] and len(ReviewRound(under_way).due) == 1


def test_a_streak_puzzle_solved_in_two_tabs_counts_once(under_way):
    first, second = Streak(under_way), Streak(reloaded(under_way))
    win(first.run)
    win(second.run)
    assert results(under_way) == [Result.WON] and first.go_on().puzzle == second.go_on().puzzle


@pytest.mark.parametrize(("mark", "ending"), [("help", Result.HELPED), ("mistake", Result.WON)])
def test_a_version_1_puzzle_goes_on_with_its_plays_and_its_marks(under_way, mark, ending):
    state = {"place": "puzzles=daily", "position": "357/358", "plays": "5", mark: True}
    under_way.journal.store.write("puzzle.1", json.dumps(state))
    upgrade(under_way.journal.store)
    run = PuzzleRun(under_way._replace(place="daily"), PUZZLE, "daily")
    assert list(map(str, run.attempt.earlier_plays)) == ["5"]
    win(run)
    assert results(under_way)[-1] == ending
