"""One puzzle in training: its result is logged once, and its plays are kept for a reload."""

from collections.abc import Callable

from ddz_trainer.rules import Position
from ddz_trainer.solver import Solver
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.desk import Desk, UnderWay
from ddz_trainer.training.log import Result, key_of
from ddz_trainer.training.packs import Puzzle
from ddz_trainer.training.progress import Rating
from ddz_trainer.training.variations import written


class PuzzleRun:
    """Help and results are read back from the log, and so are the same in every tab.

    `mode` goes in the log.
    """

    def __init__(self, desk: Desk, puzzle: Puzzle, mode: str) -> None:
        self._desk, self.puzzle, self.mode = desk, puzzle, mode
        self.is_solved = False
        self.rating_change: int | None = None
        self.is_new_best = False
        self.attempt = Attempt(puzzle.position, desk.solver)
        self.attempt.on_change = self._note_change
        self.attempt.on_mistake = lambda: desk.journal.record_slip(
            key_of(puzzle.position), written(self.attempt.line)
        )
        earlier = next((e for e in desk.under_way() if e.position == puzzle.position), None)
        self._since = earlier.since if earlier else desk.journal.next_time(puzzle)
        if earlier and not any(result.is_solved for result in self._logged):
            self.attempt.earlier_plays = earlier.plays
        else:
            self._since = desk.journal.next_time(puzzle)
        self._save()

    @property
    def _logged(self) -> list[Result]:
        history = self._desk.journal.progress.history.get(key_of(self.puzzle.position), [])
        return [event.result for event in history if event.time >= self._since]

    @property
    def result(self) -> Result | None:
        return next((result for result in self._logged if result is not Result.HINTED), None)

    @property
    def rating(self) -> Rating:
        """The learner's, for puzzles of this kind."""
        return self._desk.journal.progress.rating_for(self.puzzle.position.is_hidden)

    def _note_change(self) -> None:
        attempt = self.attempt
        if attempt.helps and attempt.is_winnable and not self.is_solved and not self._logged:
            self._record(Result.HINTED)
        if attempt.had_mistake and not self.is_solved and self.result is None:
            self._record(Result.LOST_WITH_HELP if self._logged else Result.LOST)
        if attempt.is_won and not self.is_solved:
            self.is_solved, logged = True, self._logged
            is_queued = key_of(self.puzzle.position) in self._desk.journal.progress.queue.keys
            is_test = is_queued or any(step.is_critical for step in attempt.steps)
            if is_test and not any(result.is_solved for result in logged):
                self._record(Result.HELPED if logged else Result.WON)
        self._save()

    def _record(self, result: Result) -> None:
        journal = self._desk.journal
        rating = self.rating.value
        rated = len(self.rating.history)
        best = journal.progress.best_streak
        plays = written(self.attempt.line) if result.is_solved else ""
        journal.record_puzzle(self.puzzle, result, self.mode, self._since, plays)
        self.is_new_best = journal.progress.best_streak > best
        if len(self.rating.history) > rated:
            self.rating_change = round(self.rating.value) - round(rating)

    def _save(self) -> None:
        attempt = self.attempt
        plays = [*attempt.earlier_plays] or attempt.line
        if self.is_solved or any(result.is_solved for result in self._logged):
            self.leave()
        else:
            self._desk.keep(UnderWay(attempt.start, plays, self.mode, self._since))

    def leave(self) -> None:
        """Give it up, so that it is not resumed."""
        self._desk.clear(self.puzzle.position)


def lesson_attempt(
    start: Position,
    solver: Solver,
    desk: Desk | None,
    on_win: Callable[[], object],
    on_slip: Callable[[str], object],
) -> Attempt:
    """An attempt that is kept for a reload, if there is a desk, but never rated or queued."""

    def note_change() -> None:
        plays = [*attempt.earlier_plays] or attempt.line
        if attempt.is_won:
            on_win()
        if desk and plays and not attempt.is_won:
            desk.keep(UnderWay(start, plays, "", 0))
        elif desk:
            desk.clear(start)

    attempt, kept = Attempt(start, solver), desk.under_way() if desk else []
    attempt.earlier_plays = next((each.plays for each in kept if each.position == start), ())
    attempt.on_change = note_change
    attempt.on_mistake = lambda: on_slip(written(attempt.line))
    return attempt
