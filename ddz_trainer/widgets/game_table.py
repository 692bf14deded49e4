"""The widget for a whole game."""

from collections.abc import Callable, Sequence

import traitlets

from ddz_trainer.drawing.figure import Figure
from ddz_trainer.game import Bid, Game, Player
from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.hosts.settings import Settings
from ddz_trainer.players.player import as_player
from ddz_trainer.rules import Play, Position
from ddz_trainer.rules.arguments import as_text
from ddz_trainer.rules.game import as_game
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.text import InputError
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.frame import Frame
from ddz_trainer.ui.screens.play.game_screen import GameScreen, game_screen
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.widgets import figures
from ddz_trainer.widgets.traits import Parsed, StateWidget


class GameTable(StateWidget):
    """A whole game against two computer players. A seed gives the same deal every time.

    `game` is its state, and `position` that of its cards once there is a landlord.
    A game that code has had a hand in stays out of the browser's history and totals.
    """

    game = Parsed[Game | None, Game | str | None](as_game)
    position = traitlets.Instance(Position, allow_none=True, read_only=True)

    def __init__(
        self,
        seed: int | str = "",
        *,
        opponents: Sequence[Player | int] | Player | int | None = None,
    ) -> None:
        seed, visit = as_text("" if seed is None else seed, "seed", "seed"), Settings().visit()
        self._browser = visit.browser
        self._own_games: GamesUnderWay | None = None
        if opponents is not None:
            self._own_games = GamesUnderWay(BrowserStore(), _pair_of(opponents))
            self._own_games.deal(seed)
        frame = Frame(visit, link_to("play", seed), play=self._screen)
        self._browser.open("")
        super().__init__(frame, visit.browser)

    def _screen(self, visit: Visit, seed: str) -> Screen:
        if self._own_games:
            return GameScreen(visit, self._own_games)
        return game_screen(visit, seed, first_level=None)

    @property
    def _games(self) -> GamesUnderWay | None:
        screen = self._page.find(GameScreen)
        return screen.games if screen else self._own_games

    def _state(self) -> dict[str, object]:
        games = self._games
        game = games.game if games and games.record else None
        is_playing = game is not None and game.landlord is not None
        return {"game": game, "position": game.position if game and is_playing else None}

    def _take(self, value: Game | None) -> None:
        earlier = self._games or GamesUnderWay(self._browser.store)
        self._own_games = (
            earlier.aside(value) if value else GamesUnderWay(BrowserStore(), earlier.opponents)
        )
        self._browser.open("play")

    def bid(self, bid: Bid | str | int) -> Game:
        """Bid from code. The others act at once, before and after it."""
        return self._move(lambda games: games.bid(bid))

    def play(self, play: Play | str | int) -> Game:
        """Play from code. The others act at once, before and after it."""
        return self._move(lambda games: games.play(play))

    def _move(self, move: Callable[[GamesUnderWay], None]) -> Game:
        self._take(self.game)
        games = self._own_games
        assert games
        if games.record is None:
            games.deal()
        try:
            games.let_others_act()
            move(games)
            games.let_others_act()
        finally:
            self._browser.open("play")
            self.redraw()
        return games.game

    def figure(self) -> Figure:
        if self.game and self._games:
            return figures.of_game_table(self.game, self._games.learner)
        return figures.of_section("play")

    def __repr__(self) -> str:
        return f"GameTable({self.game.seed!r})" if self.game else "GameTable()"


def _pair_of(opponents: object) -> list[object]:
    """One player or level takes both seats."""
    pair = list(opponents) if isinstance(opponents, list | tuple) else [opponents] * 2
    if len(pair) != 2:
        raise InputError("game.two_opponents", count=len(pair))
    for each in pair:
        as_player(each, "", "opponents", needs=("choose", "bid"))
    return pair
