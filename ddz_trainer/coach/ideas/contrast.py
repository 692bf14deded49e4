"""A winning play set beside a losing one, with how each works out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from ddz_trainer.coach.experiments import Change, Changes
from ddz_trainer.coach.facts import Fact, Moves
from ddz_trainer.coach.failure import Failure
from ddz_trainer.coach.holdings import Line, walk
from ddz_trainer.coach.lines import defences, echoing
from ddz_trainer.rules import AnyPosition, Move, Play, Seat
from ddz_trainer.solver import Solver

_OTHER_DEFENCES = 4


class Idea(Fact):
    """`move` wins and `rival` loses, and the idea's own claim is true of the move alone."""

    move: Move
    rival: Move
    IS_ABOUT_THE_REPLY: ClassVar[bool] = False
    """Whether its point is that the reply which punishes the rival is no longer to be had."""

    @property
    def named(self) -> Moves:
        """What it speaks of, beside the two plays."""
        raise NotImplementedError

    def is_true_of(self, play: Play) -> bool:
        """Whether the same could be said of this play."""
        raise NotImplementedError

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        """Changes that undo it, and so should make the move lose."""
        yield from ()

    def remedies(self, changes: Changes) -> Iterator[Change]:
        """Changes that make up for the lack of it, and so should let the rival win."""
        yield from ()


class Found(NamedTuple):
    plainness: float
    """From 0 to 1: how much it tells a reader, if it passes its experiment."""
    idea: Idea


Finds = Iterator[Found]


@dataclass(frozen=True)
class Contrast:
    solver: Solver
    position: AnyPosition
    play: Play
    failure: Failure

    @property
    def seat(self) -> Seat:
        return self.position.turn

    @property
    def rival(self) -> Play:
        return self.failure.move.play

    @property
    def basis(self) -> tuple[AnyPosition, Move, Move]:
        """The fields that every idea starts with."""
        return self.position, Move(self.seat, self.play), self.failure.move

    @cached_property
    def after(self) -> AnyPosition:
        return self.position.after(self.play)

    @cached_property
    def successes(self) -> list[Line]:
        """How the play wins: against what beat the rival, and against other natural defences."""
        solver, position, start = self.solver, self.position, (Move(self.seat, self.play),)
        main = echoing(solver, position, start, self.failure.line)
        for step, (at, move) in enumerate(walk(position, main)):
            if move.seat.side is not self.seat.side and len(others := defences(at)) > 1:
                others = [play for play in others if play != move.play][:_OTHER_DEFENCES]
                starts = ((*main[:step], Move(at.turn, play)) for play in others)
                return [main, *(echoing(solver, position, each, ()) for each in starts)]
        return [main]

    def spoilt_replies(self, changes: Changes) -> Iterator[Change]:
        """Changes that take away the other side's first play after the rival."""
        failure = self.failure
        for at, move in list(walk(failure.layout or self.position, failure.line))[1:]:
            if move.seat.side is not self.seat.side and not move.play.is_pass:
                yield from changes.lowered(move, at.last.play) if at.last else changes.parted(move)
                yield from changes.outgrown(move.play) if at.last == failure.move else ()
                if at.last is None or (failure.punished and failure.punished.how == "out"):
                    yield from changes.burdened(move.seat)
                return

    def later(self) -> Iterator[tuple[Line, AnyPosition, Move]]:
        """Each play that the seat goes on to make in a winning line, with where it is made."""
        for line in self.successes:
            for at, move in list(walk(self.position, line))[1:]:
                if move.seat == self.seat and not move.play.is_pass:
                    yield line, at, move
