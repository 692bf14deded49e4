"""The screen for each kind of exercise."""

from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.course.choice_exercises import ChoiceExercise
from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.other_exercises import Endgame, Payout
from ddz_trainer.rules import Position
from ddz_trainer.solver import Solver
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.ui.kit.markup import Child, row
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.learn.answer_screens import ChoiceScreen, PayoutScreen
from ddz_trainer.ui.screens.learn.hand_screens import CardsScreen, OrderScreen, SplitScreen
from ddz_trainer.ui.screens.learn.marked import WhenRight, task_view
from ddz_trainer.ui.table.puzzle_table import Extras, PuzzleTable


def exercise_screen(exercise: Exercise, solver: Solver, when_right: WhenRight) -> Screen:
    match exercise:
        case Endgame():
            return _EndgameScreen(exercise, solver, when_right)
        case ChoiceExercise():
            return ChoiceScreen(exercise, when_right)
        case Payout():
            return PayoutScreen(exercise, when_right)
        case Order():
            return OrderScreen(exercise, when_right)
        case Split():
            return SplitScreen(exercise, when_right)
        case Beat() | Build() | StillOut():
            return CardsScreen(exercise, when_right)
    raise TypeError(exercise)


class _EndgameScreen(Screen):
    def __init__(self, exercise: Endgame, solver: Solver, when_right: WhenRight) -> None:
        def extras() -> Extras:
            return Extras(attempt.is_won and row(when_right.onward()))

        attempt = Attempt(Position.parse(exercise.position), solver)
        attempt.on_change = lambda: attempt.is_won and when_right.record()
        self._exercise, self._table = exercise, PuzzleTable(attempt, extras, is_plain=True)

    def draw(self) -> Child:
        return task_view(self._exercise, self._table.view())
