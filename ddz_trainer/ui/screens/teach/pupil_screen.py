"""One pupil: their attempts play by play, their code, and their place in the class."""

from functools import partial

from ddz_trainer.classroom.mistakes import moves_in, what_went_wrong
from ddz_trainer.classroom.overview import Overview
from ddz_trainer.classroom.tasks import Task
from ddz_trainer.rules import Position
from ddz_trainer.storage.files import MAX_UPLOAD_BYTES
from ddz_trainer.text import Later, Message, say
from ddz_trainer.training.log import Event, ExerciseEvent, PuzzleEvent, Result, SlipEvent
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, form, link, submit_button, text_field
from ddz_trainer.ui.kit.markup import Child, Node, el, heading, quiet, row, stack, tight
from ddz_trainer.ui.kit.upload import Upload
from ddz_trainer.ui.screens.backup import import_report
from ddz_trainer.ui.screens.puzzles.history import RESULTS
from ddz_trainer.ui.screens.teach.live import Live, mistake_name, task_link
from ddz_trainer.ui.screens.visit import Visit

_AT_A_TIME = 30


def handed_in(overview: Overview, id: str, text: str) -> Later:
    new, damaged = overview.hand_in(id, text)
    report = Message("teach.handed_in", count=new, nickname=overview.names[id])
    return import_report(report, damaged)


class PupilScreen(Live):
    def __init__(self, visit: Visit, overview: Overview, id: str) -> None:
        super().__init__(visit, overview)
        self._id, self._most, self._shows_code = id, _AT_A_TIME, False
        self._typed: str | None = None
        self._upload = Upload(lambda text, _: self._hand_in(text), MAX_UPLOAD_BYTES)

    def _hand_in(self, text: str) -> Later:
        self.overview.check_owner(self._id, text)
        return handed_in(self.overview, self._id, text)

    def _rename(self) -> None:
        if self._typed is not None:
            self.overview.roster.rename(self._id, self._typed)
            self._typed = None
            self.overview.look()

    def _remove(self) -> None:
        self.overview.roster.remove(self._id)
        self.visit.browser.go("teach")

    def draw(self) -> Child:
        if (mirror := self.overview.mirrors.get(self._id)) is None:
            return el("p.note", say("teach.no_pupil"))
        pupil, progress, name = mirror.pupil, mirror.progress, self.overview.names[self._id]
        rating = progress.open_hands
        rated = say("teach.rating", rating=round(rating.value)) if rating.history else ""
        typed = pupil.nickname if self._typed is None else self._typed
        field = text_field(
            "nickname", say("classroom.nickname"), typed, partial(setattr, self, "_typed")
        )
        show = button(
            "code", say("teach.show_code"), partial(setattr, self, "_shows_code", True), "small"
        )
        tools = el(
            "section.panel.stack",
            form(
                "rename",
                "row.ends",
                partial(self.attempt, self._rename),
                field,
                submit_button(say("teach.rename")),
            ),
            self.refusal(),
            el("p.personal-code", pupil.written_code, data_code=True)
            if self._shows_code
            else row(show),
            row(self._upload.button(say("teach.hand_in"))),
            self._upload.outcome(),
            self.asking(
                "remove", say("teach.remove"), say("teach.remove_sure", nickname=name), self._remove
            ),
        )
        return stack(
            heading(name, rated),
            el("div.class-view", self._attempts(progress.events, set(progress.slips)), tools),
        )

    def _attempts(self, events: list[Event], slipped: set[str]) -> Node:
        told = [
            event
            for event in reversed(events)
            if isinstance(event, SlipEvent | ExerciseEvent)
            or (isinstance(event, PuzzleEvent) and _is_told(event, slipped))
        ]
        more = partial(setattr, self, "_most", self._most + _AT_A_TIME)
        return tight(
            el("h2", say("teach.attempts")),
            map(self._attempt, told[: self._most]) if told else quiet(say("teach.no_attempts")),
            len(told) > self._most and row(button("more", say("history.more"), more, "small")),
        )

    def _attempt(self, event: PuzzleEvent | SlipEvent | ExerciseEvent) -> Node | None:
        if (task := self.overview.tasks.find(event.key)) is None:
            return None
        outcome, line, mood = _outcome(event, task)
        plays = _plays_view(task.position, line) if line and task.position else None
        top = row(el("b", outcome), link(task.title, task_link(task)))
        return el(
            f"div.panel.coach.stack.tight.{mood}", top, plays, data_key=f"{event.time} {event.id}"
        )


def _is_told(event: PuzzleEvent, slipped: set[str]) -> bool:
    """A miss is told by its slip, if it has one."""
    return event.result is not Result.KEPT and not (
        event.result.is_mistake and event.key in slipped
    )


def _outcome(event: PuzzleEvent | SlipEvent | ExerciseEvent, task: Task) -> tuple[str, str, str]:
    """Its words, its plays and its mood."""
    if isinstance(event, PuzzleEvent):
        mood = "wins" if event.result.is_solved else "loses" if event.result.is_mistake else ""
        return say(RESULTS[event.result]), event.plays, mood
    if isinstance(event, ExerciseEvent):
        return say("learn.right"), "", "wins"
    what = what_went_wrong(task, event.answer)
    said = say("teach.slipped", what=mistake_name(task, what)) if what else say("learn.wrong")
    return said, event.answer, "loses"


def _plays_view(start: Position, line: str) -> Child:
    plays = (
        el(
            "li",
            el("span.quiet", start.title(seat)),
            " ",
            el("b", say("table.pass") if play.is_pass else play.caption),
        )
        for seat, play in moves_in(start, line)
    )
    board = link(say("teach.replay"), link_to("analyse", start, lines=line))
    return [el("ol.plays", plays), el("p", board)]
