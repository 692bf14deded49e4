"""What a second thread gains, in time on the clock.

python -m benchmarks.threads
"""

import random
import time
from collections.abc import Callable, Sequence

from benchmarks.dealing import dealt
from ddz_trainer import Position, solve
from ddz_trainer.rules import Side
from ddz_trainer.solver.batch import solve_each


def compare(title: str, job: Callable[[int], object]) -> None:
    seconds = []
    for threads in (1, 2):
        started = time.perf_counter()
        job(threads)
        seconds.append(time.perf_counter() - started)
    one, two = seconds
    print(f"{title}: {one:.1f} s with one thread, {two:.1f} s with two, {one / two:.2f} times")


def large_wins(rng: random.Random, sizes: Sequence[int], count: int) -> list[Position]:
    """Won for the leader, since a lost position has no plays left to judge."""
    found: list[Position] = []
    while len(found) < count:
        position = dealt(rng, sizes)
        if solve(position, seconds=0.2, all_plays=False).winner is Side.LANDLORD:
            solution = solve(position, seconds=2, threads=1)
            found += [position] * (solution.winner is not None and solution.nodes > 200_000)
    return found


def main() -> None:
    rng = random.Random(1)
    wins = [*large_wins(rng, (17, 17), 6), *large_wins(rng, (12, 11, 11), 6)]
    compare("All plays", lambda threads: [solve(each, threads=threads) for each in wins])
    listed = [dealt(rng, (17, 17)) for _ in range(400)]
    compare(
        "A file",
        lambda threads: list(
            solve_each(listed, seconds=10, memory_mib=256, all_plays=False, threads=threads)
        ),
    )


if __name__ == "__main__":
    main()
