import pytest

from ddz_trainer import Position, Solver, solve
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.training.choosing import Choice
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.log import Result
from ddz_trainer.training.modes import Practice, ReviewRound, Streak
from ddz_trainer.training.packs import Puzzle
from ddz_trainer.training.run import Desk, PuzzleRun

PUZZLE = Puzzle(Position.parse("357/358"), 900)


@pytest.fixture
def desk():
    return Desk(Journal(BrowserStore()), Solver(), "here")


def reloaded(desk):
    return desk._replace(journal=Journal(desk.journal.store))


def win(run):
    attempt = run.attempt
    attempt.prepare()
    while not attempt.is_won:
        if attempt.can_advance:
            attempt.advance()
        else:
            attempt.play(solve(attempt.position).winning[0])


def results(desk):
    return [event.result for event in reloaded(desk).journal.progress.events]


def test_a_clean_win_is_rated_once_and_leaves_nothing_under_way(desk):
    run = PuzzleRun(desk, PUZZLE, "train")
    win(run)
    run.attempt.retry()
    win(run)
    assert results(desk) == [Result.WON] and run.rating_change > 0 and not desk.under_way()


def test_a_hint_and_the_plays_so_far_outlive_a_reload(desk):
    attempt = PuzzleRun(desk, PUZZLE, "train").attempt
    attempt.hint()
    attempt.play("5")
    run = PuzzleRun(reloaded(desk), PUZZLE, "train")
    run.attempt.prepare()
    assert run.attempt.position == attempt.position
    win(run)
    assert results(desk) == [Result.HELPED] and run.rating_change is None


def test_a_mistake_counts_once_and_comes_back_for_review(desk):
    PuzzleRun(desk, PUZZLE, "train").attempt.play("3")
    run = PuzzleRun(reloaded(desk), PUZZLE, "train")
    run.attempt.prepare()
    run.attempt.advance()
    assert results(desk) == [Result.LOST]
    review = ReviewRound(reloaded(desk)._replace(place="review"))
    assert review.run.puzzle.position == PUZZLE.position and review.go_on() is None


def test_practice_resumes_its_puzzle_and_then_moves_on(desk):
    first = Practice(desk, Choice(tier="1")).run.puzzle
    practice = Practice(reloaded(desk), Choice(tier="1"))
    assert practice.run.puzzle == first != practice.go_on().puzzle


def test_a_streak_ends_at_its_first_mistake(desk):
    streak = Streak(desk)
    win(streak.run)
    attempt = streak.go_on().attempt
    assert not streak.is_over
    attempt.play(solve(attempt.position).losing[0])
    assert streak.is_over and desk.journal.progress.best_streak == 1
