"""Before a game: the opponents, the way of bidding, and the totals so far."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.game import LEVELS
from ddz_trainer.game.match import Match
from ddz_trainer.rules.bidding import Style
from ddz_trainer.text import keys_for, say
from ddz_trainer.ui.kit.controls import button, check_field, choice_field
from ddz_trainer.ui.kit.markup import Child, Node, el, problem, quiet, row, stack
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.play.board import totals_view

_LEVELS = keys_for("game.{}.{}", ("level", "level_about"), LEVELS)
_STYLES = keys_for("game.styles.{}", Style)


def counter_field(match: Match) -> Node:
    label = say("game.counter")
    return check_field("counter", label, match.has_counter, lambda on: match.change(has_counter=on))


class GameSettings(Screen):
    """`act` does something to the match, and goes to the table."""

    def __init__(self, match: Match, act: Callable[[Callable[[], object]], None]) -> None:
        self._match, self._act = match, act

    def draw(self) -> Child:
        match = self._match
        levels = {str(level): say(_LEVELS["level", level]) for level in LEVELS}
        styles = {style.value: say(_STYLES[style]) for style in Style}
        deal = button("deal", say("game.deal"), partial(self._act, match.deal), "primary")
        resume = button("resume", say("game.resume"), partial(self._act, match.open))
        choices = el(
            "div.panel.stack",
            choice_field("level", say("game.opponents"), levels, str(match.level), self._set_level),
            quiet(say(_LEVELS["level_about", match.level])),
            choice_field("style", say("game.style"), styles, match.style, self._set_style),
            counter_field(match),
            row(deal, match.can_resume and resume),
        )
        reset = row(button("reset", say("game.reset"), match.reset_totals, "small"))
        totals = match.games > 0 and el("div.panel.stack", totals_view(match), reset)
        top = el("h1", say("game.title")), problem(match.error), el("p", say("game.about"))
        return stack(top, el("div.halves", choices, totals))

    def _set_level(self, level: str) -> None:
        self._match.change(level=int(level))

    def _set_style(self, style: str) -> None:
        self._match.change(style=Style(style))
