"""The 14 shapes, each described by how its plays are built."""

from enum import StrEnum
from typing import NamedTuple


class Shape(StrEnum):
    PASS = "pass"
    SINGLE = "single"
    PAIR = "pair"
    TRIO = "trio"
    TRIO_SINGLE = "trio+single"
    TRIO_PAIR = "trio+pair"
    STRAIGHT = "straight"
    PAIR_STRAIGHT = "pair-straight"
    AIRPLANE = "airplane"
    AIRPLANE_SINGLES = "airplane+singles"
    AIRPLANE_PAIRS = "airplane+pairs"
    FOUR_SINGLES = "four+singles"
    FOUR_PAIRS = "four+pairs"
    BOMB = "bomb"
    ROCKET = "rocket"


class Makeup(NamedTuple):
    """A body of `width` cards of each rank, and kickers for each rank of the body."""

    width: int
    shortest: int = 1
    """The fewest ranks in the body. Above one, the body is a chain and may be longer."""
    kickers: int = 0
    kicker_width: int = 0


MAKEUPS = {
    Shape.SINGLE: Makeup(1),
    Shape.PAIR: Makeup(2),
    Shape.TRIO: Makeup(3),
    Shape.TRIO_SINGLE: Makeup(3, kickers=1, kicker_width=1),
    Shape.TRIO_PAIR: Makeup(3, kickers=1, kicker_width=2),
    Shape.STRAIGHT: Makeup(1, shortest=5),
    Shape.PAIR_STRAIGHT: Makeup(2, shortest=3),
    Shape.AIRPLANE: Makeup(3, shortest=2),
    Shape.AIRPLANE_SINGLES: Makeup(3, shortest=2, kickers=1, kicker_width=1),
    Shape.AIRPLANE_PAIRS: Makeup(3, shortest=2, kickers=1, kicker_width=2),
    Shape.FOUR_SINGLES: Makeup(4, kickers=2, kicker_width=1),
    Shape.FOUR_PAIRS: Makeup(4, kickers=2, kicker_width=2),
    Shape.BOMB: Makeup(4),
}
SHAPES = (*MAKEUPS, Shape.ROCKET)
