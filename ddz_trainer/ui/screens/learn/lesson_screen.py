"""A lesson, one step at a time."""

from functools import partial

from ddz_trainer.course.bookmark import keep_place, step_to_resume
from ddz_trainer.course.cells import Prose
from ddz_trainer.course.lessons import Lesson
from ddz_trainer.rules import Shape
from ddz_trainer.text import say
from ddz_trainer.training.puzzle import HIDDEN
from ddz_trainer.training.under_way import PuzzlesUnderWay
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, new_page, quiet
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.parts import section
from ddz_trainer.ui.kit.screen import Screen, Still
from ddz_trainer.ui.screens.learn.blocks import block_screen, block_view, theme_tiles
from ddz_trainer.ui.screens.learn.exercise_screen import Surroundings, tip_view
from ddz_trainer.ui.screens.learn.exercises import exercise_screen
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.detour import WithDetours
from ddz_trainer.ui.table.stage import Heading, aside, celebration


class LessonScreen(WithDetours):
    """The step after the last is the lesson's closing page.

    On a phone, a long reading has the screen to itself before its exercise. A link to one step
    is a link to its exercise, so there the reading starts in the sheet, as a short one does.
    """

    way_back = "learn"

    def __init__(self, visit: Visit, lesson: Lesson, step: int | None) -> None:
        self._visit, self._key, self.solver = visit, lesson.key, visit.solver
        self._is_reading = self._has_read = False
        self._is_todays = visit.browser.options.get("back") == "today"
        self._go(self._step_to_resume() if step is None else step)
        self._is_reading = self._is_reading and step is None

    @property
    def _lesson(self) -> Lesson:
        """Its editions have the same steps, blocks and exercises."""
        return self._visit.course.lessons[self._key]

    @property
    def _done(self) -> set[str]:
        return self._visit.journal.progress.exercises

    def _step_to_resume(self) -> int:
        return step_to_resume(self._visit.journal, self._lesson)

    def _keep_place(self) -> None:
        keep_place(self._visit.journal, self._lesson, self._number)
        place = f"{self._key},{self._number + 1}"
        self._visit.browser.relink(link_to("learn", place, back="today" * self._is_todays))

    def _record(self, key: str) -> None:
        self._visit.journal.record_exercise(key)

    def _last_taught(self) -> Shape:
        return self._visit.course.last_shape(self._lesson)

    def _go(self, number: int) -> None:
        visit, lesson = self._visit, self._lesson
        self._number = number = min(max(number, 0), len(lesson.steps))
        self._blocks, self._exercise = [], None
        self._is_reading = self._has_read = False
        self.renew()
        self._keep_place()
        if number == len(lesson.steps):
            return
        step = lesson.steps[number]
        self._blocks = [self._block_screen(number, place) for place in range(len(step.blocks))]
        if step.exercise:
            journal, key = visit.journal, lesson.progress_key(step)
            around = Surroundings(
                record=partial(self._record, key),
                onward=self._onward,
                reading=self._reading,
                heading=self._heading,
                under_way=PuzzlesUnderWay(journal, visit.solver, "lesson"),
                slip=partial(journal.record_slip, key),
                help=partial(journal.record_help, key),
                last_taught=self._last_taught(),
            )
            self._exercise = exercise_screen(step.exercise, visit.solver, around)
            self._is_reading = step.is_long

    def _block_screen(self, number: int, place: int) -> Screen:
        def block() -> object:
            return self._lesson.steps[number].blocks[place]

        if isinstance(block(), Prose):
            return Still(lambda: block_view(block()))
        return block_screen(block(), self.solver, self, lambda: self._visit.pack_list.all)

    def _read(self, is_reading: bool) -> None:
        self._is_reading, self._has_read = is_reading, True

    def _onward(self) -> Node:
        go_on = partial(self._go, self._number + 1)
        return button("continue", say("learn.continue"), go_on, "primary")

    def _heading(self) -> Heading:
        lesson, number, ways = self._lesson, self._number, list[Child]()
        if self._exercise:
            is_done = lesson.progress_key(lesson.steps[number]) in self._done
            label = say("learn.next" if is_done else "learn.skip")
            ways.append(item("skip", label, partial(self._go, number + 1), "arrow-right"))
        if number:
            back = partial(self._go, number - 1)
            ways.append(item("previous", say("learn.back"), back, "arrow-left"))
        if self._exercise and self._blocks and not self._is_reading:
            again = icon("file-text"), say("learn.read_again")
            ways.append(button("read", again, partial(self._read, True), "read-again"))
        return Heading(lesson.title, self.way_back, menu=self.own(ways))

    def _reading(self, has_begun: bool) -> Child:
        exercise, blocks = self._lesson.steps[self._number].exercise, self._blocks
        assert exercise
        views = (each.view() for each in blocks)
        # It can take the focus, so that a keyboard can scroll it.
        text = bool(blocks) and el("div.text", views, data_key="text", tabindex=0)
        if self._is_reading:
            return [text, el("div.after-reading", tip_view(exercise, has_begun))]
        is_put_by = text and (has_begun or self._has_read)
        return [aside(text) if is_put_by else text, tip_view(exercise, has_begun)]

    def draw(self) -> Child:
        number, total = self._number, len(self._lesson.steps)
        where = el("p.unseen", say("learn.step", step=min(number + 1, total), steps=total))
        if self._exercise:
            go_on = button("try", say("learn.try_it"), partial(self._read, False), "primary")
            body = [self._exercise.view(), self._is_reading and el("div.foot", go_on)]
        else:
            content = self._closing_view() if number == total else self._text_view()
            body = [self._heading().view(), content]
        page = new_page(f"div.lesson.focused.{'unread' * self._is_reading}", self.serial, body)
        page.children.append(where)
        page.attributes["style"] = f"--step:{number + 1};--steps:{total}"
        return page

    def _text_view(self) -> Child:
        text = el("div.text", (block.view() for block in self._blocks))
        return [text, el("div.foot", self._onward())]

    def _closing_view(self) -> Child:
        lesson, following = self._lesson, self._visit.course.after(self._lesson)
        left = len(set(lesson.goals) - self._done)
        finish = partial(self._go, lesson.first_open_step(self._done))
        label = say("learn.to_puzzles")
        target = link_to("puzzles", HIDDEN * (lesson.part == HIDDEN))
        if following:
            label = say("learn.next_lesson", title=following.title)
            target = link_to("learn", following.key)
        is_set = any(lesson.key in each.work.lessons for each in self._visit.set_work)
        if is_set or (lesson.part == "class" and not following):
            label, target = say("work.back"), ""
        elif self._is_todays:
            label, target = say("today.finish"), ""
        goals = len(set(lesson.goals))
        share = f"--share:{1 - left / goals:.0%}"
        sign = el("span.waypoint-mark", icon("flag" if left else "check"), style=share)
        said = say("learn.left", count=left) if left else say("learn.complete")
        ending = el(
            f"div.ending.{'done' * (not left)}",
            sign,
            el("div", el("h2", said), role="status"),
            not left and quiet(say("learn.partly", done=goals, total=goals)),
            not left and celebration(),
        )
        practice = bool(lesson.themes) and section(
            say("learn.practise"), theme_tiles(lesson.themes)
        )
        foot = el(
            "div.foot",
            link(label, target, "button" if left else "button.primary"),
            left > 0 and button("finish", say("learn.finish", count=left), finish, "primary"),
        )
        return [el("div.text", ending, practice), foot]
