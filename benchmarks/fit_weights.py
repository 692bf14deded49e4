"""Fits the weights that order the search's options, so that hard positions take fewer nodes.

python -m benchmarks.fit_weights SEATS STEPS [--seed N] [--rate R] [--most-nodes N]

It starts from `solver/weights.toml`, and rewrites that file after each step. A step solves fresh
deals with the weights nudged one way at random and then the opposite way, and moves towards
whichever did better. No verdict depends on the weights.
"""

import argparse
import math
import random
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import groupby

from benchmarks.dealing import dealt
from ddz_trainer import OutOfTimeError, Position, Solver
from ddz_trainer.solver.weights import FILE, ROLES, ROWS, Weights, read_weights

_SIZES: dict[int, list[tuple[int, ...]]] = {
    2: [(17, 17), (20, 17)],
    3: [(10, 10, 10), (10, 10, 10), (13, 12, 12), (16, 14, 14), (20, 17, 17)],
}
_DEALS_PER_STEP = 40
_NUDGES_PER_DEAL = 5
_NUDGE = 14


def nodes_for(position: Position, weights: Weights, most: int) -> int:
    solver = Solver(math.inf, memory_mib=32)
    solver.weights = weights
    with suppress(OutOfTimeError), solver.limit(nodes=most):
        solver.winner(position)
    return solver.nodes


def is_used(role: str, table: str, row: str) -> bool:
    """Only a peasant with a partner has one to follow or feed, and a leader cannot pass."""
    needs_partner = table == "after_partner" or row == "feeds"
    return (table, row) != ("lead", "pass") and ("peasant" in role or not needs_partner)


def nudge(rng: random.Random, roles: tuple[str, ...]) -> Weights:
    return {
        role: [rng.choice((-1, 1)) * is_used(role, *row) for row in ROWS for _ in range(4)]
        for role in roles
    }


def trials(weights: Weights, seats: int, most: int, seed: str) -> list[tuple[Weights, float]]:
    """Nudges on one deal that is neither easy nor out of reach, and how much worse each made it."""
    rng, roles = random.Random(seed), ROLES[:1] if seats == 2 else ROLES[1:]
    position = dealt(rng, rng.choice(_SIZES[seats]))
    while not most / 30 < nodes_for(position, weights, most) < most:
        position = dealt(rng, rng.choice(_SIZES[seats]))

    def effort(signs: Weights, size: int) -> float:
        nudged = {
            role: [weight + size * sign for weight, sign in zip(weights[role], row, strict=True)]
            for role, row in signs.items()
        }
        return math.log(nodes_for(position, weights | nudged, 3 * most) + most / 30)

    nudges = [nudge(rng, roles) for _ in range(_NUDGES_PER_DEAL)]
    return [(signs, effort(signs, _NUDGE) - effort(signs, -_NUDGE)) for signs in nudges]


def write(weights: Weights) -> None:
    lines = ["# Written by benchmarks/fit_weights.py. weights.py says what the numbers mean."]
    for role in ROLES:
        rows = [(*row, weights[role][4 * at : 4 * at + 4]) for at, row in enumerate(ROWS)]
        for table, group in groupby(rows, key=lambda row: row[0]):
            if used := [f"{row} = {four}" for _, row, four in group if is_used(role, table, row)]:
                lines += ["", f"[{role}.{table}]", *used]
    FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seats", type=int, choices=_SIZES)
    parser.add_argument("steps", type=int)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--rate", type=float, default=50, help="how far a step moves")
    parser.add_argument("--most-nodes", type=int, default=60_000, help="the hardest deal to use")
    given = parser.parse_args()
    weights = read_weights()
    exact = {role: list(map(float, row)) for role, row in weights.items()}
    with ProcessPoolExecutor() as pool:
        for step in range(given.steps):
            seeds = [f"{given.seed} {step} {deal}" for deal in range(_DEALS_PER_STEP)]
            batches = pool.map(partial(trials, weights, given.seats, given.most_nodes), seeds)
            rate = given.rate * (1 - step / given.steps / 1.5) / _DEALS_PER_STEP / _NUDGES_PER_DEAL
            for signs, harm in (trial for batch in batches for trial in batch):
                for role, row in signs.items():
                    for at, sign in enumerate(row):
                        exact[role][at] -= rate * sign * max(-1, min(1, harm))
            weights = {role: list(map(round, row)) for role, row in exact.items()}
            write(weights)


if __name__ == "__main__":
    main()
