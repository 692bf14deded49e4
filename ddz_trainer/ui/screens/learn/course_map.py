"""The course as a path, the drills, and the screen that a `#learn` link asks for."""

import math
import random

from ddz_trainer.course.bookmark import has_begun, lesson_to_resume
from ddz_trainer.course.drills import DRILLS, deal_drill
from ddz_trainer.course.lessons import PARTS, Course, Lesson
from ddz_trainer.course.start import is_on_path
from ddz_trainer.text import keys_for, say
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, link, tile
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, new_page, problem, stack
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.parts import go_link, hero, meter, section, tiles
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.backup import reminder
from ddz_trainer.ui.screens.learn.exercise_screen import Surroundings
from ddz_trainer.ui.screens.learn.exercises import exercise_screen
from ddz_trainer.ui.screens.learn.lesson_screen import LessonScreen
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.screens.welcome import path_hero
from ddz_trainer.ui.table.stage import Heading

_PARTS = keys_for("learn.part.{}.{}", PARTS, ("title", "about"))
_DRILLS = keys_for("learn.drill.{}", DRILLS)
_DRILL_PICTURES = {"shapes": "shapes", "beating": "swords", "scoring": "calculator"}
_SWING, _STOPS_TO_A_BEND = 20, 3


def learn_screen(visit: Visit, argument: str) -> Screen | None:
    key, _, rest = argument.lower().partition(",")
    if not key:
        return CourseMap(visit)
    if key == "drill" and rest in DRILLS:
        return Drill(visit, rest)
    lesson, is_step = visit.course.find(key), rest.isdecimal() and len(rest) < 6
    return LessonScreen(visit, lesson, int(rest) - 1 if is_step else None) if lesson else None


def _numbers(course: Course) -> dict[str, int]:
    """A teacher's lessons have none."""
    shipped = (key for key, lesson in course.lessons.items() if lesson.part != "class")
    return {key: number for number, key in enumerate(shipped, start=1)}


def exercises_done(lesson: Lesson, done: set[str]) -> tuple[int, int]:
    """And of how many."""
    return len(done.intersection(lesson.goals)), len(set(lesson.goals))


def lesson_hero(visit: Visit, lesson: Lesson, picture: Child = None) -> Node:
    numbers = _numbers(visit.course)
    place = say("learn.part.class.title")
    if lesson.key in numbers:
        place = say("learn.place", number=numbers[lesson.key], lessons=len(numbers))
    count, total = exercises_done(lesson, visit.journal.progress.exercises)
    label = say("today.go_on" if has_begun(visit.journal) else "today.start")
    go = go_link(label, link_to("learn", lesson.key))
    return hero(place, lesson.title, count > 0 and meter(count, total), go=go, picture=picture)


class CourseMap(Screen):
    def __init__(self, visit: Visit) -> None:
        self._visit, self._journal = visit, visit.journal

    def draw(self) -> Child:
        course, done = self._visit.course, self._journal.progress.exercises
        complete = sum(set(lesson.goals) <= done for lesson in course.lessons.values())
        tally = say("learn.tally", done=complete, lessons=len(course.lessons))
        here = lesson_to_resume(self._journal, course)
        if is_on_path(self._journal.progress):
            first, here = path_hero(self._journal.progress), None
        elif here:
            first = lesson_hero(self._visit, here)
        else:
            first = hero("", say("learn.all_done"), go=go_link(say("learn.to_puzzles"), "puzzles"))
        drills = (
            tile(link_to("learn", f"drill,{name}"), say(_DRILLS[name]), picture=picture)
            for name, picture in _DRILL_PICTURES.items()
        )
        rules = tile("rules", say("reference.title"), picture="book-open")
        short_path = tile(link_to("start", 1), say("start.title"), picture="route")
        page = el(
            "div.page.course",
            stack(first, reminder(self._visit), map(problem, course.problems)),
            el("div.parts", (self._part_view(part, here) for part in PARTS)),
            section(say("learn.drill.title"), tiles(drills, rules, short_path)),
        )
        return [bar(say("app.nav.learn"), note=complete > 0 and tally), page]

    def _part_view(self, part: str, here: Lesson | None) -> Node | None:
        """One that is complete is folded, which keeps the learner's place near the top."""
        course, done = self._visit.course, self._journal.progress.exercises
        if not (lessons := [each for each in course.lessons.values() if each.part == part]):
            return None
        numbers, complete = _numbers(course), sum(set(each.goals) <= done for each in lessons)
        words = el("h2", say(_PARTS[part, "title"])), el("span.quiet", say(_PARTS[part, "about"]))
        is_over = complete == len(lessons)
        tally = el(f"span.pill.{'done' * is_over}", f"{complete}/{len(lessons)}")
        stops = (
            _stop(each, numbers.get(each.key), place, done, each is here)
            for place, each in enumerate(lessons)
        )
        top = el("summary", el("div", words), tally, icon("chevron-down"))
        return el("details.part", top, el("ol.path", stops), open=not is_over, data_key=part)


def _swing(place: float) -> float:
    """How far from its left edge the path is."""
    return round(_SWING * (1 - math.cos(place * math.pi / _STOPS_TO_A_BEND)), 1)


def _stop(lesson: Lesson, number: int | None, place: int, done: set[str], is_here: bool) -> Node:
    count, total = exercises_done(lesson, done)
    is_done, heights = count == total, range(11)
    points = " ".join(f"{_swing(place + y / 10 - 0.5)},{y}" for y in heights)
    trail = el(
        "svg.trail",
        el("polyline", points=points),
        viewBox=f"0 0 {2 * _SWING} 10",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    sign = icon("check") if is_done else str(number) if number else icon("school")
    state = say("learn.done" if is_done else "learn.partly", done=count, total=total)
    is_told = is_here or 0 < count < total
    words = el("span", el("b", lesson.title), el("span.quiet" if is_told else "span.unseen", state))
    mark = el("span.waypoint-mark", sign, aria_hidden="true")
    way = link([mark, words], link_to("learn", lesson.key), aria_current=is_here and "step")
    style = f"--swing:{_swing(place)}px;--share:{count / total:.0%}"
    return el(f"li.waypoint.{'done' * is_done}", trail, way, style=style)


class Drill(Screen):
    def __init__(self, visit: Visit, name: str) -> None:
        self._solver, self._name, self._rng, self._number = visit.solver, name, random.Random(), 0
        self._deal()

    def _deal(self) -> None:
        def onward() -> Node:
            return button("deal", say("learn.drill.another"), self._deal, "primary")

        def heading() -> Heading:
            note = say("learn.drill.number", number=self._number)
            skip = item("skip", say("learn.skip"), self._deal, "arrow-right")
            return Heading(say(_DRILLS[self._name]), "learn", note, skip)

        self._number += 1
        around = Surroundings(onward=onward, heading=heading)
        self._screen = exercise_screen(deal_drill(self._name, self._rng), self._solver, around)

    def draw(self) -> Child:
        return new_page("div", self._number, self._screen.view())
