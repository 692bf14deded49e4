"""One puzzle in training: its result is logged once, and its plays are kept for a reload."""

import json
from contextlib import suppress
from typing import NamedTuple

from ddz_trainer.rules import Play, Position
from ddz_trainer.solver import Solver
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.log import Result
from ddz_trainer.training.packs import Puzzle

# The version is in the key, so that a later format is left alone.
_KEY = "puzzle.1"


class UnderWay(NamedTuple):
    position: Position
    plays: list[Play]
    had_help: bool
    had_mistake: bool


class Desk(NamedTuple):
    """Where puzzles are worked. `place` is the link at which one is resumed."""

    journal: Journal
    solver: Solver
    place: str

    def under_way(self) -> UnderWay | None:
        """The unfinished puzzle stored for this place, if there is one that can be read."""
        with suppress(ValueError, RecursionError):
            match json.loads(self.journal.store.read(_KEY)):
                case {"place": self.place, "position": str(text), "plays": str(plays), **marks}:
                    line = [Play.parse(play) for play in plays.split()]
                    had = marks.get("help") is True, marks.get("mistake") is True
                    return UnderWay(Position.parse(text), line, *had)
        return None


class PuzzleRun:
    """`mode` goes in the log."""

    def __init__(self, desk: Desk, puzzle: Puzzle, mode: str) -> None:
        self._desk, self.puzzle, self.mode = desk, puzzle, mode
        self.result: Result | None = None
        self.is_solved = False
        self.rating_change: int | None = None
        self.attempt = attempt = Attempt(puzzle.position, desk.solver)
        attempt.on_change = self._note_change
        earlier = desk.under_way()
        if earlier and earlier.position == puzzle.position:
            _, attempt.earlier_plays, attempt.had_help, attempt.had_mistake = earlier
            self.result = Result.LOST if earlier.had_mistake else None
        else:
            self._save()

    def _note_change(self) -> None:
        attempt = self.attempt
        if self.result is None and attempt.had_mistake:
            self._record(Result.LOST_WITH_HELP if attempt.had_help else Result.LOST)
        if attempt.is_won and not self.is_solved:
            self.is_solved = True
            if self.result is not None or any(step.is_critical for step in attempt.steps):
                self._record(Result.HELPED if attempt.had_help or self.result else Result.WON)
        self._save()

    def _record(self, result: Result) -> None:
        journal = self._desk.journal
        rating, rated = journal.progress.rating, len(journal.progress.ratings)
        journal.record_puzzle(self.puzzle, result, self.mode)
        self.result = self.result or result
        if len(journal.progress.ratings) > rated:
            self.rating_change = round(journal.progress.rating) - round(rating)

    def _save(self) -> None:
        attempt = self.attempt
        state = {
            "place": self._desk.place,
            "position": str(attempt.start),
            "plays": " ".join(str(step.play) for step in attempt.steps),
            "help": attempt.had_help,
            "mistake": attempt.had_mistake,
        }
        self._desk.journal.store.write(_KEY, "null" if self.is_solved else json.dumps(state))
