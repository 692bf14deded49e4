"""What every exercise that is marked at once has in common."""

from collections.abc import Callable

from ddz_trainer.course.exercise import Exercise, Mark
from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Child, Node, button, el
from ddz_trainer.ui.table.coach_panel import coach_panel

OnRight = Callable[[], object]


class Marked:
    """The task, the learner's side of it, and the verdict."""

    def __init__(self, exercise: Exercise, on_right: OnRight) -> None:
        self._task, self._tip, self._on_right = exercise.task, exercise.tip, on_right
        self._mark: Mark | None = None

    def _judge(self, mark: Mark) -> None:
        self._mark = mark
        if mark.is_right:
            self._on_right()

    def _work(self) -> Child:
        raise NotImplementedError

    def _reveal(self) -> None:
        """Set a right answer up, for the learner to confirm."""
        raise NotImplementedError

    def view(self, onward: Child = None) -> Node:
        mark = self._mark
        if mark is None:
            panel = coach_panel("idle", "")
        elif mark.is_right:
            panel = coach_panel("wins", say("learn.right"), mark.reason, el("div.row", onward))
        else:
            show = el("div.row", button(say("learn.show_me"), self._reveal, "small"))
            panel = coach_panel("loses", say("learn.wrong"), mark.reason, show)
        reveal = mark and el("span", data_reveal=True, data_key=id(mark))
        work = el("div.stack.tight", self._work())
        return el(
            "div.stack.tight",
            el("h2", self._task),
            self._tip and el("p.quiet", self._tip),
            el("div.table", work, el("div", panel, reveal)),
        )
