"""The parts of a lesson that ask for no answer."""

from functools import partial

from ddz_trainer.coach.account import account_of
from ddz_trainer.course.lessons import Prose
from ddz_trainer.course.other_exercises import Practise, Show, Why
from ddz_trainer.narration import THEMES, Explanation, Plan
from ddz_trainer.rules import Cards, Play, Position
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Child, Node, Screen, el, link
from ddz_trainer.ui.screens.learn.prose import prose_view
from ddz_trainer.ui.table.coach_panel import theme_label
from ddz_trainer.ui.table.coaching import Coaching
from ddz_trainer.ui.table.detour import Detour
from ddz_trainer.ui.table.felt import card_row, felt
from ddz_trainer.ui.table.scene import Scene


class Still:
    def __init__(self, node: Node) -> None:
        self._node = node

    def view(self) -> Node:
        return self._node


class WhyScreen:
    """A position, and the coach's word on some of its plays."""

    def __init__(self, block: Why, solver: Solver) -> None:
        self._scene, self._detour = Scene.of(block.position), Detour(solver)
        self._coachings = []
        for play in block.plays:
            explained = partial(account_of, solver, block.position, play)
            brief = explained(is_brief=True)
            self._coachings.append(Coaching(brief, self._scene, solver, self._detour, explained))

    def view(self) -> Node:
        if detour := self._detour.view():
            return detour
        planned = [each for each in self._coachings if each.depth == "plan"]
        scene = planned[-1].arranged(self._scene) if planned else self._scene
        notes = (
            _note(
                each.account.verdict,
                each.sentences[0].text,
                each.lead(is_lit=False),
                each.depths(name=f"{scene.position} {each.account.play}"),
            )
            for each in self._coachings
        )
        return el("div.table", _scene_view(scene), el("div.stack", notes))


def block_screen(block: object, solver: Solver) -> Screen:
    try:
        return WhyScreen(block, solver) if isinstance(block, Why) else Still(_block_view(block))
    except OutOfTimeError as error:
        return Still(el("p.note", str(error)))


def _block_view(block: object) -> Node:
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
            return _scene_view(Scene.of(block))
        case Explanation() | Plan():
            verdict, *reasons = (sentence.text for sentence in block.sentences)
            mood = block.verdict if isinstance(block, Explanation) else ""
            return _note(mood, verdict, (el("p", reason) for reason in reasons))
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


def _scene_view(scene: Scene) -> Node:
    return el("div.diagram", felt(scene, scene.position.turn))


def _note(mood: str, verdict: str, *rest: Child) -> Node:
    return el(f"div.panel.coach.stack.tight.{mood}", el("p.verdict", verdict), rest)
