"""The rules on one page, with card pictures and the Chinese terms."""

from collections.abc import Callable

from ddz_trainer.course.card_exercises import definition
from ddz_trainer.rules import LETTERS, SHAPES, Cards, Shape
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.names import capitalised, shape_name
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row, stack
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.table.felt import card_row

# One for each shape, in order.
_EXAMPLES = "9 77 QQQ QQQ5 QQQ55 45678 778899 888999 88899934 8889993344 JJJJ35 JJJJ3355 JJJJ BR"
_LATER = ("turn", "beating", "points", "rob", "score", "endgames")
_SECTIONS = keys_for("reference.{}.{}", ("goal", "order", *_LATER), ("title", "text"))
_CHINESE = keys_for("reference.shape.{}.chinese", SHAPES)


class Reference(Screen):
    def draw(self) -> Child:
        return stack(el("h1", say("reference.title")), _sections())


class RulesAside(Screen):
    """Covers a table."""

    def __init__(self, leave: Callable[[], object]) -> None:
        self._leave = leave

    def draw(self) -> Child:
        above, below = (
            row(button(id, say("reference.close"), self._leave, "primary"))
            for id in ("leave", "leave below")
        )
        top = el("div", above, data_reveal=True, tabindex=-1, data_focus_start=True)
        return stack(top, _sections(), below, data_key="rules")


def _sections() -> Node:
    order = el("div.felt.shelf", card_row(Cards.parse(LETTERS), is_named=False))
    return stack(
        el("div.halves", _section("goal"), _section("order", order)),
        el("h2", say("reference.shapes")),
        el("div.tiles", map(_shape_view, SHAPES, _EXAMPLES.split())),
        el("div.halves", map(_section, _LATER)),
    )


def _section(name: str, picture: Node | None = None) -> Node:
    lines = (el("p", line) for line in say(_SECTIONS[name, "text"]).splitlines())
    return el("section.panel.stack.tight", el("h2", say(_SECTIONS[name, "title"])), picture, lines)


def _shape_view(shape: Shape, example: str) -> Node:
    label = say("themes.label", title=capitalised(shape_name(shape)), chinese=say(_CHINESE[shape]))
    cards = card_row(Cards.parse(example), is_named=False)
    return el("div.panel.stack.tight", el("h3", label), cards, quiet(definition(shape)))
