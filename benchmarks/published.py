"""Checks endgames with known answers, and times judging all their plays.

python -m benchmarks.published FILE

FILE has tab-separated columns `position`, `winner` and `winning_plays` (`-` for none).
"""

import csv
import sys
import time
from pathlib import Path

from ddz_trainer import solve


def main(path: str) -> int:
    with Path(path).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    wrong, slowest = 0, 0.0
    for row in rows:
        started = time.perf_counter()
        solution = solve(row["position"])
        slowest = max(slowest, time.perf_counter() - started)
        expected = row["winner"], set(row["winning_plays"].split()) - {"-"}
        if (solution.winner, set(map(str, solution.winning))) != expected:
            wrong += 1
            print(f"WRONG {row['position']}: {solution.winner} {solution.winning}")
    print(f"{len(rows) - wrong} of {len(rows)} endgames right; slowest {slowest * 1000:.0f} ms")
    return 1 if wrong or not rows else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
