"""The three steps of a hint. Their facts are checked like any others."""

from tests.coach.checker.checks import proves_whole
from tests.coach.checker.looking import beaters, fewest_weak
from tests.coach.checker.searching import winning_plays


@proves_whole
def the_hints_lead_to_a_winning_play(told):
    clues, position = told.clues, told.position
    if clues is None:
        return
    winning = winning_plays(position)
    assert (clues.move is not None) == bool(winning)
    if clues.move is None:
        return
    seat, play = clues.move
    assert seat == position.turn and play in winning
    assert clues.idea is None or clues.idea.move == clues.move
    assert (seat, play.cards) not in told.sentences[0].mentions
    if "every choice wins" in told.text:
        assert winning == set(position.legal_plays())
    if "whole hand is one play" in told.text:
        assert play.cards == position.hand
    if clues.starts_run and play.cards != position.hand:
        assert play.cards and not beaters(position, seat, play)
        assert fewest_weak(position, seat, position.hand - play.cards) <= 1
