"""What is worth saying about each play of a line, as it happens."""

from ddz_trainer.coach.decision import judge_plays
from ddz_trainer.coach.holdings import Line, followed
from ddz_trainer.coach.point import Point, main_point
from ddz_trainer.coach.runs import run_out
from ddz_trainer.rules import AnyPosition
from ddz_trainer.solver import Solver


def comment_on(solver: Solver, start: AnyPosition, line: Line, step: int) -> Point | None:
    """On the move with this index: why the winners chose it, where another choice would lose."""
    at, move = followed(start, line[:step]), line[step]
    if at.turn != at.seat or move.seat.side is not line[-1].seat.side or run_out(at):
        return None
    known = judge_plays(solver, at)
    return main_point(known, move.play) if move.play in known.winning else None
