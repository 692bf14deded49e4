"""Learn Dou Dizhu with a solver that proves why each play wins or loses."""

from ddz_trainer.narration import Explanation, Plan, explain, plan
from ddz_trainer.rules import (
    Cards,
    IllegalPlayError,
    Play,
    Position,
    PositionError,
    UnreadableError,
)
from ddz_trainer.solver import OutOfTimeError, Solution, Solver, solve
from ddz_trainer.training.packs import Pack, load_pack
from ddz_trainer.training.puzzle import Puzzle

__all__ = [
    "Cards",
    "Explanation",
    "IllegalPlayError",
    "OutOfTimeError",
    "Pack",
    "Plan",
    "Play",
    "Position",
    "PositionError",
    "Puzzle",
    "Solution",
    "Solver",
    "UnreadableError",
    "explain",
    "load_pack",
    "plan",
    "solve",
]
