"""Before a game: the opponents, the way of bidding, and the totals so far."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.game import LEVELS
from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.rules.bidding import Style
from ddz_trainer.text import keys_for, say
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, check_field, switches, tile
from ddz_trainer.ui.kit.markup import Child, Node, el, flag, problem
from ddz_trainer.ui.kit.menu import link_item
from ddz_trainer.ui.kit.parts import hero, section, tiles
from ddz_trainer.ui.screens.challenge.tiles import daily_tile
from ddz_trainer.ui.screens.play.board import totals_view

_LEVELS = keys_for("game.{}.{}", ("level", "level_about"), LEVELS)
_MOST_LISTED = 12
_STYLES = keys_for("game.styles.{}", Style)


def aid_fields(games: GamesUnderWay) -> Child:
    _, _, counter, coach = games.choices
    return [
        check_field("counter", say("game.counter"), counter, lambda on: games.choose(counter=on)),
        check_field("coach", say("game.coach"), coach, lambda on: games.choose(coach=on)),
    ]


class GameSettings(ActionScreen):
    """`act` does something to the games, and goes to the table."""

    def __init__(
        self, games: GamesUnderWay, act: Callable[[Callable[[], object]], None], is_app: bool
    ) -> None:
        self._games, self._act, self._is_app = games, act, is_app

    def draw(self) -> Child:
        games = self._games
        styles = {style.value: say(_STYLES[style]) for style in Style}
        style = switches(styles, games.choices.style, lambda to: games.choose(style=Style(to)))
        choices = el("div.panel.stack.tight", style, aid_fields(games))
        history = link_item(say("history.title"), link_to("puzzles", "history"), "history")
        record = link_item(say("record.paste.title"), "record", "file-text")
        top = bar(say("app.nav.play"), None, history, record)
        daily = self._is_app and daily_tile()
        rest = el("div.page", choices, daily, self._totals_view(), self._others_view())
        page = el("div.halves", self._opponents_view(), rest)
        return [top, el("div.page", problem(games.error), page)]

    def _opponents_view(self) -> Node:
        def level_button(level: int) -> Node:
            state = {
                "aria_label": say(_LEVELS["level", level]),
                "aria_pressed": flag(level == chosen),
            }
            choose = partial(games.choose, level=level)
            return button(f"level {level}", str(level), choose, "", True, **state)

        games, chosen = self._games, self._games.choices.level
        is_playing = games.record is not None and not games.record.payouts
        deal_label = say("game.new_deal" if is_playing else "game.deal")
        deal = button("deal", deal_label, partial(self._act, games.deal), "gold" * (not is_playing))
        back, resume = say("game.resume" if is_playing else "review.close"), games.catch_up
        go_on = button("resume", back, partial(self._act, resume), "gold" * is_playing)
        ways = (deal, go_on) if is_playing else (games.record and go_on, deal)
        go = el("div.ways-in", ways)
        if games.opponents:
            return hero("", say("game.title"), go=go)
        levels = map(level_button, LEVELS)
        choice = el("div.opponents", levels, role="group", aria_label=say("game.opponents"))
        name, about = (
            say(_LEVELS["level", chosen]),
            el("p.about", say(_LEVELS["level_about", chosen])),
        )
        return hero(say("game.opponents"), name, about, choice, go=go)

    def _totals_view(self) -> Child:
        records = self._games.records
        reset = self.asking("reset", say("game.reset"), say("game.reset_ask"), records.reset_totals)
        title = say("game.totals", count=(count := records.totals()[1]))
        return count > 0 and section(title, el("div.panel.stack", totals_view(self._games), reset))

    def _others_view(self) -> Child:
        others = [
            tile(link_to("play", each.seed), say("game.seed", seed=each.seed, level=each.level))
            for each in self._games.under_way[:_MOST_LISTED]
            if each != self._games.record
        ]
        return bool(others) and section(say("game.under_way"), tiles(others))
