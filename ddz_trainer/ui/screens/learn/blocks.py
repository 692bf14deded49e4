"""The parts of a lesson that ask for no answer."""

from collections.abc import Callable, Iterable

from ddz_trainer.course.cells import Prose
from ddz_trainer.course.other_exercises import Practise, Rules, Show, Why
from ddz_trainer.drawing.figure import joined
from ddz_trainer.narration import Explanation, Plan
from ddz_trainer.narration.themes import theme_idea, theme_label
from ddz_trainer.rules import Cards, Play, Position
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.text import gap, say
from ddz_trainer.training.packs import Pack
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import tile
from ddz_trainer.ui.kit.markup import Child, Node, el, stack
from ddz_trainer.ui.kit.screen import Screen, Still
from ddz_trainer.ui.screens.learn.prose import prose_view
from ddz_trainer.ui.table.coach_panel import Said, headline_view, phrase_view
from ddz_trainer.ui.table.coaching import Coaching, Stage
from ddz_trainer.ui.table.detour import WithDetours
from ddz_trainer.ui.table.felt import card_row, felt
from ddz_trainer.ui.table.scene import Scene


class WhyScreen(WithDetours):
    """A position, and the coach's word on some of its plays."""

    def __init__(self, block: Why, solver: Solver, page: Stage | None) -> None:
        self._scene, self.solver = Scene.of(block.position), solver
        self._coachings = [Coaching.on(play, self._scene, page or self) for play in block.plays]

    def draw(self) -> Child:
        planned = [each for each in self._coachings if each.is_open]
        scene = planned[-1].arranged(self._scene) if planned else self._scene
        notes = (_note(each.said(is_lit=False), each.picture()) for each in self._coachings)
        return el("div.table", scene_view(scene), stack(notes))


def block_screen(
    block: object, solver: Solver, page: Stage | None = None, packs: Callable[[], list[Pack]] = list
) -> Screen:
    """`page`, if given, is what a replay covers."""
    if isinstance(block, Practise):
        return Still(lambda: _practice_view(block, packs() if block.packs else []))
    try:
        return (
            WhyScreen(block, solver, page)
            if isinstance(block, Why)
            else Still(lambda: block_view(block))
        )
    except OutOfTimeError as error:
        late = error
        return Still(lambda: el("p.note", str(late)))


def block_view(block: object) -> Node:
    match block:
        case Prose():
            return prose_view(block)
        case Show():
            return el("div.felt.shelf", (card_row(cards, block.captions) for cards in block.rows))
        case Cards():
            return el("div.felt.shelf", card_row(block, is_named=False))
        case Play():
            return el("div.felt.shelf", card_row(block.cards, is_named=True))
        case Position():
            return scene_view(Scene.of(block))
        case Explanation() | Plan():
            told, mood = block.telling, block.verdict if isinstance(block, Explanation) else ""
            reasons = joined((each.parts for each in told.reasons), gap())
            lines = (el("p", phrase_view(line)) for line in (reasons, *told.lines[1:]))
            return _note(Said(headline_view(told), lines, mood))
        case Rules():
            title, about = say("app.tile.rules.title"), say("app.tile.rules.about")
            return el("div.tiles", tile("rules", title, about))
    return el("pre", str(block))


def _practice_view(block: Practise, packs: list[Pack]) -> Node:
    def pack_tile(name: str) -> Node:
        for number, pack in enumerate(packs, start=1):
            if pack.is_called(name) and pack.puzzles:
                target = link_to("puzzles", f"packs,{number},{min(pack.puzzles)}")
                return tile(target, name, say("packs.count", count=len(pack)))
        return el("p.note", say("learn.pack_absent", name=name))

    any_theme = tile("puzzles", say("learn.any_theme"), say("app.tile.puzzles.about"))
    return theme_tiles(block.themes, [*map(pack_tile, block.packs)] or any_theme)


def theme_tiles(themes: Iterable[str], last: Child = None) -> Node:
    tiles = (tile(link_to("puzzles", key), theme_label(key), theme_idea(key)) for key in themes)
    return el("div.tiles", tiles, last)


def scene_view(scene: Scene) -> Node:
    return el("div.diagram", felt(scene, scene.position.turn))


def _note(said: Said, *rest: Child) -> Node:
    verdict = el("p.verdict", said.headline)
    return el(f"div.panel.coach.stack.tight.{said.mood}", verdict, said.reasons, rest)
