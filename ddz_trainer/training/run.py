"""One puzzle in training: its result is logged once, and its plays are kept for a reload."""

from collections.abc import Callable

from ddz_trainer.rules import AnyPosition
from ddz_trainer.rules.questions import Question
from ddz_trainer.solver import Solver
from ddz_trainer.training.answering import Answering
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.log import AGAIN, PuzzleEvent, Result, key_of
from ddz_trainer.training.progress import CHOSEN_MODES, Rating
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.under_way import PuzzlesUnderWay, UnderWay


class PuzzleRun:
    """Help and results are read back from the log, and so are the same in every tab.

    `mode` goes in the log.
    """

    def __init__(self, under_way: PuzzlesUnderWay, puzzle: Puzzle, mode: str) -> None:
        self._under_way, self.puzzle, self.mode = under_way, puzzle, mode
        self._key, self._helps_noted = key_of(puzzle.position), 0
        self.is_exploring = mode in CHOSEN_MODES and self._key in under_way.journal.progress.solved
        """Whether it was solved before it was opened, so that nothing done now counts."""
        self.is_solved = False
        self.rating_change: int | None = None
        self.is_new_best = False
        self.attempt: Attempt | Answering
        if isinstance(puzzle.position, Question):
            in_game = under_way.journal.progress.queue.in_game(self._key)
            self.attempt = Answering(puzzle.position, in_game)
        else:
            self.attempt = Attempt(puzzle.position, under_way.solver)
        self.attempt.on_change = self._note_change
        self.attempt.on_mistake = self._note_mistake
        earlier = next((e for e in under_way.all() if e.position == puzzle.position), None)
        self._since = earlier.since if earlier else under_way.journal.next_time(puzzle)
        if earlier and not self._is_over:
            self.attempt.earlier_plays = earlier.plays
        else:
            self._since = under_way.journal.next_time(puzzle)
        self._save()

    @property
    def _logged(self) -> list[Result]:
        deeds = self._under_way.journal.progress.deeds.get(self._key, [])
        return [e.result for e in deeds if isinstance(e, PuzzleEvent) and e.time >= self._since]

    @property
    def _is_over(self) -> bool:
        return self.is_solved or any(result.is_solved for result in self._logged)

    @property
    def result(self) -> Result | None:
        return next((result for result in self._logged if result is not Result.HINTED), None)

    @property
    def rating(self) -> Rating:
        """The learner's, for puzzles of this kind."""
        return self._under_way.journal.progress.rating_for(self.puzzle.position.is_hidden)

    def _note_mistake(self) -> None:
        if not self._is_over:
            self._under_way.journal.record_slip(self._key, self.attempt.written)

    def _note_change(self) -> None:
        attempt = self.attempt
        fresh, self._helps_noted = attempt.helps[self._helps_noted :], len(attempt.helps)
        if attempt.helps and attempt.is_winnable and not self._is_over:
            if not self._logged:
                self._record(Result.HINTED)
            elif set(fresh) - {"undo"} and Result.HINTED not in self._logged:
                self._under_way.journal.record_help(self._key)
        if attempt.had_mistake and not self.is_solved and self.result is None:
            self._record(Result.LOST_WITH_HELP if self._logged else Result.LOST)
        if attempt.is_won and not self.is_solved:
            self.is_solved, logged = True, self._logged
            is_queued = self._key in self._under_way.journal.progress.queue.keys
            if (is_queued or attempt.is_test) and not any(result.is_solved for result in logged):
                self._record(Result.HELPED if logged else Result.WON)
        self._save()

    def _record(self, result: Result) -> None:
        journal = self._under_way.journal
        rating = self.rating.value
        rated = len(self.rating.history)
        best = journal.progress.best_streak
        plays = self.attempt.written if result.is_solved else ""
        mode = AGAIN if self.is_exploring else self.mode
        journal.record_puzzle(self.puzzle, result, mode, self._since, plays)
        self.is_new_best = journal.progress.best_streak > best
        if len(self.rating.history) > rated:
            self.rating_change = round(self.rating.value) - round(rating)

    def _save(self) -> None:
        attempt = self.attempt
        plays = [*(attempt.earlier_plays or attempt.line)]
        if self._is_over:
            self.leave()
        else:
            self._under_way.keep(UnderWay(attempt.start, plays, self.mode, self._since))

    def leave(self) -> None:
        """Give it up, so that it is not resumed."""
        self._under_way.clear(self.puzzle.position)


def lesson_attempt(
    start: AnyPosition,
    solver: Solver,
    under_way: PuzzlesUnderWay | None,
    on_win: Callable[[], object],
    on_slip: Callable[[str], object],
    on_help: Callable[[], object],
) -> Attempt:
    """An attempt that is kept for a reload, if it has a store, but never rated or queued."""
    helps_noted, is_over = 0, False

    def note_change() -> None:
        nonlocal helps_noted, is_over
        plays = [*attempt.earlier_plays] or attempt.line
        fresh, helps_noted = set(attempt.helps[helps_noted:]), len(attempt.helps)
        # Taking back a wrong play is part of that wrong try.
        if fresh - ({"undo"} if attempt.had_mistake else set()) and not is_over:
            on_help()
        if attempt.is_won and not is_over:
            is_over = True
            on_win()
        if under_way and plays and not attempt.is_won:
            under_way.keep(UnderWay(start, plays, "", 0))
        elif under_way:
            under_way.clear(start)

    attempt, kept = Attempt(start, solver), under_way.all() if under_way else []
    attempt.earlier_plays = next((each.plays for each in kept if each.position == start), ())
    attempt.on_change = note_change
    attempt.on_mistake = lambda: is_over or on_slip(attempt.written)
    return attempt
