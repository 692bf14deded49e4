"""One screenful: the cards and their buttons, a pane for the coach, and the way on.

In the app it fills the window and only the pane scrolls, so whatever a tap causes is in view.
"""

from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Child, Node, el

_CONFETTI = 14


def stage(play: Child, pane: Child, onward: Child = None, **attributes: object) -> Node:
    """On a phone the pane can be drawn up over the cards. That needs no word with Python."""
    grow = el("label.grow", el("input.unseen", type="checkbox", aria_label=say("table.grow")))
    side = el("div.side", grow, el("div.pane.stack.tight", pane), el("div.next.row", onward))
    return el("div.table.stage", el("div.play", play), side, **attributes)


def celebration() -> Node:
    pieces = (el("i", style=f"--piece:{number}") for number in range(_CONFETTI))
    return el("span.confetti", pieces, aria_hidden="true", data_key="confetti")
