"""A mistake, or a decision that divided it, for the whole class to look at."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ddz_trainer.challenge.forks import Fork, Way, verdict_on
from ddz_trainer.classroom.mistakes import Projector, Slide, WrongPlay, what_went_wrong
from ddz_trainer.classroom.overview import Overview
from ddz_trainer.solver import Solver
from ddz_trainer.storage.store import StoreError
from ddz_trainer.text import keys_for, say
from ddz_trainer.training.answering import Answering
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, el
from ddz_trainer.ui.kit.parts import empty
from ddz_trainer.ui.kit.screen import Screen, Timer
from ddz_trainer.ui.screens.learn.exercise_screen import Surroundings
from ddz_trainer.ui.screens.learn.exercises import exercise_screen
from ddz_trainer.ui.screens.teach.ranking import MOST_WAYS, fork_title, ways_view
from ddz_trainer.ui.screens.teach.teacher_screen import mistake_name
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.puzzle_table import PuzzleTable
from ddz_trainer.ui.table.question_table import QuestionTable
from ddz_trainer.ui.table.stage import Heading

_LOOK_SECONDS = 1
_WAYS = keys_for("challenge.slide.{}", ("untold", "sound", "slip", "mistake"))


class ProjectorScreen(Screen):
    """Nothing that is played here is logged."""

    def __init__(self, visit: Visit, overview: Overview) -> None:
        self._solver = visit.solver
        self._overview = overview
        self._projector = Projector(overview.roster)
        self._slide: Slide | None = None
        self._screen: Screen | None = None
        self._look()

    def timer(self) -> Timer:
        return Timer(_LOOK_SECONDS, self._look)

    def close(self) -> None:
        with suppress(StoreError):
            self._projector.switch_off()

    def _look(self) -> bool:
        with suppress(StoreError):  # The frame reports that.
            self._projector.stay_on()
            if (slide := self._projector.slide) != self._slide:
                self._overview.look()
                self._slide, self._screen = slide, slide and self._screen_for(slide)
                return True
        return False

    def _screen_for(self, slide: Slide) -> Screen | None:
        ranking = self._overview.ranking
        if ranking and slide.task in ranking.challenge.seeds:
            deal = ranking.challenge.seeds.index(slide.task)
            ranking.check(seed=slide.task)
            fork = ranking.fork(deal)
            return fork and _ForkSlide(fork, deal, self._solver)
        task = self._overview.tasks.find(slide.task)
        if not (task and task.exercise and (what := what_went_wrong(task, slide.answer))):
            return None
        self._task, self._what = task, what
        if isinstance(what, str):
            return exercise_screen(task.exercise, self._solver, Surroundings(heading=self._heading))
        return _Slide(what, self._solver, self._heading)

    def _heading(self) -> Heading:
        assert self._slide
        what = mistake_name(self._task, self._what)
        return Heading(say("teach.question", count=self._slide.pupils, what=what), "teach")

    def draw(self) -> Child:
        if self._screen is None:
            waiting = empty("presentation", say("teach.projector_about"))
            return el("div.focused", bar(say("teach.tab.projector"), "teach"), waiting)
        return el("div.projector", self._screen.view(), data_key=self._screen.serial)


class _Slide(PuzzleTable):
    """Until cards are selected, the next step is to make the class's mistake."""

    def __init__(self, wrong: WrongPlay, solver: Solver, heading: Callable[[], Heading]) -> None:
        super().__init__(Attempt(wrong.position, solver), is_plain=True)
        self._wrong, self.heading = wrong, heading

    def actions(self) -> Child:
        if self.attempt.choices or self.hand.selected:
            return super().actions()
        make = button(
            "theirs", say("teach.make_it"), partial(self.play, self._wrong.play), "primary"
        )
        return [self.play_buttons()[:-1], make]


class _ForkSlide(QuestionTable):
    """The coach's verdict on each way is kept back until the class has had its say."""

    def __init__(self, fork: Fork, deal: int, solver: Solver) -> None:
        moves = [way.move for way in fork.ways[:MOST_WAYS]]
        self._fork, self._verdicts = fork, {move: verdict_on(fork.question, move) for move in moves}
        # The answer is explained beside the class's own commonest mistake.
        rival = next((move for move in moves if self._verdicts[move] == "mistake"), "")
        super().__init__(Answering(fork.question, rival), solver)
        self.heading = lambda: Heading(fork_title(fork, deal), "teach")

    def _note(self, way: Way) -> str:
        verdict = self._verdicts[way.move] if self.answering.is_won else "untold"
        return say(_WAYS[verdict], count=way.players)

    def sheet(self) -> Child:
        return [self.panel(), el("div.panel.stack.tight", ways_view(self._fork, self._note))]
