"""An explanation in the coach's panel: the brief, and the picture of the plan behind it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from ddz_trainer.coach.cases import line_through
from ddz_trainer.coach.explaining import explain_play
from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.coach.holdings import Line
from ddz_trainer.drawing.figure import Chip
from ddz_trainer.narration.outlines import Row
from ddz_trainer.narration.telling import telling
from ddz_trainer.rules import AnyPosition, Play, Position
from ddz_trainer.solver import Solver
from ddz_trainer.text import gap, say
from ddz_trainer.text.languages import Worded
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, flag, quiet
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.table.coach_panel import (
    Reader,
    Said,
    chip_view,
    coach_panel,
    headline_view,
    phrase_view,
)
from ddz_trainer.ui.table.scene import Faces, Scene
from ddz_trainer.ui.table.stage import aside

# The brief waits no longer than this for the plan.
_FIRST_SLICE = 0.03


def _no_plan(seconds: int) -> str:
    return say("table.thinking.no_plan", seconds=seconds)


class Stage(Protocol):
    """The screen that makes room for a line of play."""

    solver: Solver

    def watch(self, scene: Scene, line: Line, viewer: AnyPosition) -> None: ...


class Coaching(Screen):
    """`scene` is that of the explanation's position. `in_full` completes a brief one."""

    def __init__(
        self,
        explanation: Explanation,
        scene: Scene,
        stage: Stage,
        in_full: Callable[[], Explanation] | None = None,
        played: Faces = (),
    ) -> None:
        self._scene, self._stage, self._played = scene, stage, played
        self.is_open = False
        """Whether the plan has taken the place of the reason, and the hand is in its groups."""
        self.thinking = Thinking(stage.solver, _no_plan, _FIRST_SLICE)
        self._take(explanation)
        if explanation.is_brief and in_full:
            self.thinking.start(lambda: self._take(in_full()))

    @classmethod
    def on(
        cls, play: Play | str, scene: Scene, stage: Stage, history: Sequence[AnyPosition] = ()
    ) -> "Coaching":
        """The brief at once, and the plan when it has been found."""
        explained = partial(explain_play, stage.solver, scene.position, play, history=history)
        return cls(explained(is_brief=True), scene, stage, explained)

    def _take(self, explanation: Explanation) -> None:
        self.explanation, self.told = explanation, Worded(partial(telling, explanation))

    def _reader(self, is_lit: bool = True) -> Reader:
        first = next((each for each in self.told().reasons if each.mentions), None)
        scene = self._scene.laid_out(self.explanation.layout)
        is_past = bool(self._played) and self.explanation.wins
        is_lit = is_lit and not (self.is_open or is_past)
        return Reader(scene, first if is_lit else None, self._played)

    @property
    def lit(self) -> Faces:
        return self._reader().lit

    def arranged(self, scene: Scene) -> Scene:
        """This or a later scene, with the follower's hand regrouped while the plan is on show."""
        explanation, outline = self.explanation, self.explanation.outline
        if scene.position == explanation.position and explanation.layout:
            return scene.laid_out(explanation.layout)
        if not (self.is_open and outline and outline.groups):
            return scene
        return scene.regrouped(outline.seat, outline.groups_of(scene.position.pool(outline.seat)))

    def toggle(self) -> None:
        self.is_open = not self.is_open

    def said(self, is_lit: bool = True, is_terse: bool = False) -> Said:
        told, verdict = self.told(), self.explanation.verdict
        if is_terse:
            return Said(phrase_view(told.verdict.parts), None, verdict)
        reasons = None if self.is_open else self._reader(is_lit).view(told.reasons)
        return Said(headline_view(told), reasons, verdict)

    def panel(self, below: Child, is_lit: bool) -> Node:
        said = self.said(is_lit)
        if self._played and self.explanation.wins:  # Or it reads as advice on the next play.
            said = said._replace(headline=[say("table.well_played"), gap(), said.headline])
        return coach_panel(said, self.picture(), below)

    def picture(self) -> Child:
        """A phone shows the plan only when asked. After a mistake there is just the refutation."""
        told, is_open = self.told(), self.is_open
        notes, refutation = self._reader(False).view(told.notes), self._refutation()
        if not self.explanation.outline:
            return self.own(aside(notes), refutation, self.thinking.view())
        label = say("table.hide_plan" if is_open else "table.show_plan")
        switch = button("plan", label, self.toggle, "small.switch", aria_expanded=flag(is_open))
        inner = el("div.picture", notes, self.plan_view(), refutation, data_key="picture")
        return self.own(inner if is_open else aside(inner), switch, self.thinking.view())

    def plan_view(self) -> Child:
        told = self.told()
        groups = (el("li", phrase_view(group.parts)) for group in told.groups)
        rows = (self._row(f"row {number}", row) for number, row in enumerate(told.rows))
        main = told.main_line
        return self.own(
            told.opening and el("p", phrase_view(told.opening.parts)),
            bool(told.groups) and el("ol.groups", groups),
            told.rows_title and quiet(told.rows_title),
            rows,
            told.closing and quiet(told.closing),
            main and self._strip("watch", say("table.watch"), main, self._watch_way),
        )

    def _row(self, id: str, row: Row) -> Node:
        words = el("span", phrase_view(row.sentence.parts))
        if not row.way:
            return el("p.case", words)
        return button(id, [words, icon("play")], partial(self._watch_way, row.way), "case")

    def _refutation(self) -> Node | None:
        row = self.told().refutation
        label = say("table.why_not" if self.explanation.wins else "table.watch_why")
        return row and self._strip("why not", label, row, self._watch_refutation)

    def _strip(self, id: str, label: str, row: Row, watch: Callable[[Line], None]) -> Node:
        side = self.explanation.position.seat.side
        chips = (Chip(play.letters, "", seat, seat.side is side) for seat, play in row.strip)
        cards = el("span.strip", len(row.strip) > 1 and map(chip_view, chips))
        content = el("span", label), cards, icon("play")
        spoken = say("table.watch_line", line=row.sentence.text)
        return button(id, content, partial(watch, row.way), "case", aria_label=spoken)

    def _watch_refutation(self, line: Line) -> None:
        story = self.explanation.refutation
        assert story and isinstance(story.position, Position)
        layout = story.position if self.explanation.position.is_hidden else None
        self._stage.watch(self._scene.laid_out(layout), line, self.explanation.position)

    def _watch_way(self, way: Line) -> None:
        position, outline = self.explanation.position, self.explanation.outline

        def job() -> None:
            strategy = outline.strategy if outline else None
            line = line_through(self._stage.solver, position, way, strategy)
            self._stage.watch(self._scene, line, position)

        self.thinking.start(job)
