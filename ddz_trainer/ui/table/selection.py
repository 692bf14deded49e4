"""What the selected cards amount to, in the few words that fit on a button."""

from ddz_trainer.rules import AnyPosition, Cards, IllegalPlayError, Play
from ddz_trainer.text import say
from ddz_trainer.text.names import shape_name


def verdict_on(cards: Cards, position: AnyPosition | None = None) -> tuple[str, bool]:
    """Their name as a play, or what is wrong with them; and whether they may be played."""
    if not cards:
        return "", False
    try:
        play = Play.of(cards)
    except IllegalPlayError:
        return say("table.selection.no_play"), False
    if position is None or not position.fault(play):
        return play.caption, True
    last = position.last.play if position.last else None
    if last is None or play.beats(last):
        return say("table.selection.not_allowed"), False
    if play.kind == last.kind or last.is_bomb:
        return say("table.selection.too_low"), False
    if play.shape is last.shape:
        return say("table.selection.length", count=len(last.cards)), False
    return say("table.selection.shape", shape=shape_name(last.shape)), False
