"""The plain kind of mistake that a losing play is, judged with no search."""

from ddz_trainer.rules import Play, Position, fits_best_split

SLIPS = ("timing", "breaks", "bomb", "pass")


def slip(position: Position, play: Play) -> str:
    if play.is_pass:
        return "pass"
    if play.is_bomb:
        return "bomb"
    return "timing" if fits_best_split(play, position.hand, position.variation) else "breaks"
