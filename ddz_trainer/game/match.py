"""A learner's games against the computer: the one under way, the settings and the totals."""

import json
import secrets

from ddz_trainer.game.bot import LEVELS, Bot
from ddz_trainer.game.deal import Game
from ddz_trainer.game.habits import cheapest_first
from ddz_trainer.rules import Play, fits_best_split
from ddz_trainer.rules.bidding import PLAYERS, Auction, Bid, Style
from ddz_trainer.storage.store import Store
from ddz_trainer.text import InputError

LEARNER = 0
# The version is in the key, so that a later format is left alone.
_KEY = "game.1"
_MOST_SEED_CHARACTERS = 40


class Match:
    def __init__(self, store: Store) -> None:
        self._store, self.level, self.style, self.has_counter = store, 3, Style.POINTS, False
        self.totals, self.games, self.hints_given = [0] * len(PLAYERS), 0, 0
        self.latest: Game | None = None
        self.error: InputError | None = None
        try:
            if text := store.read(_KEY):
                self._load(json.loads(text))
        except (ValueError, RecursionError):
            store.write(f"{_KEY}.damaged", text)
            self.error = InputError("game.unreadable")

    @property
    def game(self) -> Game:
        assert self.latest
        return self.latest

    @property
    def can_resume(self) -> bool:
        return self.latest is not None and not self.latest.is_over

    def open(self, seed: str = "") -> bool:
        """Resume or deal the game of this seed, or with none the one under way. False if none."""
        if len(seed) > _MOST_SEED_CHARACTERS:
            self.error = InputError("game.bad_seed", limit=_MOST_SEED_CHARACTERS)
            return False
        if self.latest and seed == self.latest.seed if seed else self.can_resume:
            self._take(self.game)
        elif seed:
            self.deal(seed)
        return bool(seed) or self.can_resume

    def deal(self, seed: str = "") -> None:
        self._take(Game(seed or str(secrets.randbelow(10**9)), Auction(self.style)))

    def bid(self, bid: Bid) -> None:
        self._take(self.game.bid(bid))

    def play(self, play: Play) -> None:
        game = self.game.play(play)
        if game.is_over:
            self.totals = [total + game.payout(player) for player, total in enumerate(self.totals)]
            self.games += 1
        self._take(game)

    def advance(self) -> None:
        """Let the computer player in turn act, or deal again if all have passed."""
        game, bot = self.game, Bot(self.level, self.game.seed)
        if game.turn is None:
            self._take(game.redealt())
        elif game.landlord is None:
            self.bid(bot.bid(game.hand(game.turn), game.auction))
        else:
            self.play(bot.choose(game.hand(game.turn), game.kitty, game.plays))

    def hint(self) -> tuple[list[Play], int]:
        """The plays worth a look, cheapest first, and which of them to show this time."""
        position = self.game.position
        plays = cheapest_first(list(position.legal_plays()))
        if position.last is None:
            plays.sort(key=lambda play: not fits_best_split(play, position.hand))
        self.hints_given += 1
        return plays, (self.hints_given - 1) % max(len(plays), 1)

    def reset_totals(self) -> None:
        self.change(totals=[0] * len(PLAYERS), games=0)

    def _take(self, game: Game) -> None:
        self.change(latest=game, hints_given=0)

    def change(self, **values: object) -> None:
        vars(self).update(values)
        game = self.latest and {
            "seed": self.latest.seed,
            "style": self.latest.auction.style,
            "redeals": self.latest.redeals,
            "bids": str(self.latest.auction),
            "plays": " ".join(map(str, self.latest.plays)),
        }
        settings = {"level": self.level, "style": self.style, "counter": self.has_counter}
        state = settings | {"totals": self.totals, "games": self.games, "game": game}
        self._store.write(_KEY, json.dumps(state))

    def _load(self, stored: object) -> None:
        match stored:
            case {
                "level": int(level),
                "style": str(style),
                "counter": bool(counter),
                "totals": [int(), int(), int()] as totals,
                "games": int(games),
                "game": game,
            } if level in LEVELS:
                self.style, self.latest = Style(style), _read_game(game)
                self.level, self.has_counter = level, counter
                self.totals, self.games = list(totals), games
            case _:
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
