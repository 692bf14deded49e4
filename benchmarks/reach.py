"""How the time to find the winner grows with the number of cards, on seeded random deals.

python -m benchmarks.reach [DEALS] [SECONDS]
"""

import math
import random
import sys

from ddz_trainer import Cards, Position, solve
from ddz_trainer.rules import DECK

_HAND_SIZES = [(10, 10), (17, 17), (6, 6, 6), (8, 8, 8), (10, 10, 10), (13, 13, 13), (20, 17, 17)]


def main(deals: int = 30, seconds: int = 2) -> None:
    for sizes in _HAND_SIZES:
        rng, times = random.Random(str(sizes)), []
        for _ in range(deals):
            deck = rng.sample(list(DECK), len(DECK))
            hands = tuple(Cards.of(deck.pop() for _ in range(size)) for size in sizes)
            solution = solve(Position(hands), seconds=seconds, all_plays=False)
            times.append(solution.seconds * 1000 if solution.winner else math.inf)
        times.sort()
        print(
            f"{'/'.join(map(str, sizes)):9} median {times[deals // 2]:.1f} ms,",
            f"90th percentile {times[deals * 9 // 10]:.1f} ms,",
            f"{times.count(math.inf)} of {deals} not solved in {seconds} s",
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
