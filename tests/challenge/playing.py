"""A short challenge, and people who play it."""

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.computer import advanced
from ddz_trainer.challenge.lines import line_of
from ddz_trainer.challenge.sitting import Sitting

SHORT = Challenge("20261231", 4, ("02", "1b"))


def next_move(game, level):
    return line_of(advanced(game, level))[-1]


def play_deal(journal, seed, level, most=99):
    """With no screen, as a computer player of this level would."""
    sitting = Sitting(journal, seed)
    sitting.let_others_act()
    while not sitting.game.is_over and (most := most - 1) >= 0:
        make = sitting.bid if sitting.game.landlord is None else sitting.play
        make(next_move(sitting.game, level))
        sitting.let_others_act()
    return sitting.game
