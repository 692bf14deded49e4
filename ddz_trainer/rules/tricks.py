"""A trick: what may be played on the play to beat, and when that play is cleared away."""

from typing import NamedTuple

from ddz_trainer.rules.cards import Cards
from ddz_trainer.rules.errors import IllegalPlayError
from ddz_trainer.rules.plays import PASS, Play, plays_in
from ddz_trainer.rules.seats import Seat
from ddz_trainer.rules.shapes import Shape
from ddz_trainer.text import Later, keys_for
from ddz_trainer.text.names import number, shape_name

_WOULD_DO = keys_for("rules.turn.{}_would_do", (Shape.BOMB, Shape.ROCKET))
_LENGTHS = keys_for("rules.turn.other_length.{}", ("straight", "pair-straight", "airplane"))


class Move(NamedTuple):
    """A play or a pass, and who made it."""

    seat: Seat
    play: Play


def open_plays(held: tuple[Play, ...], last: Move | None) -> tuple[Play, ...]:
    """Those of the plays that may be made on `last`, and then the pass if that is allowed."""
    return (*(play for play in held if play.beats(last.play)), PASS) if last else held


def to_beat(last: Move | None, seat: Seat, play: Play, following: Seat) -> Move | None:
    """What the following seat faces after this play. Nobody has to beat their own."""
    if not play.is_pass:
        return Move(seat, play)
    return None if last and last.seat == following else last


def trick_fault(play: Play, last: Move | None, hand: Cards) -> IllegalPlayError | None:
    if last is None:
        return IllegalPlayError("rules.turn.must_lead") if play.is_pass else None
    return None if play.is_pass or play.beats(last.play) else _answer_fault(play, last.play, hand)


def _answer_fault(play: Play, last: Play, hand: Cards) -> IllegalPlayError:
    if last.shape is Shape.ROCKET:
        return IllegalPlayError("rules.turn.rocket")
    if last.shape is Shape.BOMB:
        return IllegalPlayError("rules.turn.bomb", last=last.name)
    if play.shape is not last.shape and play.shape in (Shape.FOUR_SINGLES, Shape.FOUR_PAIRS):
        return IllegalPlayError("rules.turn.four_is_no_bomb", shape=shape_name(last.shape))
    if play.kind != last.kind:
        fault = _shape_fault(play, last)
        # Bombs are mentioned only to someone who has one, which keeps first lessons simple.
        bomb = next((held for held in plays_in(hand) if held.is_bomb), None)
        return IllegalPlayError(_WOULD_DO[bomb.shape], rule=fault) if bomb else fault
    if play.rank == last.rank:
        return IllegalPlayError("rules.turn.equal", play=play.name, last=last.name)
    if play.kickers:
        return IllegalPlayError("rules.turn.too_low_body", play=play.name, last=last.name)
    return IllegalPlayError("rules.turn.too_low", play=play.name, last=last.name)


def _shape_fault(play: Play, last: Play) -> IllegalPlayError:
    if play.shape is not last.shape:
        return IllegalPlayError("rules.turn.other_shape", shape=shape_name(last.shape))
    chain = last.shape.partition("+")[0]
    return IllegalPlayError(_LENGTHS[chain], length=Later(number, last.length))
