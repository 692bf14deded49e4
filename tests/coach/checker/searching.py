"""What takes a search. The solver here is not the coach's, so they share no table."""

from functools import cache, lru_cache

from ddz_trainer.solver import Solver
from tests.coach.checker.looking import follow


@cache
def _solver():
    return Solver(seconds=120, memory_mib=32)


@lru_cache(maxsize=200_000)
def winner(position):
    return _solver().winner(position)


def wins(position, play):
    return winner(position.after(play)) is position.turn.side


def winning_plays(position):
    return {play for play in position.legal_plays() if wins(position, play)}


def assert_keeps_win(position, moves, side):
    """The moves are legal, and the side is winning after each of them."""
    for move in moves:
        position = follow(position, [move])
        assert winner(position) is side
    return position


def assert_sound_line(position, line):
    """It ends the game, and from its first move on the winners never let the win go."""
    side = follow(position, line).winner
    assert side
    assert_keeps_win(position, line, side)
