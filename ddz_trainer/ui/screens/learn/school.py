"""The course map, the drills, and the screen that a `#learn` link asks for."""

import random
from functools import cached_property

from ddz_trainer.course.drills import DRILLS, deal_drill
from ddz_trainer.course.lessons import PARTS, Course, Lesson, load_course
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Node, Screen, button, el, link, problem
from ddz_trainer.ui.screens.learn.exercises import exercise_screen
from ddz_trainer.ui.screens.learn.lesson_screen import LessonScreen
from ddz_trainer.ui.screens.visit import Visit


class School:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    @cached_property
    def course(self) -> Course:
        return load_course(self._visit.settings.lessons)

    def open(self, argument: str) -> Screen | None:
        key, _, rest = argument.lower().partition(",")
        if not key:
            return self
        if key == "drill" and rest in DRILLS:
            return Drill(self._visit, rest)
        lessons = list(self.course.lessons.values())
        for lesson, following in zip(lessons, [*lessons[1:], None], strict=True):
            if key in (lesson.key, lesson.path.stem.lower()):
                step = int(rest) - 1 if rest.isdecimal() and len(rest) < 6 else None
                return LessonScreen(self._visit, lesson, following, step)
        return None

    def next_lesson(self) -> Lesson | None:
        """The lesson last worked on if it is unfinished, or else the next one that is."""
        progress, lessons = self._visit.store.progress, list(self.course.lessons.values())
        place = next(
            (n for n, each in enumerate(lessons) if progress.last_exercise in each.goals), 0
        )
        in_turn = [*lessons[place:], *lessons[:place]]
        return next((each for each in in_turn if not set(each.goals) <= progress.exercises), None)

    def view(self) -> Node:
        lessons, done = list(self.course.lessons.values()), self._visit.store.progress.exercises
        complete = sum(set(lesson.goals) <= done for lesson in lessons)
        following = self.next_lesson()
        resume = following is not None and link(
            say("learn.resume" if done else "learn.start", title=following.title),
            link_to("learn", following.key),
            "button.primary",
        )
        drills = (
            link(
                [el("b", say(f"learn.drill.{name}")), el("span.quiet", say("learn.drill.about"))],
                link_to("learn", f"drill,{name}"),
                "tile.panel",
            )
            for name in DRILLS
        )
        return el(
            "div.stack",
            el("h1", say("learn.title")),
            el("p", say("learn.tally", done=complete, lessons=len(lessons))),
            el("div.row", resume, link(say("reference.title"), "rules", "button")),
            map(problem, map(str, self.course.problems)),
            (self._part_view(part, lessons) for part in PARTS),
            el("h2", say("learn.drill.title")),
            el("div.tiles", drills),
        )

    def _part_view(self, part: str, lessons: list[Lesson]) -> Node | None:
        done, tiles = self._visit.store.progress.exercises, []
        for number, lesson in enumerate(lessons, start=1):
            if lesson.part == part:
                count, total = len(done.intersection(lesson.goals)), len(set(lesson.goals))
                state = say(
                    "learn.done" if count == total else "learn.partly", done=count, total=total
                )
                label = [
                    el("b", say("learn.numbered", number=number, title=lesson.title)),
                    el("span.quiet", state),
                ]
                style = "tile.panel.done" if count == total else "tile.panel"
                tiles.append(link(label, link_to("learn", lesson.key), style))
        heading = [
            el("h2", say(f"learn.part.{part}.title")),
            el("p.quiet", say(f"learn.part.{part}.about")),
        ]
        return el("section.stack.tight", heading, el("div.tiles", tiles)) if tiles else None


class Drill:
    def __init__(self, visit: Visit, name: str) -> None:
        self._visit, self._name, self._rng = visit, name, random.Random()
        self._number = 0
        self._deal()

    def _deal(self) -> None:
        self._number += 1
        self.exercise = deal_drill(self._name, self._rng)
        self._screen = exercise_screen(self.exercise, self._visit.solver, lambda: None)

    def view(self) -> Node:
        number = self._number
        onward = button(say("learn.drill.another"), self._deal, "primary", name=f"deal {number}")
        top = [
            el("h1", say(f"learn.drill.{self._name}")),
            el("span.quiet", say("learn.drill.number", number=number)),
        ]
        page = el(
            "div",
            self._screen.view(onward),
            data_key=number,
            data_reveal="top",
            tabindex=-1,
            data_focus_start=True,
        )
        return el(
            "div.stack.lesson",
            el("div.row.heading", top),
            page,
            el("div.row", link(say("learn.map"), "learn")),
        )
