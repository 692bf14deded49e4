"""Which rule is broken by a play that does not beat the one on the table."""

from ddz_trainer.rules.errors import IllegalPlayError
from ddz_trainer.rules.plays import Play
from ddz_trainer.rules.shapes import Shape
from ddz_trainer.text.names import number, shape_name


def answer_fault(play: Play, last: Play) -> IllegalPlayError | None:
    if play.beats(last):
        return None
    if last.shape is Shape.ROCKET:
        return IllegalPlayError("rules.turn.rocket")
    if last.shape is Shape.BOMB:
        return IllegalPlayError("rules.turn.bomb", last=last.name)
    if play.shape is not last.shape:
        if play.shape in (Shape.FOUR_SINGLES, Shape.FOUR_PAIRS):
            return IllegalPlayError("rules.turn.four_is_no_bomb", shape=shape_name(last.shape))
        return IllegalPlayError("rules.turn.other_shape", shape=shape_name(last.shape))
    if play.length != last.length:
        chain = last.shape.partition("+")[0]
        return IllegalPlayError(f"rules.turn.other_length.{chain}", length=number(last.length))
    if play.rank == last.rank:
        return IllegalPlayError("rules.turn.equal", play=play.name, last=last.name)
    if play.kickers:
        return IllegalPlayError("rules.turn.too_low_body", play=play.name, last=last.name)
    return IllegalPlayError("rules.turn.too_low", play=play.name, last=last.name)
