"""A position with every play judged, which is what causes and themes are read from."""

from dataclasses import dataclass
from functools import cached_property

from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.rules import Cards, Play, Position, Seat
from ddz_trainer.solver import Solver


@dataclass(frozen=True)
class Decision:
    solver: Solver
    position: Position

    @cached_property
    def winning(self) -> tuple[Play, ...]:
        """Most natural first."""
        winning = set(self.solver.winning_plays(self.position))
        return tuple(play for play in by_instinct(self.position) if play in winning)

    @cached_property
    def losing(self) -> tuple[Play, ...]:
        """Most tempting first."""
        return tuple(play for play in by_instinct(self.position) if play not in self.winning)

    @property
    def is_critical(self) -> bool:
        return bool(self.winning and self.losing)

    @property
    def seat(self) -> Seat:
        return self.position.turn

    def rest(self, play: Play) -> Cards:
        return self.position.hand - play.cards


def nearest(play: Play, others: tuple[Play, ...]) -> Play:
    """The most like the play: the same body, then the same shape, then the first listed."""
    return min(
        others,
        key=lambda other: (
            other.kind != play.kind,
            abs(other.rank - play.rank) if other.kind == play.kind else 0,
        ),
    )
