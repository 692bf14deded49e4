"""What the screens of exercises have in common."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from ddz_trainer.course.exercise import Exercise, Mark
from ddz_trainer.text import say
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row, tight
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.table.coach_panel import Said, coach_panel

Kind = TypeVar("Kind", bound=Exercise)


class WhenRight(NamedTuple):
    """What to do, and what to show beside the verdict, once the answer is right."""

    record: Callable[[], object] = lambda: None
    onward: Callable[[], Child] = lambda: None


def task_view(exercise: Exercise, work: Child) -> Node:
    return tight(el("h2", exercise.task), exercise.tip and quiet(exercise.tip), work)


class Marked(Screen, Generic[Kind]):
    """An exercise that is marked at once: the task, the learner's side of it, and the verdict."""

    def __init__(self, exercise: Kind, when_right: WhenRight) -> None:
        self._exercise, self._when_right = exercise, when_right
        self._mark: Mark | None = None

    def _judge(self, mark: Mark) -> None:
        self._mark = mark
        if mark.is_right:
            self._when_right.record()

    def _work(self) -> Child:
        raise NotImplementedError

    def _reveal(self) -> None:
        """Set a right answer up, and mark it."""
        raise NotImplementedError

    def draw(self) -> Child:
        mark = self._mark
        if mark is None:
            panel = coach_panel(Said("", mood="idle"))
        elif mark.is_right:
            onward = row(self._when_right.onward())
            panel = coach_panel(Said(say("learn.right"), mark.reason, "wins"), onward)
        else:
            show = row(button("show", say("learn.show_me"), self._reveal, "small"))
            panel = coach_panel(Said(say("learn.wrong"), mark.reason, "loses"), show)
        verdict = el("div", panel, mark and el("span", data_reveal=True, data_key=id(mark)))
        return task_view(self._exercise, el("div.table", tight(self._work()), verdict))
