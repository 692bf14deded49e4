"""After a win: the idea to take away, and the decisions that mattered."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.coach.account import Account, account_of
from ddz_trainer.narration.explanation import told
from ddz_trainer.narration.themes import moral
from ddz_trainer.text import say
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.ui.kit.markup import Child, Node, button, el
from ddz_trainer.ui.table.coach_panel import theme_label
from ddz_trainer.ui.table.coaching import LEAD, Depth

Study = Callable[[Account, Depth], object]


class Recap:
    """`study` opens the table again at a decision. A short recap has only the first."""

    def __init__(
        self, attempt: Attempt, study: Study, watch: Callable[[Account], object], is_short: bool
    ) -> None:
        critical = [step for step in attempt.steps if step.is_critical]
        self._steps = critical[:1] if is_short else critical
        self._attempt, self._study, self._watch = attempt, study, watch
        self._accounts: list[Account] = []

    @property
    def is_written(self) -> bool:
        return len(self._accounts) == len(self._steps)

    def write_next(self) -> None:
        step = self._steps[len(self._accounts)]
        if not self._accounts:
            self._accounts.append(account_of(self._attempt.solver, step.position, step.play))
        elif step.account and not step.account.is_brief:
            # What was said at the time will do: a plan for every decision would slow a class.
            self._accounts.append(step.account)
        else:
            self._accounts.append(self._attempt.explain_in_full(step))

    @property
    def count(self) -> int:
        return len(self._accounts)

    def moral_view(self) -> Node | None:
        if not self._accounts:
            return None
        first = self._accounts[0]
        theme = [el("b", theme_label(key), " ") for key in first.themes[:1]]
        return el("div", el("p", theme), el("p.moral", moral(first)))

    def tools_view(self) -> Child:
        if not self._accounts or len((first := self._accounts[0]).line) < 2:
            return None
        has_tries = first.tree is not None and bool(first.tree.branches)
        return el(
            "div.row",
            button(say("table.show_plan"), partial(self._study, first, "plan"), "small"),
            has_tries
            and button(say("table.what_if.they"), partial(self._study, first, "what_if"), "small"),
            button(say("table.watch"), partial(self._watch, first), "small"),
        )

    def decisions_view(self) -> Node | None:
        items = []
        for number, account in enumerate(self._accounts):
            verdict, *reasons = (sentence.text for sentence in told(account)[:LEAD])
            look = partial(self._study, account, "")
            again = button(say("table.look_again"), look, "small", name=f"look again {number}")
            text = el("p", el("b", verdict), " ", " ".join(reasons))
            items.append(el("li", el("div.stack.tight", text, el("div", again))))
        heading = el("h2", say("table.recap"))
        return el("section.panel.stack", heading, el("ol.list", items)) if items else None
