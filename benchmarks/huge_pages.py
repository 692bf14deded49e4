"""What Linux's huge pages save the solver, on deals that fill a large table.

python -m benchmarks.huge_pages [DEALS] [ROUNDS]

Each deal is searched for the same number of nodes with them and without, turn and turn about.
"""

import ctypes
import math
import random
import sys
import time
from contextlib import suppress

from benchmarks.dealing import dealt
from ddz_trainer import OutOfTimeError, Position, Solver

_PR_SET_THP_DISABLE = 41
_NODES = 20_000_000


def seconds_for(position: Position, has_huge_pages: bool) -> float:
    ctypes.CDLL(None).prctl(_PR_SET_THP_DISABLE, int(not has_huge_pages), 0, 0, 0)
    solver, started = Solver(math.inf), time.process_time()
    with suppress(OutOfTimeError), solver.limit(nodes=_NODES):
        solver.winner(position)
    return time.process_time() - started


def main(deals: int = 20, rounds: int = 3) -> None:
    rng = random.Random("huge pages")
    positions = [dealt(rng, [20, 17, 17]) for _ in range(deals)]
    for _ in range(rounds):
        times = [(seconds_for(each, True), seconds_for(each, False)) for each in positions]
        huge, plain = map(sum, zip(*times, strict=True))
        print(f"With huge pages {huge:.1f} s, without {plain:.1f} s: ratio {huge / plain:.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
