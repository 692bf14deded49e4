"""A lesson, one step at a time."""

from functools import partial

from ddz_trainer.course.lessons import Lesson
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Node, button, el, link
from ddz_trainer.ui.screens.learn.blocks import block_screen
from ddz_trainer.ui.screens.learn.exercises import exercise_screen
from ddz_trainer.ui.screens.visit import Visit


class LessonScreen:
    """The step after the last is the lesson's closing page."""

    def __init__(
        self, visit: Visit, lesson: Lesson, following: Lesson | None, step: int | None
    ) -> None:
        self._visit, self.lesson, self._following = visit, lesson, following
        self._go(lesson.first_open_step(self._done) if step is None else step)

    @property
    def _done(self) -> set[str]:
        return self._visit.store.progress.exercises

    def _go(self, number: int) -> None:
        visit, lesson = self._visit, self.lesson
        self.number = number = min(max(number, 0), len(lesson.steps))
        self._blocks, self._exercise = [], None
        visit.browser.relink(link_to("learn", f"{lesson.key},{number + 1}"))
        if number == len(lesson.steps):
            if not any(step.exercise for step in lesson.steps):
                visit.store.record_exercise(lesson.goals[0])
            return
        step = lesson.steps[number]
        self._blocks = [block_screen(block, visit.solver) for block in step.blocks]
        if step.exercise:
            record = partial(visit.store.record_exercise, lesson.progress_key(step))
            self._exercise = exercise_screen(step.exercise, visit.solver, record)

    def view(self) -> Node:
        lesson, number, total = self.lesson, self.number, len(self.lesson.steps)
        where = say("learn.step", step=min(number + 1, total), steps=total)
        top = el(
            "div.stack.tight",
            el("div.row.heading", el("h1", lesson.title), el("span.quiet", where)),
            el("progress", value=number, max=total, aria_label=where),
        )
        body = self._closing_view() if number == total else self._step_view()
        page = el(
            "div.stack",
            body,
            data_key=number,
            data_reveal="top",
            tabindex=-1,
            data_focus_start=True,
        )
        return el("div.stack.lesson", top, page)

    def _step_view(self) -> Node:
        number, step = self.number, self.lesson.steps[self.number]
        forward = partial(self._go, number + 1)
        onward = button(say("learn.continue"), forward, "primary", name=f"continue {number}")
        is_done = self.lesson.progress_key(step) in self._done
        skip = button(
            say("learn.next" if is_done else "learn.skip"), forward, "small", name=f"skip {number}"
        )
        back = button(
            say("learn.back"), partial(self._go, number - 1), "small", name=f"back {number}"
        )
        return el(
            "div.stack",
            (block.view() for block in self._blocks),
            self._exercise.view(onward) if self._exercise else el("div.row", onward),
            el(
                "div.row",
                number > 0 and back,
                self._exercise is not None and skip,
                link(say("learn.map"), "learn"),
            ),
        )

    def _closing_view(self) -> Node:
        lesson, following = self.lesson, self._following
        left = len(set(lesson.goals) - self._done)
        if left:
            finish = partial(self._go, lesson.first_open_step(self._done))
            said = [el("p.verdict", say("learn.left", count=left))]
            first = button(say("learn.finish"), finish, "primary")
        else:
            said, first = [el("p.verdict", say("learn.complete"))], None
        label = (
            say("learn.next_lesson", title=following.title)
            if following
            else say("learn.to_puzzles")
        )
        target = link_to("learn", following.key) if following else "puzzles"
        onward = link(label, target, "button" if left else "button.primary")
        buttons = el("div.row", first, onward, link(say("learn.map"), "learn", "button"))
        return el(
            f"div.panel.coach.stack.{'' if left else 'wins'}",
            el("div", said, role="status"),
            buttons,
        )
