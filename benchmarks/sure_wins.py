"""How long a learner waits for a verdict, and its reasons, at the puzzles with hidden hands.

python -m benchmarks.sure_wins

Each puzzle gets a fresh solver for its most tempting unsafe play, and another for a sure one.
"""

import statistics
import time

from ddz_trainer import Solver
from ddz_trainer.coach import Decision
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.library import sure_wins


def main() -> None:
    waits = []
    for puzzle in sure_wins():
        decision = Decision(Solver(), puzzle.endgame)
        for play in decision.losing[0], decision.winning[0]:
            started = time.perf_counter()
            Attempt(puzzle.endgame, Solver()).play(play)
            waits.append(1000 * (time.perf_counter() - started))
    high = statistics.quantiles(waits, n=20)[-1]
    print(f"{len(waits)} verdicts: median {statistics.median(waits):.0f} ms, ", end="")
    print(f"95th percentile {high:.0f} ms, worst {max(waits):.0f} ms")


if __name__ == "__main__":
    main()
