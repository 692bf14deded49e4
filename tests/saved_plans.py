"""Works out the plans that the library lacks, and drops those of puzzles that it no longer has.

python -m tests.saved_plans
"""

from pathlib import Path

from ddz_trainer.coach.plans import stored
from ddz_trainer.coach.plans.search import fresh_strategy
from ddz_trainer.solver import Solver
from ddz_trainer.training.library import library


def main():
    path = Path(str(stored.FILE))
    lines = {tuple(line.split("\t")[:2]): line for line in path.read_text().splitlines()}
    wanted = []
    with path.open("a", buffering=1) as file:
        for puzzle in library():
            solver = Solver(None)
            for play in solver.winning_plays(puzzle.position):
                wanted.append(key := (str(puzzle.position), str(play)))
                if key not in lines:
                    lines[key] = stored.line_for(fresh_strategy(solver, puzzle.position, play))
                    print(lines[key], file=file)
    path.write_text("".join(f"{lines[key]}\n" for key in wanted))


if __name__ == "__main__":
    main()
