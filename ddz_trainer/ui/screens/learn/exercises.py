"""The screen for each kind of exercise."""

from typing import Protocol

from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.course.choice_exercises import (
    ChoiceExercise,
)
from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.other_exercises import Endgame, Payout
from ddz_trainer.rules import Position
from ddz_trainer.solver import Solver
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.screens.learn.answer_screens import ChoiceScreen, PayoutScreen
from ddz_trainer.ui.screens.learn.hand_screens import CardsScreen, OrderScreen, SplitScreen
from ddz_trainer.ui.screens.learn.marked import OnRight
from ddz_trainer.ui.table.puzzle_table import PuzzleTable


class ExerciseScreen(Protocol):
    def view(self, onward: Child = None) -> Node:
        """`onward` is shown beside the verdict once the answer is right."""


def exercise_screen(exercise: Exercise, solver: Solver, on_right: OnRight) -> ExerciseScreen:
    match exercise:
        case Endgame():
            return _EndgameScreen(exercise, solver, on_right)
        case ChoiceExercise():
            return ChoiceScreen(exercise, on_right)
        case Payout():
            return PayoutScreen(exercise, on_right)
        case Order():
            return OrderScreen(exercise, on_right)
        case Split():
            return SplitScreen(exercise, on_right)
        case Beat() | Build() | StillOut():
            return CardsScreen(exercise, on_right)
    raise TypeError(exercise)


class _EndgameScreen:
    def __init__(self, exercise: Endgame, solver: Solver, on_right: OnRight) -> None:
        self._exercise, self._on_right = exercise, on_right
        position = Position.parse(exercise.position)
        self._table = PuzzleTable(position, solver, self._note_change, is_plain=True)

    def _note_change(self) -> None:
        if self._table.attempt.is_won:
            self._on_right()

    def view(self, onward: Child = None) -> Node:
        exercise = self._exercise
        ending = self._table.attempt.is_won and el("div.row", onward)
        tip = exercise.tip and el("p.quiet", exercise.tip)
        return el("div.stack.tight", el("h2", exercise.task), tip, self._table.view(ending))
