"""What the screens of exercises have in common."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from ddz_trainer.course.answers import answer_text
from ddz_trainer.course.exercise import Exercise, Mark
from ddz_trainer.rules import Shape
from ddz_trainer.text import say
from ddz_trainer.text.languages import Worded
from ddz_trainer.training.under_way import PuzzlesUnderWay
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.kit.parts import remark
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.table.coach_panel import Said, coach_panel
from ddz_trainer.ui.table.stage import Heading, aside, stage

Kind = TypeVar("Kind", bound=Exercise)
Answer = TypeVar("Answer")


class Surroundings(NamedTuple):
    """What the lesson or drill round an exercise supplies."""

    record: Callable[[], object] = lambda: None
    onward: Callable[[], Child] = lambda: None
    """Shown once the answer is right."""
    reading: Callable[[bool], Child] = lambda _has_begun: None
    """For the sheet. It is told whether the coach needs the room."""
    heading: Callable[[], Heading | None] = lambda: None
    under_way: PuzzlesUnderWay | None = None
    """Keeps an endgame's plays for a reload."""
    slip: Callable[[str], object] = lambda _answer: None
    help: Callable[[], object] = lambda: None
    last_taught: Shape = Shape.ROCKET


def tip_view(exercise: Exercise, has_begun: bool) -> Child:
    tip = exercise.tip and remark("lightbulb", exercise.tip)
    return tip and (aside(tip) if has_begun else tip)


def labelled(label: Child, cards: Child) -> Node:
    return el("div.labelled", el("div", label), cards)


class ExerciseScreen(Screen, Generic[Kind]):
    """An exercise that is marked at once: the task, the learner's side of it, and the verdict."""

    def __init__(self, exercise: Kind, around: Surroundings) -> None:
        self._exercise, self._around = exercise, around
        self._said: Callable[[], Said] | None = None
        self._is_showing = False

    @property
    def _mood(self) -> str:
        return self._said().mood if self._said else "idle"

    def _judge(self, marking: Callable[[Answer], Mark], answer: Answer) -> None:
        """An answer that is only being shown does not count, until the learner gives it."""
        mark = Worded(partial(marking, answer))
        if self._is_showing:
            self._said = lambda: Said(say("learn.shown"), mark().reason, "shown")
        elif mark().is_right:
            self._said = lambda: Said(say("learn.right"), mark().reason, "wins")
            self._around.record()
        else:
            self._said = lambda: Said(say("learn.wrong"), mark().reason, "loses")
            self._around.slip(answer_text(self._exercise, answer))

    def _prompt(self, message: object) -> None:
        """For what is no answer at all."""
        self._said = lambda: Said(str(message), mood="illegal")

    def _notice_change(self) -> None:
        """What was wrong with the last answer is not true of the one being made."""
        if self._mood in ("loses", "illegal"):
            self._said = None

    def _cards(self) -> Child:
        raise NotImplementedError

    def _actions(self) -> Child:
        raise NotImplementedError

    def _reveal(self) -> None:
        """Set a right answer up, and judge it."""
        raise NotImplementedError

    def _show(self) -> None:
        self._around.help()
        self._is_showing = True
        self._reveal()
        self._is_showing = False

    def draw(self) -> Child:
        said, around = self._said() if self._said else Said("", mood="idle"), self._around
        show = said.mood == "loses" and button("show", say("learn.show_me"), self._show, "small")
        sheet = coach_panel(said, el("div.show-me", show)), around.reading(said.mood != "idle")
        actions = (said.mood == "wins" and around.onward()) or self._actions()
        top = heading.view() if (heading := around.heading()) else None
        task = self._exercise.task
        return stage(self._cards(), sheet, actions, top=top, task=task, data_exercise=True)
