"""A whole game that counts: its settings, its totals and its review."""

from functools import partial

from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.players.player import name_of
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, quiet
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.screen import Screen, Timer
from ddz_trainer.ui.kit.sharing import Copier
from ddz_trainer.ui.screens.play import board
from ddz_trainer.ui.screens.play.playing import Playing
from ddz_trainer.ui.screens.play.review_screen import ReviewScreen, WayOut
from ddz_trainer.ui.screens.play.settings_screen import GameSettings
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.stage import Heading


def game_screen(visit: Visit, seed: str) -> Screen:
    games, options = GamesUnderWay(visit.browser.store), visit.browser.options
    games.open(seed, *(options.get(name, "") for name in ("game", "level", "bidding")))
    return GameScreen(visit, games)


class GameScreen(Playing):
    def __init__(self, visit: Visit, games: GamesUnderWay) -> None:
        super().__init__(visit, games)
        self._copier, options = Copier(visit.browser), visit.browser.options
        self.heading, self._settings = self._heading, GameSettings(games, self.act)
        if games.record is None:
            return
        self.show()
        if "review" in options and games.game.is_over:
            self._review(options)

    def link(self, **options: object) -> str:
        return link_to("play", self.games.game.seed or "-", game=self.games.id_for_link, **options)

    def notice_storage(self) -> None:
        if self.games.catch_up():
            self.show()

    def _choose_settings(self) -> None:
        self.cover = GameSettings(self.games, self.act)

    def uncover(self) -> None:
        super().uncover()
        self._visit.browser.relink(self.link())

    def timer(self) -> Timer | None:
        return super().timer() if self.games.record else None

    def draw(self) -> Child:
        return super().draw() if self.games.record else self._settings.view()

    def _review(self, options: dict[str, str]) -> None:
        way_out = WayOut(self.uncover, self.link)
        self.cover = ReviewScreen(self._visit, self.games, self.games.game, way_out, options)

    def _heading(self) -> Heading:
        games = self.games
        title = say("game.heading", level=games.level)
        if games.opponents or games.game.dealt:
            right, left = (name_of(games.opponent(player)) for player in games.players[1:])
            title = say("game.against", right=right, left=left)
        return Heading(title, self._choose_settings, menu=self._items())

    def ending(self) -> Child:
        replayed = self.games.is_replay and quiet(say("game.replayed"))
        return [board.totals_view(self.games, self.games.game), replayed]

    def ways_on(self) -> Child:
        review = button("review", say("review.open"), partial(self._review, {}), "primary")
        return [button("deal", say("game.again"), partial(self.act, self.games.deal)), review]

    def _items(self) -> Child:
        game, visit = self.games.game, self._visit
        level, style = self.games.level, game.auction.style
        replay = partial(self.act, self.games.replay)
        shared = link_to("play", game.seed, level=level, bidding=style)
        return [
            item("settings", say("game.settings"), self._choose_settings, "settings"),
            game.is_over and item("replay", say("game.replay"), replay, "rotate-ccw"),
            visit.is_app and self._copier.link_button(shared, say("game.share")),
            # The record has every hand in it, so it waits for the end.
            game.is_over and self._copier.record_button(str(game)),
        ]
