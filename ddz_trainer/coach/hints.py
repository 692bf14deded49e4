"""Hints in three steps: the problem, the idea, the play."""

from typing import NamedTuple

from ddz_trainer.coach.decision import judge_plays
from ddz_trainer.coach.lines import natural_win
from ddz_trainer.coach.plans import Strategy
from ddz_trainer.coach.point import Point, kept_secret, main_point
from ddz_trainer.coach.runs import run_out
from ddz_trainer.rules import AnyPosition, Move, Position
from ddz_trainer.solver import Solver


class Clues(NamedTuple):
    position: AnyPosition
    move: Move | None = None
    """None if the position is lost."""
    point: Point | None = None
    """None if no play is known to lose."""
    starts_run: bool = False


def clues_for(solver: Solver, position: AnyPosition, strategy: Strategy | None = None) -> Clues:
    """Towards the play that the strategy makes here, or with none, the plainest that wins."""
    if not solver.can_win(position):
        return Clues(position)
    play = natural_win(solver, position)
    if strategy and isinstance(position, Position):
        play = strategy.play_at(solver, position)
    move, known = Move(position.turn, play), judge_plays(solver, position, is_thorough=True)
    point, run = main_point(known, play), run_out(position)
    secret = kept_secret(point, (move,)) if point else None
    return Clues(position, move, secret, run is not None and run[0] == play)
