"""The pieces that pages are made of, apart from controls."""

from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el


def hero(kicker: str, title: Child, *rest: Child, go: Child, picture: Child = None) -> Node:
    """The one thing that a page offers first. `go` has the style `gold`."""
    words = el("div.hero-words", kicker and el("p.kicker", kicker), el("h2", title), rest)
    return el("section.hero", picture, words, go)


def go_link(label: str, target: str) -> Node:
    return link([label, icon("arrow-right")], target, "button.gold")


def meter(done: float, total: float) -> Node:
    """For the eye only, so the figures must be in the words beside it."""
    return el("span.gauge", aria_hidden="true", style=f"--share:{done / (total or 1):.0%}")


def tiles(*children: Child) -> Node:
    return el("div.tiles", children)


def section(title: str, *children: Child) -> Node:
    return el("section.section", el("h2", title), children)


def fold(title: Child, *children: Child, picture: str = "", **attributes: object) -> Node:
    """What is seldom wanted, behind one line."""
    summary = el("summary", picture and icon(picture), el("span", title), icon("chevron-down"))
    return el("details.fold", summary, el("div.stack", children), **attributes)


def empty(picture: str, words: str, *ways_on: Child) -> Node:
    """For a page that has nothing to list yet."""
    return el("div.empty", el("span.badge", icon(picture)), el("p", words), el("div.row", ways_on))


def remark(picture: str, *words: Child) -> Node:
    return el("p.remark", icon(picture), el("span", words))


def figures(named: dict[str, object]) -> Node:
    each = (el("p", el("b", str(value)), el("span", name)) for name, value in named.items())
    return el("div.figures.panel", each)
