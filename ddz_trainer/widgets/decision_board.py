"""The widget for a tournament's costliest decisions."""

from functools import partial
from typing import TYPE_CHECKING, Any

from ddz_trainer.drawing.figure import Figure
from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.hosts.settings import Settings
from ddz_trainer.rules.arguments import wrong_type
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import choice_field
from ddz_trainer.ui.kit.markup import Child, el, quiet
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.frame import Frame
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.widgets.page import PageWidget

if TYPE_CHECKING:
    from ddz_trainer.tournament.decisions import Decision


class DecisionBoard(PageWidget):
    """The review of a game at a costly decision: any of a tournament's, of a list, or just one."""

    def __init__(self, result: object) -> None:
        from ddz_trainer.tournament.decisions import Decision
        from ddz_trainer.tournament.outcome import Outcome

        if isinstance(result, Outcome):
            result = [each for some in result.costliest.values() for each in some]
        decisions: list[Any] = list(result) if isinstance(result, list | tuple) else [result]
        if not all(isinstance(each, Decision) for each in decisions):
            raise wrong_type("result", result, "result")
        visit, figure = Settings().visit(), Figure("", lines=[say("tournament.no_decisions")])
        for first in decisions[:1]:
            lines = [*first.lines[1:], say("app.needs_kernel")]
            figure = Figure(_label(first), first.figure().rows, lines)
        super().__init__(_Chooser(visit, decisions), visit.browser, figure=figure)


def _label(decision: "Decision") -> str:
    return f"{decision.name} · {decision.title}"


class _Chooser(Screen):
    def __init__(self, visit: Visit, decisions: list["Decision"]) -> None:
        self._browser, self._chosen = visit.browser, "0"
        self._decisions = {str(place): each for place, each in enumerate(decisions)}
        self._frame = Frame(visit, "record", record=self._review)
        if decisions:
            self._choose(self._chosen)

    def _choose(self, key: str) -> None:
        self._chosen, turn = key, self._decisions[key].turn
        self._browser.open(link_to("record", key, review="bid" if turn is None else turn))

    def _review(self, visit: Visit, _: str) -> Screen | None:
        """A program's mistakes stay out of the learner's training. Done goes on to the next."""
        from ddz_trainer.ui.screens.play.review_screen import ReviewScreen, WayOut

        if not (decision := self._decisions.get(self._chosen)):
            return None
        onward = partial(self._choose, str((int(self._chosen) + 1) % len(self._decisions)))
        way_out = WayOut(onward, partial(link_to, "record", self._chosen))
        games = GamesUnderWay(BrowserStore(), learner=decision.player)
        options = visit.browser.options
        return ReviewScreen(visit, games, decision.game, way_out, options, is_own=False)

    def draw(self) -> Child:
        if not self._decisions:
            return quiet(say("tournament.no_decisions"))
        labels = {key: _label(each) for key, each in self._decisions.items()}
        field = choice_field("which", say("tournament.which"), labels, self._chosen, self._choose)
        return el("div.stack", field, self._frame.view())
