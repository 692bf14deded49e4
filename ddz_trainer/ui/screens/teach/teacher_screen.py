"""What the teacher's screens share: they keep up with the class, and explain its mistakes."""

from contextlib import suppress

from ddz_trainer.classroom.homework import Homework
from ddz_trainer.classroom.mistakes import Mistake, Projector, Slide, WrongPlay
from ddz_trainer.classroom.overview import TRIED, Overview
from ddz_trainer.classroom.tasks import Task
from ddz_trainer.coach.explaining import explain_play
from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.course.answers import marked
from ddz_trainer.drawing.figure import words_of
from ddz_trainer.narration.telling import telling
from ddz_trainer.solver import OutOfTimeError
from ddz_trainer.storage.store import StoreError
from ddz_trainer.text import say
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, choice_field, link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, row
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.screens.learn.blocks import scene_view
from ddz_trainer.ui.screens.pupil.work_list import homework_title
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.scene import Scene

_LOOK_SECONDS, _SLICE = 1.5, 0.2


def task_link(task: Task) -> str:
    return link_to("teach", f"task,{task.key}")


def task_heading(task: Task) -> Node:
    return link([el("span", task.title), icon("chevron-right")], task_link(task), "lead-on")


def mistake_name(task: Task, what: WrongPlay | str) -> str:
    if isinstance(what, WrongPlay):
        return say("teach.a_pass") if what.play.is_pass else format(what.play.name, "the")
    assert task.exercise
    return say("teach.answer", answer=marked(task.exercise, what).name)


def _set_title(homework: Homework, overview: Overview, visit: Visit) -> str:
    if homework is TRIED:
        return say("teach.tried")
    return (
        say("teach.set_now") if homework.work == overview.work else homework_title(homework, visit)
    )


class TeacherScreen(ActionScreen):
    def __init__(self, visit: Visit, overview: Overview) -> None:
        self.visit, self.overview = visit, overview
        self._explanations: dict[WrongPlay, Explanation | None] = {}
        self._projected: Slide | None = None
        self._grid: object = None
        self.attempt(overview.look)

    def timer(self) -> Timer:
        return Timer(_LOOK_SECONDS, self._look)

    def _look(self) -> bool:
        """Time alone can make a pupil stuck, so the grid is compared too."""
        try:
            is_new = self.overview.look()
        except StoreError as error:
            self.error = error
            return True
        earlier, self._grid = self._grid, self.overview.grid()
        return is_new or earlier != self._grid or None in self._explanations.values()

    def _reason(self, mistake: Mistake) -> str:
        what, solver = mistake.what, self.visit.solver
        if isinstance(what, str):
            assert mistake.task.exercise
            return marked(mistake.task.exercise, what).mark.reason
        if self._explanations.setdefault(what, None) is None:
            with suppress(OutOfTimeError), solver.limit(_SLICE):
                self._explanations[what] = explain_play(solver, *what, is_brief=True)
        explanation = self._explanations[what]
        return words_of(telling(explanation).brief) if explanation else say("table.checking")

    def _project(self, slide: Slide) -> None:
        projector = Projector(self.overview.roster)
        projector.show(slide)
        self._projected = slide
        if not projector.is_on:
            self.visit.browser.go(link_to("teach", "projector"))

    def set_field(self) -> Child:
        """Only once there is more than one set of work to mark."""
        overview = self.overview
        titles = {id: _set_title(each, overview, self.visit) for id, each in overview.sets.items()}
        return len(titles) > 1 and row(
            choice_field(
                "set",
                say("teach.shown"),
                titles,
                overview.shown.id,
                self.action(overview.show),
            )
        )

    def project_button(self, slide: Slide) -> Node:
        is_shown = self._projected is not None and self._projected[:2] == slide[:2]
        label = say("teach.projected" if is_shown else "teach.project")
        return button(
            f"project {slide.task} {slide.answer}".rstrip(),
            [icon("check" if is_shown else "presentation"), label],
            self.action(self._project, slide),
            "small",
        )

    def mistake_view(self, mistake: Mistake, is_on_its_page: bool = False) -> Node:
        task, what, answer, count = mistake
        id = f"{task.key} {answer}"
        cards: Child = None
        if is_on_its_page and isinstance(what, WrongPlay) and what.position != task.position:
            cards = scene_view(Scene.of(what.position))
        return el(
            "div.panel.stack.tight",
            not is_on_its_page and task_heading(task),
            el("b", say("teach.mistake", count=count, what=mistake_name(task, what))),
            cards,
            el("p", self._reason(mistake)),
            row(self.project_button(Slide(task.key, answer, count))),
            data_key=id,
        )
