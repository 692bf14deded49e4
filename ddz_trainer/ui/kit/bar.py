"""The bar at the top of a screen: the way back, the title and the menu."""

from collections.abc import Callable

from ddz_trainer.text import say
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.kit.menu import menu

Back = str | Callable[[], object] | None
"""A link's target, or something to do. One of the five places has no way back."""


def bar(title: Child, back: Back = None, *items: Child, note: Child = None) -> Node:
    """`note` is a few quiet words after the title. The frame fills in the end of the menu."""
    arrow, label = icon("chevron-left"), say("app.back")
    way_back: Child
    if isinstance(back, str):
        way_back = link(arrow, back, "button.round.back", aria_label=label)
    else:
        way_back = back and button("leave", arrow, back, "round.back", aria_label=label)
    words = el("div.bar-title", el("h1", title), note and el("span.bar-note", note))
    return el("div.bar", way_back, words, menu(items, el("div.menu-end")))
