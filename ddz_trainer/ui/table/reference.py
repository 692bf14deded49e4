"""The rules on one page, with card pictures and the Chinese terms."""

from collections.abc import Callable

from ddz_trainer.course.misfits import definition
from ddz_trainer.rules import LETTERS, SHAPES, Cards, Shape
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.names import capitalised, shape_name
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el, new_page, quiet, row
from ddz_trainer.ui.kit.parts import section
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.table.felt import card_row

# One for each shape, in order.
_EXAMPLES = "9 77 QQQ QQQ5 QQQ55 45678 778899 888999 88899934 8889993344 JJJJ35 JJJJ3355 JJJJ BR"
_LATER = ("turn", "beating", "points", "rob", "score", "endgames")
_SECTIONS = keys_for("reference.{}.{}", ("goal", "order", *_LATER), ("title", "text"))
_CHINESE = keys_for("reference.shape.{}.chinese", SHAPES)


class Reference(Screen):
    def draw(self) -> Child:
        return [bar(say("reference.title"), "learn"), _sections()]


class RulesAside(Screen):
    """Covers a table."""

    def __init__(self, leave: Callable[[], object]) -> None:
        self._leave = leave

    def draw(self) -> Child:
        top = bar(say("reference.title"), self._leave)
        close = row(button("leave below", say("reference.close"), self._leave, "primary"))
        page = el("div.page", _sections(), close)
        return new_page("div.focused", self.serial, [top, page])


def _sections() -> Node:
    order = el("div.felt.shelf", card_row(Cards.parse(LETTERS), is_named=False))
    shapes = el("div.tiles.shapes", map(_shape_view, SHAPES, _EXAMPLES.split()))
    return el(
        "div.page",
        el("div.halves", _section("goal"), _section("order", order)),
        section(say("reference.shapes"), shapes),
        el("div.halves", map(_section, _LATER)),
    )


def _section(name: str, picture: Node | None = None) -> Node:
    lines = (el("p", line) for line in say(_SECTIONS[name, "text"]).splitlines())
    return el("section.panel.stack", el("h2", say(_SECTIONS[name, "title"])), picture, lines)


def _shape_view(shape: Shape, example: str) -> Node:
    label = say("themes.label", title=capitalised(shape_name(shape)), chinese=say(_CHINESE[shape]))
    cards = card_row(Cards.parse(example), is_named=False)
    return el("div.tile", el("div.tile-words", el("h3", label), cards, quiet(definition(shape))))
