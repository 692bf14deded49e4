"""The weights that order the search's options. `benchmarks/fit_weights.py` fits them.

They are in hundredths of a turn, and lower means sooner. Each role has rows of four.

A row of `plays` gives the cost of one group of plays: a base, and terms for the rank, for ranks
above the ten, and for how few of the kind the enemies were dealt above it.

A row of a situation weighs one trait of an option: a base, and terms for defending against an
attack, for how few cards an enemy has, and for how far the seat lags behind. A peasant with a
partner compares their hand with the partner's, and any other seat with the best enemy's.
"""

import tomllib
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("weights.toml")
ROLES = ("duellist", "landlord", "first_peasant", "second_peasant")
_GROUPS = ("bomb", "single", "pair", "trio", "long")
_SITUATIONS = ("lead", "against_enemy", "after_partner")
# `safe`: no enemy can beat it. `feeds`: the partner can.
_TRAITS = ("pass", "cost", "rank", "size", "safe", "feeds")
ROWS = (
    *(("plays", group) for group in _GROUPS),
    *((situation, trait) for situation in _SITUATIONS for trait in _TRAITS),
)

Weights = dict[str, list[int]]
"""Each role's rows, end to end."""


@cache
def read_weights() -> Weights:
    """A row that the file leaves out is all zero."""
    tables = tomllib.loads(FILE.read_text(encoding="utf-8"))
    return {
        role: [
            each for table, row in ROWS for each in tables[role].get(table, {}).get(row, [0] * 4)
        ]
        for role in ROLES
    }


def by_seat(weights: Weights, seat_count: int) -> list[int]:
    roles = ROLES[:1] * 2 if seat_count == 2 else ROLES[1:]
    return [each for role in roles for each in weights[role]]
