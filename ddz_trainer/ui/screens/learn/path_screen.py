"""The short path, and the screen that a `#start` link asks for."""

from ddz_trainer.course.lessons import Lesson
from ddz_trainer.course.short_path import short_path
from ddz_trainer.course.start import Milestone, furthest, reach
from ddz_trainer.rules import Shape
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, el
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.learn.lesson_screen import LessonScreen
from ddz_trainer.ui.screens.visit import Visit

_RESUMED = {Milestone.AT_TABLE: "game", Milestone.PLAYED: "card"}


def start_screen(visit: Visit, argument: str) -> Screen | None:
    """With no argument, it is wherever the learner had got to."""
    reached = furthest(visit.journal.progress)
    match argument or (reached and _RESUMED.get(reached)) or "":
        case "game":
            from ddz_trainer.ui.screens.play.guided_screen import GuidedScreen

            return GuidedScreen(visit)
        case "card":
            from ddz_trainer.ui.screens.learn.card_screen import CardToKeep

            return CardToKeep(visit)
        case "":
            return PathScreen(visit, short_path(), None)
    is_step = argument.isdecimal() and len(argument) < 6
    return PathScreen(visit, short_path(), int(argument) - 1) if is_step else None


class PathScreen(LessonScreen):
    """Until an exercise is done or skipped it stores nothing, so Today still asks its question."""

    way_back = ""

    @property
    def _lesson(self) -> Lesson:
        return short_path()

    def _step_to_resume(self) -> int:
        lesson, reached = self._lesson, furthest(self._visit.journal.progress)
        if reached is Milestone.BEGUN and self._done.issuperset(lesson.goals):
            return len(lesson.steps)
        return lesson.first_open_step(self._done) if reached is Milestone.BEGUN else 0

    def _keep_place(self) -> None:
        self._visit.browser.relink(link_to("start", self._number + 1))
        if any(step.exercise for step in self._lesson.steps[: self._number]):
            reach(self._visit.journal, Milestone.BEGUN)

    def _record(self, key: str) -> None:
        reach(self._visit.journal, Milestone.BEGUN)
        super()._record(key)

    def _last_taught(self) -> Shape:
        """Only its one endgame asks, and that has a single card."""
        return Shape.SINGLE

    def _closing_view(self) -> Child:
        sign = el("span.waypoint-mark", icon("spade"), style="--share:100%")
        title = el("div", el("h2", say("start.ready")), role="status")
        ending = el("div.ending.done", sign, title, el("p", say("start.ready_about")))
        go = link(say("start.to_game"), link_to("start", "game"), "button.primary")
        return [el("div.text", ending), el("div.foot", go)]
