"""Our solver and others on the same positions: their verdicts compared, and their times.

python -m benchmarks.solver SET... [--against COMMAND] [--all] [--seconds S] [--seed N]

A SET is a file with a position first on each line, or hand sizes and a number of deals, such as
`10/10/10x60`. COMMAND speaks the format in `lines.py`, and may be given more than once. The solvers
run in turn, on one thread, with a fresh table for each position. Times are CPU time with set-up.
"""

import argparse
import math
import random
import re
import shlex
import statistics
import sys
from pathlib import Path

from benchmarks.dealing import dealt
from benchmarks.lines import Run, disagree, run
from ddz_trainer.rules import DECK

_OURS = f"{shlex.quote(sys.executable)} -m ddz_trainer solve --file - --json"
_HEADER = "Solver", "Median", "90th", "Total", "Nodes", "Peak", "Unsolved", "Ours/this"


def positions_of(name: str, seed: str) -> list[str]:
    if re.fullmatch(r"([1-9]\d*/){1,2}[1-9]\d*x[1-9]\d*", name):
        *sizes, count = map(int, re.split("[/x]", name))
        if sum(sizes) > len(DECK):
            sys.exit(f"{name} asks for more cards than a deck has.")
        rng = random.Random(f"{seed} {sizes}")
        return [str(dealt(rng, sizes)) for _ in range(count)]
    try:
        lines = Path(name).read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError):
        sys.exit(f"{name} is neither a file of UTF-8 text nor a set such as 10/10/10x60.")
    cells = (line.split("\t")[0].strip() for line in lines)
    return [cell for cell in cells if "/" in cell and not cell.startswith("#")]


def total(of: Run) -> float:
    return float(sum(answer["seconds"] for answer in of.answers))


def row(name: str, of: Run, ours: Run) -> list[str]:
    """An unsolved position counts at its budget in the total, and as endless in the others."""
    times = sorted(each["seconds"] if each["winner"] else math.inf for each in of.answers)
    middle, high = statistics.median(times), times[math.ceil(len(times) * 0.9) - 1]
    return [
        name,
        *(f"{each * 1000:,.1f} ms" if each < math.inf else "-" for each in (middle, high)),
        f"{total(of):.3f} s",
        f"{sum(each['nodes'] for each in of.answers):,}",
        f"{of.peak_mib:.0f} MiB",
        str(times.count(math.inf)),
        f"{total(ours) / total(of):.2f}" if of is not ours and total(of) else "",
    ]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sets", nargs="+", metavar="SET")
    parser.add_argument("--against", action="append", default=[], metavar="COMMAND")
    parser.add_argument("--all", action="store_true", help="judge every play")
    parser.add_argument("--seconds", default="10", help="the budget for each position")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--memory", default="256", help="our cap, in MiB")
    given = parser.parse_args()
    options = ["--seconds", given.seconds, *["--all"] * given.all]
    disagreements = 0
    for name in given.sets:
        positions = positions_of(name, given.seed)
        ours = run(_OURS, [*options, "--threads", "1", "--memory", given.memory], positions)
        rows = [list(_HEADER), row("ours", ours, ours)]
        for command in given.against:
            theirs = run(command, options, positions)
            rows.append(row(Path(shlex.split(command)[0]).name, theirs, ours))
            for position, *answers in zip(positions, ours.answers, theirs.answers, strict=True):
                if disagree(*answers):
                    disagreements += 1
                    print(f"DIFFERENT from {command}: {position}")
        print(f"\n{name}: {len(positions)} positions")
        for first, *cells in rows:
            print(f"{first:12}", *(f"{cell:>13}" for cell in cells), flush=True)
    if given.against:
        print(f"\nVerdicts that differ: {disagreements}")
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
