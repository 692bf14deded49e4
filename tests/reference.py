"""A plain minimax: the reference that the solver and the coach are checked against."""

from functools import lru_cache


@lru_cache(maxsize=1_000_000)
def winner(position):
    if position.winner:
        return position.winner
    for play in position.legal_plays():
        outcome = winner(position.after(play))
        if outcome == position.turn.side:
            break
    return outcome


def wins(position, play):
    return winner(position.after(play)) == position.turn.side


def winning_plays(position):
    return tuple(play for play in position.legal_plays() if wins(position, play))
