"""Actions that can be refused, or that should be asked about first."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.text import InputError, say
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el, problem, row
from ddz_trainer.ui.kit.screen import Screen


class ActionScreen(Screen):
    error: InputError | None = None
    _asking = ""

    def attempt(self, action: Callable[[], object]) -> None:
        self.error, self._asking = None, ""
        try:
            action()
        except InputError as error:
            self.error = error

    def action(self, function: Callable[..., object], *given: object) -> Callable[..., None]:
        """For a control: it attempts the function, with any value of the control's added."""
        return lambda *more: self.attempt(partial(function, *given, *more))

    def refusal(self) -> Child:
        return el("div", problem(self.error), data_key="refusal")

    def asking(self, id: str, label: str, question: str, action: Callable[[], object]) -> Child:
        """A button that turns into the question."""
        if self._asking != id:
            return row(button(id, label, partial(setattr, self, "_asking", id), "small"))
        keep = button("keep", say("app.cancel"), partial(setattr, self, "_asking", ""), "small")
        return question_view(
            question, keep, button("sure", label, self.action(action), "small.primary")
        )


def question_view(question: str, *answers: Child) -> Node:
    content = el("p", question), row(answers)
    return el("div.note.stack.tight", content, role="alert", data_reveal=True)
