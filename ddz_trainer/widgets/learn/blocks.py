"""The parts of a lesson that are only looked at."""

from ddz_trainer.coach import THEMES, Explanation, explain
from ddz_trainer.course.lessons import Prose
from ddz_trainer.course.other_exercises import Practise, Show, Why
from ddz_trainer.rules import Cards, Play, Position
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.widgets.browser import link_to
from ddz_trainer.widgets.coach_panel import theme_label, told
from ddz_trainer.widgets.felt import card_row, felt
from ddz_trainer.widgets.learn.prose import prose_view
from ddz_trainer.widgets.markup import Node, el, link
from ddz_trainer.widgets.scene import Scene


class Still:
    def __init__(self, node: Node) -> None:
        self._node = node

    def view(self) -> Node:
        return self._node


def block_view(block: object, solver: Solver) -> Node:
    match block:
        case Prose():
            return prose_view(block)
        case Show():
            return el("div.felt.shelf", (card_row(cards, block.captions) for cards in block.rows))
        case Cards() | Play():
            is_play = isinstance(block, Play)
            return el(
                "div.felt.shelf",
                card_row(block.cards if isinstance(block, Play) else block, is_play),
            )
        case Position():
            return _position_view(block)
        case Explanation():
            return _explanation_view(block)
        case Why():
            try:
                notes = [
                    _explanation_view(explain(block.position, p, solver=solver))
                    for p in block.plays
                ]
            except OutOfTimeError as error:
                notes = [el("p.note", str(error))]
            return el("div.table", _position_view(block.position), el("div.stack", notes))
        case Practise():
            tiles = (
                link(
                    [el("b", theme_label(key)), THEMES[key].idea],
                    link_to("puzzles", key),
                    "tile.panel",
                )
                for key in block.themes
            )
            return el("div.tiles", tiles)
    return el("pre", str(block))


def _position_view(position: Position) -> Node:
    return el("div.diagram", felt(Scene.of(position), position.turn))


def _explanation_view(explanation: Explanation) -> Node:
    mood, verdict, reasons = told(explanation)
    return el(f"div.panel.coach.stack.tight.{mood}", el("p.verdict", verdict), el("p", reasons))
