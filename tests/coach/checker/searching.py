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


def wins_without(position, seat, is_forbidden, can_arise):
    """Whether the seat's side wins though the seat never makes a forbidden play.

    Once `can_arise` is false of a position, no play after it is forbidden, and the solver knows.
    """

    @cache
    def wins_from(at):
        if winner(at) is not seat.side:
            return False
        if at.winner or not can_arise(at):
            return True
        plays = [p for p in at.legal_plays() if not (at.turn == seat and is_forbidden(at, p))]
        results = (wins_from(at.after(play)) for play in plays)
        return any(results) if at.turn.side is seat.side else all(results)

    return wins_from(position)
