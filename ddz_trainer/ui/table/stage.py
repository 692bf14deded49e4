"""One screenful: the bar, the cards, the task, the coach's sheet and a few actions.

In the app it fills the window and only the sheet scrolls, so whatever a tap causes is in view.
"""

from typing import NamedTuple

from ddz_trainer.ui.kit.bar import Back, bar
from ddz_trainer.ui.kit.markup import Child, Node, el

_CONFETTI = 28


class Heading(NamedTuple):
    """What the screen round a table puts in its bar. Its menu items come before the table's."""

    title: str = ""
    back: Back = None
    note: str = ""
    menu: Child = None

    def view(self, *items: Child) -> Node:
        return bar(self.title, self.back, self.menu, items, note=self.note)


def stage(
    cards: Child,
    sheet: Child = None,
    actions: Child = None,
    *,
    top: Child = None,
    task: Child = None,
    **attributes: object,
) -> Node:
    """`top` is the bar, and `task` one line on the felt.

    `sheet` is under the cards on a phone, and beside them where there is width. It takes no room
    while it holds no words but an `aside`. Of the `actions`, at most three, the last is the obvious
    next step and has the style `primary`.
    """
    pane = el("div.pane", sheet)
    if _has_words(pane) and not _has_stop(pane):
        pane.attributes["tabindex"] = "0"  # Or a keyboard could not scroll it.
    play = el("div.play", task and el("p.task", task), cards)
    selector = f"div.table.stage.{'speaking' * _has_words(pane)}"
    buttons = el("div.actions", actions)
    return el(selector, top, play, pane, buttons, tabindex=-1, **attributes)


def aside(*children: Child, **attributes: object) -> Node:
    """For the sheet: a screen reader always has it, and a wide screen shows it."""
    return el("div.aside", children, **attributes)


def _has_words(node: Node | str) -> bool:
    if isinstance(node, str):
        return bool(node.strip())
    is_aside = "ddz-aside" in node.attributes.get("class", "").split()
    return not is_aside and any(map(_has_words, node.children))


def _has_stop(node: Node) -> bool:
    is_stop = node.tag in ("a", "button", "summary") or node.attributes.get("tabindex") == "0"
    return is_stop or any(_has_stop(each) for each in node.children if isinstance(each, Node))


def celebration() -> Node:
    pieces = (el("i", style=f"--piece:{number}") for number in range(_CONFETTI))
    return el("span.confetti", pieces, aria_hidden="true", data_key="confetti")
