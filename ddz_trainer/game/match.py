"""The game under way, the chosen settings and the running totals, as kept in the browser."""

import json
from dataclasses import dataclass, field

from ddz_trainer.game import LEVELS, Game
from ddz_trainer.rules import Play
from ddz_trainer.rules.bidding import Auction, Style
from ddz_trainer.ui.kit.browser import Browser

# The version is in the key, so that a later format is left alone.
_KEY = "game.1"


@dataclass
class Saved:
    level: int = 3
    style: Style = Style.POINTS
    has_counter: bool = False
    totals: list[int] = field(default_factory=lambda: [0, 0, 0])
    games: int = 0
    game: Game | None = None
    was_damaged: bool = False

    @classmethod
    def load(cls, browser: Browser) -> "Saved":
        if not (text := browser.stored.get(_KEY)):
            return cls()
        try:
            return _read(json.loads(text))
        except (ValueError, RecursionError):
            browser.store(f"{_KEY}.damaged", text)
            return cls(was_damaged=True)

    def store(self, browser: Browser) -> None:
        game = self.game and {
            "seed": self.game.seed,
            "style": self.game.auction.style,
            "redeals": self.game.redeals,
            "bids": str(self.game.auction),
            "plays": " ".join(map(str, self.game.plays)),
        }
        settings = {"level": self.level, "style": self.style, "counter": self.has_counter}
        browser.store(
            _KEY, json.dumps(settings | {"totals": self.totals, "games": self.games, "game": game})
        )


def _read(stored: object) -> Saved:
    match stored:
        case {
            "level": int(level),
            "style": str(style),
            "counter": bool(counter),
            "totals": [int(first), int(second), int(third)],
            "games": int(games),
            "game": game,
        } if level in LEVELS:
            return Saved(
                level, Style(style), counter, [first, second, third], games, _read_game(game)
            )
    raise ValueError


def _read_game(stored: object) -> Game | None:
    match stored:
        case None:
            return None
        case {
            "seed": str(seed),
            "style": str(style),
            "redeals": int(redeals),
            "bids": str(bids),
            "plays": str(plays),
        }:
            game = Game(seed, Auction.parse(bids, Style(style)), redeals)
            for play in plays.split():
                game = game.play(Play.parse(play))
            return game
    raise ValueError
