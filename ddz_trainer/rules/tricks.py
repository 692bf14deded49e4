"""Which rule is broken by a play that does not beat the one on the table."""

from ddz_trainer.rules.cards import Cards
from ddz_trainer.rules.errors import IllegalPlayError
from ddz_trainer.rules.plays import Play, plays_in
from ddz_trainer.rules.shapes import Shape
from ddz_trainer.text.names import number, shape_name


def answer_fault(play: Play, last: Play, hand: Cards) -> IllegalPlayError | None:
    if play.beats(last):
        return None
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
        return IllegalPlayError(f"rules.turn.{bomb.shape}_would_do", rule=fault) if bomb else fault
    if play.rank == last.rank:
        return IllegalPlayError("rules.turn.equal", play=play.name, last=last.name)
    if play.kickers:
        return IllegalPlayError("rules.turn.too_low_body", play=play.name, last=last.name)
    return IllegalPlayError("rules.turn.too_low", play=play.name, last=last.name)


def _shape_fault(play: Play, last: Play) -> IllegalPlayError:
    if play.shape is not last.shape:
        return IllegalPlayError("rules.turn.other_shape", shape=shape_name(last.shape))
    chain = last.shape.partition("+")[0]
    return IllegalPlayError(f"rules.turn.other_length.{chain}", length=number(last.length))
