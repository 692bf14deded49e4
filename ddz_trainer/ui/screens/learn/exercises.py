"""The screen for each kind of exercise."""

from ddz_trainer.course.asking import Ask
from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.course.choice_exercises import ChoiceExercise
from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.misfits import no_play
from ddz_trainer.course.other_exercises import Endgame, Payout
from ddz_trainer.rules import Play, Position, Shape
from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.training.answering import Answering
from ddz_trainer.training.run import lesson_attempt
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.learn.answer_screens import ChoiceScreen, PayoutScreen
from ddz_trainer.ui.screens.learn.exercise_screen import Surroundings
from ddz_trainer.ui.screens.learn.hand_screens import CardsScreen, OrderScreen, SplitScreen
from ddz_trainer.ui.table.puzzle_table import Extras, PuzzleTable
from ddz_trainer.ui.table.question_table import QuestionTable


def exercise_screen(exercise: Exercise, solver: Solver, around: Surroundings) -> Screen:
    match exercise:
        case Endgame():
            return _EndgameTable(exercise, solver, around)
        case Ask():
            return _AskTable(exercise, solver, around)
        case ChoiceExercise():
            return ChoiceScreen(exercise, around)
        case Payout():
            return PayoutScreen(exercise, around)
        case Order():
            return OrderScreen(exercise, around)
        case Split():
            return SplitScreen(exercise, around)
        case Beat() | Build() | StillOut():
            return CardsScreen(exercise, around)
    raise TypeError(exercise)


class _AskTable(QuestionTable):
    """As in any exercise, an answer that was shown counts only once the learner gives it."""

    def __init__(self, exercise: Ask, solver: Solver, around: Surroundings) -> None:
        def extras() -> Extras:
            has_begun = bool(answering.answer or answering.helps or self.refusal)
            again = button("undo", say("table.try_again"), self._try_again, "primary")
            return Extras(
                onward=again if answering.is_shown else around.onward(),
                below=around.reading(has_begun),
            )

        def note_change() -> None:
            if answering.helps:
                around.help()
            if answering.is_won and not answering.is_shown:
                around.record()

        answering = Answering(exercise.question)
        answering.on_change = note_change
        answering.on_mistake = lambda: around.slip(answering.answer)
        super().__init__(answering, solver, extras)
        untitled = self.heading
        self.heading = lambda: around.heading() or untitled()


class _EndgameTable(PuzzleTable):
    def __init__(self, exercise: Endgame, solver: Solver, around: Surroundings) -> None:
        def extras() -> Extras:
            has_begun = bool(attempt.steps or attempt.helps or self.speaker or self.refusal)
            onward = attempt.is_won and around.onward()
            return Extras(onward=onward, below=around.reading(has_begun), task=exercise.task)

        reports = around.record, around.slip, around.help
        attempt = lesson_attempt(
            Position.parse(exercise.position), solver, around.under_way, *reports
        )
        store = around.under_way.journal.store if around.under_way else None
        super().__init__(attempt, extras, True, store)
        self._last_taught, untitled = around.last_taught, self.heading
        self.heading = lambda: around.heading() or untitled()

    def play(self, offer: Play | str) -> None:
        """Early in the course, the coach's own reason might name a shape that is still to come."""
        is_early = self._last_taught is not Shape.ROCKET and offer == self.hand.offer
        if is_early and (refusal := no_play(self.hand.cards(), self._last_taught)):
            self.refusal = refusal
        else:
            super().play(offer)
