"""Today's puzzles, one after another, each with why it is there."""

from ddz_trainer.narration.themes import skill_name
from ddz_trainer.text import keys_for, say
from ddz_trainer.training.log import Reason, key_of, read_workout_mode
from ddz_trainer.training.modes import DailyWorkout
from ddz_trainer.training.progress import STARTS
from ddz_trainer.training.run import PuzzleRun
from ddz_trainer.ui.kit.markup import Child
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.puzzles.run_screen import Onward, RunScreen
from ddz_trainer.ui.screens.routes import open_screen
from ddz_trainer.ui.screens.visit import Visit

_WHY = keys_for("today.why.{}", Reason)


def workout_screen(visit: Visit, answer: str) -> Screen | None:
    """`answer` is a first visitor's, to the question of what they know."""
    if answer not in STARTS:
        return None
    if answer and not visit.journal.progress.start:
        visit.journal.record_start(answer)
    screen = WorkoutScreen(visit)
    visit.browser.relink("today" if screen.has_puzzle else "")
    return screen if screen.has_puzzle else open_screen("today:Today", visit)


class WorkoutScreen(RunScreen):
    is_brief = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "today")
        self._daily = DailyWorkout(self.under_way, visit.browser.now().date())
        self.has_puzzle = self._daily.run is not None
        self._sit()

    def _sit(self) -> None:
        if run := self._daily.run:
            self._run, self._weakness = run, self._journal.progress.skills.weakness
            self.sit(run)

    def _go_on(self) -> None:
        if self._daily.go_on():
            self._sit()
        else:
            self._visit.browser.go("")

    def onward(self) -> Onward | None:
        label = say("today.finish") if self._daily.workout.is_over else ""
        return Onward(self._go_on, label) if self._run.result else None

    def back(self) -> str:
        return ""

    def draw(self) -> Child:
        workout, key = self._daily.workout, key_of(self._run.puzzle.position)
        number = [*(event.key for event in workout.done), key].index(key) + 1
        title = say("today.step", number=number, total=max(len(workout.reasons), number))
        return self.run_view(self._run, title, self._why(self._run))

    def _why(self, run: PuzzleRun) -> str:
        """A skill is named only as a weakness, since its name is a hint."""
        reason, _ = read_workout_mode(run.mode) or (Reason.SKILL, 0)
        if reason is Reason.SKILL and self._weakness and run.puzzle.skill is self._weakness:
            return say("today.why.weak", skill=skill_name(self._weakness))
        return say(_WHY[reason])
