"""How long a learner waits at the shipped puzzles: the explanation, and then the reply.

python -m benchmarks.library [EVERY_NTH] [--interpreted]

Each puzzle is opened, answered with its most tempting mistake, and then played to its win.
"""

import statistics
import sys
import time


def load_search_interpreted() -> None:
    """As on a machine with no compiler. It must come before the package is imported."""
    sys.modules["ddz_trainer.solver.engine.compiled"] = None  # type: ignore[assignment]


def main(every: int) -> None:
    from ddz_trainer import Play, Solver
    from ddz_trainer.coach import Decision
    from ddz_trainer.solver import is_compiled
    from ddz_trainer.training.attempt import Attempt
    from ddz_trainer.training.library import library

    def timed(attempt: Attempt, play: Play) -> float:
        started = time.perf_counter()
        attempt.play(play)
        while not attempt.is_learners_turn and attempt.can_advance:
            attempt.advance()
        return time.perf_counter() - started

    slowest = []
    for puzzle in library()[::every]:
        attempt, guide = Attempt(puzzle.endgame, Solver(60)), Solver(60)
        attempt.prepare()
        waits = [timed(attempt, Decision(guide, puzzle.endgame).losing[0])]
        attempt.retry()
        while not attempt.position.winner:
            waits.append(timed(attempt, Decision(guide, attempt.position).winning[0]))
        slowest.append(max(waits) * 1000)
    high = statistics.quantiles(slowest, n=20)[-1]
    print(f"{len(slowest)} puzzles, {'compiled' if is_compiled() else 'interpreted'}")
    print(f"each one's slowest play: median {statistics.median(slowest):.0f} ms, ", end="")
    print(f"95th percentile {high:.0f} ms, worst {max(slowest):.0f} ms")


if __name__ == "__main__":
    if "--interpreted" in sys.argv:
        sys.argv.remove("--interpreted")
        load_search_interpreted()
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
