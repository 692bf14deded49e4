"""What a game is worth, and who pays it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ddz_trainer.rules.cards import MAX_HAND
from ddz_trainer.rules.errors import RulesError
from ddz_trainer.rules.seats import Side
from ddz_trainer.rules.shapes import Shape
from ddz_trainer.rules.tricks import Move
from ddz_trainer.text import keys_for, say

HIGHEST_BASE = MOST_ROBS = 3
# Counting the rocket. Each peasant has room for four, and the landlord for five, or for one
# if that is the only play they make.
MOST_BOMBS, _MOST_IN_COUNTER_SPRING = 13, 9
DOUBLINGS = ("rob", "bomb", "rocket", "spring", "counter_spring")
_FACTORS = keys_for("cards.stake.{}", DOUBLINGS)


@dataclass(frozen=True, kw_only=True)
class Score:
    winner: Side
    base: int = 1
    robs: int = 0
    bombs: int = 0
    rocket: bool = False
    spring: bool = False
    """A counter-spring, if the peasants won."""

    def __post_init__(self) -> None:
        if self.winner not in tuple(Side):
            raise RulesError("rules.score.winner", name=self.winner)
        object.__setattr__(self, "winner", Side(self.winner))
        if not 1 <= self.base <= HIGHEST_BASE:
            raise RulesError("rules.score.base")
        if not 0 <= self.robs <= MOST_ROBS:
            raise RulesError("rules.score.robs")
        if self.robs and self.base != 1:
            raise RulesError("rules.score.base_and_robs")
        if self.bombs < 0 or self.bombs + self.rocket > MOST_BOMBS:
            raise RulesError("rules.score.bombs", most=MOST_BOMBS)
        if self.spring and self.winner is Side.LANDLORD:
            if 4 * self.bombs + 2 * self.rocket > MAX_HAND:
                raise RulesError("rules.score.bombs_in_spring")
        elif self.spring and self.bombs + self.rocket > _MOST_IN_COUNTER_SPRING:
            raise RulesError("rules.score.bombs_in_counter_spring", most=_MOST_IN_COUNTER_SPRING)

    @classmethod
    def of_game(
        cls, moves: Sequence[Move], base: int, robs: int = 0, is_over: bool = True
    ) -> Score:
        """From a game's moves, starting at the landlord's first lead."""
        plays = [move for move in moves if not move.play.is_pass]
        winner = plays[-1].seat.side if plays else Side.LANDLORD
        shapes = [move.play.shape for move in plays]
        by_losers = sum(move.seat.side is not winner for move in plays)
        return cls(
            winner=winner,
            base=base,
            robs=robs,
            bombs=shapes.count(Shape.BOMB),
            rocket=Shape.ROCKET in shapes,
            spring=is_over and by_losers == (0 if winner is Side.LANDLORD else 1),
        )

    @property
    def doublings(self) -> list[str]:
        spring = "spring" if self.winner is Side.LANDLORD else "counter_spring"
        return (
            ["rob"] * self.robs
            + ["bomb"] * self.bombs
            + ["rocket"] * self.rocket
            + [spring] * self.spring
        )

    @property
    def stake(self) -> int:
        return self.base << len(self.doublings)

    @property
    def peasant(self) -> int:
        """The change for each peasant."""
        return self.stake if self.winner is Side.PEASANTS else -self.stake

    @property
    def landlord(self) -> int:
        return -2 * self.peasant

    @property
    def working(self) -> str:
        """Such as "base 2 × bomb 2 × spring 2 = 8"."""
        factors = [say("cards.stake.base", base=self.base)]
        factors += [say(_FACTORS[doubling]) for doubling in self.doublings]
        total = say("cards.stake.sum", factors=" × ".join(factors), stake=self.stake)
        return total if self.doublings else factors[0]
