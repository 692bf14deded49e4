"""After a win: the decisions that mattered."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.coach import Explanation, explain
from ddz_trainer.text import say
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.widgets.coach_panel import every_defence, told
from ddz_trainer.widgets.markup import Node, button, el

Recap = dict[int, Explanation]
"""By the number of the step."""


def recap_of(attempt: Attempt) -> Recap:
    return {
        number: explain(step.position, step.play, solver=attempt.solver)
        for number, step in enumerate(attempt.steps)
        if step.is_critical
    }


def recap_view(recap: Recap, explore: Callable[[int], object]) -> Node | None:
    if not recap:
        return None
    items = []
    for number, explanation in recap.items():
        _, verdict, reasons = told(explanation)
        what_if = button(
            say("table.what_if"), partial(explore, number + 1), "small", name=f"what if {number}"
        )
        text = el("p", el("b", verdict), " ", reasons)
        items.append(
            el("li", el("div.stack.tight", text, every_defence(explanation), el("div", what_if)))
        )
    return el("section.panel.stack", el("h2", say("table.recap")), el("ol.list", items))
