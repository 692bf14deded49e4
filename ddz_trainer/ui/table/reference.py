"""The rules on one page, with card pictures and the Chinese terms."""

from functools import cache

from ddz_trainer.rules import LETTERS, SHAPES, Cards, Shape
from ddz_trainer.text import catalogue, say
from ddz_trainer.text.names import capitalised, shape_name
from ddz_trainer.ui.kit.markup import Node, button, el
from ddz_trainer.ui.table.felt import card_row

_EXAMPLES = dict(
    zip(
        SHAPES,
        [
            "9",
            "77",
            "QQQ",
            "QQQ5",
            "QQQ55",
            "45678",
            "778899",
            "888999",
            "88899934",
            "8889993344",
            "JJJJ35",
            "JJJJ3355",
            "JJJJ",
            "BR",
        ],
        strict=True,
    )
)


class Reference:
    """A screen of its own, or an aside that a table opens with `button()`."""

    def __init__(self) -> None:
        self.is_open = False

    def _set_open(self, is_open: bool) -> None:
        self.is_open = is_open

    def button(self) -> Node:
        return button(say("reference.open"), lambda: self._set_open(True), "small")

    def aside(self) -> Node:
        def close(name: str) -> Node:
            return el(
                "div.row",
                button(say("reference.close"), lambda: self._set_open(False), "primary", name=name),
            )

        top = el("div", close("close rules"), data_reveal=True, tabindex=-1, data_focus_start=True)
        return el("div.stack", top, _sections(), close("close rules below"), data_key="rules")

    def view(self) -> Node:
        return el("div.stack", el("h1", say("reference.title")), _sections())


@cache
def _sections() -> Node:
    order = el("div.felt.shelf", card_row(Cards.parse(LETTERS), is_named=False))
    return el(
        "div.stack",
        el("div.halves", _section("goal"), _section("order", order)),
        el("h2", say("reference.shapes")),
        el("div.tiles", map(_shape_view, SHAPES)),
        el("div.halves", map(_section, ("turn", "beating", "points", "rob", "score", "endgames"))),
    )


def _section(name: str, picture: Node | None = None) -> Node:
    lines = (
        text
        for key, text in catalogue("reference").items()
        if key.startswith(f"reference.{name}.line")
    )
    return el(
        "section.panel.stack.tight",
        el("h2", say(f"reference.{name}.title")),
        picture,
        (el("p", line) for line in lines),
    )


def _shape_view(shape: Shape) -> Node:
    title = capitalised(shape_name(shape))
    label = say("themes.label", title=title, chinese=say(f"reference.shape.{shape}.chinese"))
    cards = card_row(Cards.parse(_EXAMPLES[shape]), is_named=False)
    return el(
        "div.panel.stack.tight",
        el("h3", label),
        cards,
        el("p.quiet", say(f"reference.shape.{shape}.what")),
    )
