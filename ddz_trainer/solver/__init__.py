"""The exact solver, which is the only authority on what wins."""

from ddz_trainer.solver.search import is_compiled
from ddz_trainer.solver.solution import Solution, SureSolution, solve
from ddz_trainer.solver.solver import DEFAULT_SECONDS, OutOfTimeError, Solver

__all__ = [
    "DEFAULT_SECONDS",
    "OutOfTimeError",
    "Solution",
    "Solver",
    "SureSolution",
    "is_compiled",
    "solve",
]
