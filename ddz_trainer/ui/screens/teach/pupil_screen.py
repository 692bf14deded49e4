"""One pupil: their attempts play by play, their code, and their place in the class."""

from functools import partial

from ddz_trainer.challenge.lines import LEARNER, attempts
from ddz_trainer.classroom.mistakes import moves_in, what_went_wrong
from ddz_trainer.classroom.overview import Overview
from ddz_trainer.classroom.tasks import Task
from ddz_trainer.rules import AnyPosition
from ddz_trainer.text import say
from ddz_trainer.text.names import signed
from ddz_trainer.training.log import Deed, HelpEvent, PuzzleEvent, Result, SlipEvent
from ddz_trainer.training.progress import Progress
from ddz_trainer.training.standing import marked_deeds, solves, standing, without_repeats
from ddz_trainer.training.variations import written
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, form, link, submit_button, text_field, tile
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row
from ddz_trainer.ui.kit.parts import empty, section, tiles
from ddz_trainer.ui.screens.puzzles.run_screen import mark_label
from ddz_trainer.ui.screens.teach.handed_in import HandedInFiles
from ddz_trainer.ui.screens.teach.teacher_screen import (
    TeacherScreen,
    mistake_name,
    task_heading,
)
from ddz_trainer.ui.screens.visit import Visit

_AT_A_TIME = 30


class PupilScreen(TeacherScreen):
    def __init__(self, visit: Visit, overview: Overview, id: str) -> None:
        super().__init__(visit, overview)
        self._id, self._most, self._shows_code = id, _AT_A_TIME, False
        self._typed: str | None = None
        self._files = HandedInFiles(overview, id)

    def _rename(self) -> None:
        if self._typed is not None:
            self.overview.roster.rename(self._id, self._typed)
            self._typed = None
            self.overview.look()

    def _remove(self) -> None:
        self.overview.roster.remove(self._id)
        self.visit.browser.go("teach")

    def draw(self) -> Child:
        if (pupil_log := self.overview.logs.get(self._id)) is None:
            return [bar(say("teach.title"), "teach"), empty("users", say("teach.no_pupil"))]
        pupil, progress, name = pupil_log.pupil, pupil_log.progress, self.overview.names[self._id]
        rating = progress.open_hands
        rated = say("teach.rating", rating=round(rating.value)) if rating.history else ""
        typed = pupil.nickname if self._typed is None else self._typed
        field = text_field(
            "nickname", say("classroom.nickname"), typed, partial(setattr, self, "_typed")
        )
        show = button(
            "code", say("teach.show_code"), partial(setattr, self, "_shows_code", True), "small"
        )
        code = el("p.personal-code", pupil.written_code, data_code=True)
        tools = el(
            "section.panel.stack",
            form(
                "rename",
                "row.ends",
                self.action(self._rename),
                field,
                submit_button(say("teach.rename")),
            ),
            self.refusal(),
            bool(self.visit.roster) and (code if self._shows_code else row(show)),
            self._files.view(),
            self.asking(
                "remove", say("teach.remove"), say("teach.remove_sure", nickname=name), self._remove
            ),
        )
        page = el("div.class-view", self._attempts(progress), tools)
        return [bar(name, "teach", note=rated), page]

    def _attempts(self, progress: Progress) -> Node:
        """Those that make up the marks."""
        told = [
            deed for key in progress.deeds for deed in without_repeats(marked_deeds(progress, key))
        ]
        told.sort(key=lambda deed: deed[:2], reverse=True)
        more = partial(setattr, self, "_most", self._most + _AT_A_TIME)
        deals = self._deals(progress)
        tries = (self._attempt(deed, progress) for deed in told[: self._most])
        return section(
            say("teach.attempts"),
            self.set_field(),
            deals,
            tries if told or deals else quiet(say("teach.no_attempts")),
            len(told) > self._most and row(button("more", say("history.more"), more, "small")),
        )

    def _deals(self, progress: Progress) -> Node | None:
        """Those that are finished, of the challenge that is being marked."""
        challenge = self.overview.shown.work.challenge
        lines = [
            tile(
                link_to("analyse", game.opening(), lines=written(game.plays)),
                say("challenge.class.made", number=number, points=signed(game.payout(LEARNER))),
                picture="swords",
            )
            for number, game in enumerate(attempts(progress, challenge) if challenge else (), 1)
            if game.is_over
        ]
        return tiles(lines) if lines else None

    def _attempt(self, deed: Deed, progress: Progress) -> Node | None:
        if (task := self.overview.tasks.find(deed.key)) is None:
            return None
        outcome, line, mood = _outcome(deed, task, progress)
        plays = _plays_view(task.position, line) if line and task.position else None
        content = task_heading(task), el(f"b.outcome.{mood}", outcome), plays
        return el("div.panel.stack.tight", content, data_key=f"{deed.time} {deed.id}")


def _outcome(deed: Deed, task: Task, progress: Progress) -> tuple[str, str, str]:
    """Its words, its plays and its mood."""
    if solves(deed):
        plays = deed.plays if isinstance(deed, PuzzleEvent) else ""
        return mark_label(standing(progress, deed.key)), plays, "won"
    if isinstance(deed, HelpEvent) or (
        isinstance(deed, PuzzleEvent) and deed.result is Result.HINTED
    ):
        return say("teach.took_help"), "", ""
    answer = deed.answer if isinstance(deed, SlipEvent) else ""
    what = answer and what_went_wrong(task, answer)
    said = say("teach.slipped", what=mistake_name(task, what)) if what else say("learn.wrong")
    return said, answer, "lost"


def _plays_view(start: AnyPosition, line: str) -> Child:
    plays = (
        el(
            "li",
            el("span.quiet", start.title(seat)),
            " ",
            el("b", say("table.pass") if play.is_pass else play.caption),
        )
        for seat, play in moves_in(start, line)
    )
    board = link(say("teach.replay"), link_to("analyse", start, lines=line), "button.small")
    return [el("ol.plays", plays), row(board)]
