"""The ways of training that go from one puzzle to the next."""

import time
from contextlib import suppress

from ddz_trainer.rules import Position, RulesError
from ddz_trainer.training.choosing import Choice, nearest, streak_rating
from ddz_trainer.training.log import PuzzleEvent, key_of
from ddz_trainer.training.packs import Puzzle, library
from ddz_trainer.training.run import Desk, PuzzleRun

# Events made in quick succession are stamped a little ahead of the clock.
_CLOCK_SLACK = 60


def known_puzzle(position: Position) -> Puzzle:
    """With its rating and themes, if the library has it."""
    return next((each for each in library() if each.position == position), Puzzle(position))


class Practice:
    """One puzzle after another at the learner's rating. It has no run if none fits the choice."""

    def __init__(self, desk: Desk, choice: Choice) -> None:
        self._desk, self.choice = desk, choice
        self.run: PuzzleRun | None = None
        earlier = desk.under_way()
        self.go_on(known_puzzle(earlier.position) if earlier else None)

    def go_on(self, puzzle: Puzzle | None = None) -> PuzzleRun | None:
        progress, last = self._desk.journal.progress, self.run.puzzle if self.run else None
        puzzles = [each for each in library() if self.choice.allows(each)]
        puzzle = puzzle or nearest(puzzles, progress.rating, progress, last)
        self.run = PuzzleRun(self._desk, puzzle, "train") if puzzle else None
        return self.run


class Streak:
    """Ever harder puzzles, until the first mistake."""

    def __init__(self, desk: Desk) -> None:
        self._desk, earlier = desk, desk.under_way()
        self.go_on(known_puzzle(earlier.position) if earlier and not earlier.had_mistake else None)

    def go_on(self, puzzle: Puzzle | None = None) -> PuzzleRun:
        progress = self._desk.journal.progress
        mode = progress.streak_mode
        puzzle = puzzle or nearest(library(), streak_rating(progress.streaks[mode]), progress)
        assert puzzle
        self.run = PuzzleRun(self._desk, puzzle, mode)
        return self.run

    @property
    def is_over(self) -> bool:
        return self.run.result is not None and self.run.result.is_mistake


class ReviewRound:
    """Each missed puzzle that is due, once."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._met, earlier = desk, set[str](), desk.under_way()
        self.go_on(key_of(earlier.position) if earlier else "")

    @property
    def due(self) -> list[PuzzleEvent]:
        return self._desk.journal.progress.queue.due(time.time() + _CLOCK_SLACK)

    def go_on(self, wanted: str = "") -> PuzzleRun | None:
        self.run: PuzzleRun | None = None
        for event in sorted(self.due, key=lambda event: event.key != wanted):
            if self.run is None and event.key not in self._met:
                self._met.add(event.key)
                with suppress(RulesError):  # An imported log may hold an impossible position.
                    self.run = PuzzleRun(self._desk, event.puzzle(), "review")
        return self.run
