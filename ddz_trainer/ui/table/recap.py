"""After a win: the idea to take away, and the decisions that mattered."""

from collections.abc import Callable, Sequence
from functools import partial

from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.drawing.figure import joined
from ddz_trainer.narration.telling import telling
from ddz_trainer.text import gap, say
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.table.coach_panel import headline_view, phrase_view
from ddz_trainer.ui.table.stage import aside


def moral_view(first: Explanation) -> Node:
    told = telling(first)
    reasons = phrase_view(joined((each.parts for each in told.reasons), gap()))
    return el("div.moral", told.idea and el("p.idea", told.idea), el("p", reasons))


def decisions_view(
    explanations: Sequence[Explanation], study: Callable[[Explanation], object]
) -> Child:
    """Each opens the table again at that decision. A phone has the first in the menu."""
    rows = [
        button(
            f"look {number}",
            [el("span", headline_view(telling(each))), icon("chevron-right")],
            partial(study, each),
            "case",
        )
        for number, each in enumerate(explanations)
    ]
    return bool(rows) and aside(el("div.picture", el("h2", say("table.recap")), rows))
