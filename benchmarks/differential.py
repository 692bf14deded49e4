"""Checks every play of many seeded positions against another solver.

python -m benchmarks.differential COMMAND [--count N] [--seed S]

COMMAND speaks the format in `lines.py`. The positions have two or three seats and up to 30 cards,
often from a narrow band of ranks, mid-trick or with bans. They take turns between a fresh table, a
tiny one that forgets nearly everything, and one shared by all positions under the same bans.
"""

import argparse
import math
import random
import sys
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from benchmarks.lines import disagree, run
from ddz_trainer import Position, Solver
from ddz_trainer.rules import Variation
from ddz_trainer.solver import search
from tests.dealing import random_position

_TINY_TABLE_BYTES = 4096
_BATCH = 2000


def with_tiny_table() -> Solver:
    engine: Any = SimpleNamespace(
        Search=search.Search,
        is_compiled=search.is_compiled,
        ProofTable=lambda _cap: search.ProofTable(_TINY_TABLE_BYTES),
    )
    return Solver(math.inf, engine=engine)


def positions(rng: random.Random, count: int) -> list[tuple[str, Position]]:
    """Each with its kind of table. A tiny table is slow, so it gets the smaller positions."""
    found = []
    for table in rng.choices(["fresh", "tiny", "shared"], k=count):
        most_cards = rng.choice([14, 20] if table == "tiny" else [16, 24, 30])
        position = random_position(rng, most_cards, is_even=rng.random() < 0.6)
        # Other solvers may not know `kickers=`. The tests check that against the reference.
        found.append((table, replace(position, variation=Variation(position.variation.banned))))
    return sorted(found, key=lambda each: str(each[1].variation))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--seed", default="1")
    given = parser.parse_args()
    rng, shared, tally = random.Random(given.seed), Solver(math.inf), Counter[str]()
    for done in range(0, given.count, _BATCH):
        batch = positions(rng, min(_BATCH, given.count - done))
        theirs = run(given.command, ["--all"], [str(position) for _, position in batch]).answers
        for (table, position), answer in zip(batch, theirs, strict=True):
            solver = shared if table == "shared" else Solver(math.inf)
            solver = with_tiny_table() if table == "tiny" else solver
            plays = position.legal_plays()
            winner = solver.winner(position)
            winning = [str(play) for play in plays if solver.wins(position, play)]
            if disagree({"winner": winner, "winning": winning}, answer):
                tally["disagreements"] += 1
                print(f"DIFFERENT with a {table} table: {position}: {winner} {winning}")
            tally.update(
                {
                    "positions": 1,
                    "plays": len(plays),
                    "three seats": len(position.hands) == 3,
                    "mid-trick": position.last is not None,
                    "with bans": bool(position.variation.banned),
                    f"{table} table": 1,
                    "not solved by the other": answer["winner"] is None,
                    "disagreements": 0,
                }
            )
    print("; ".join(f"{what}: {count:,}" for what, count in tally.items()))
    return 1 if tally["disagreements"] else 0


if __name__ == "__main__":
    sys.exit(main())
