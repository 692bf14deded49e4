"""A learner's games against the computer: the one on the table, the settings and the totals."""

import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ddz_trainer.coach.advice import Advice, advice_on
from ddz_trainer.coach.play_review import PlayReview, review_play
from ddz_trainer.game.saved import SavedGame, SavedGames
from ddz_trainer.players.bot import LEVELS
from ddz_trainer.players.player import Player, as_player, moved
from ddz_trainer.rules import Play, RulesError, as_play
from ddz_trainer.rules.bidding import PLAYERS, Auction, Bid, Style
from ddz_trainer.rules.deal import as_seed
from ddz_trainer.rules.game import Game
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.storage.records import read_record
from ddz_trainer.storage.store import Store
from ddz_trainer.text import InputError

_CHOICES_KEY = "game-choices.1"
FIRST_LEVEL = 1


class Choices(NamedTuple):
    """The level and the style are those of the next deal."""

    level: int = 3
    style: Style = Style.POINTS
    counter: bool = False
    coach: bool = False


def next_level(store: Store) -> int:
    """The level that the app's next deal is against."""
    return GamesUnderWay(store, first_level=FIRST_LEVEL).choices.level


def fresh_seed() -> str:
    return str(secrets.randbelow(10**9))


class GamesUnderWay:
    """`opponents`, if given, take the place of the level: the right-hand player, then the left.

    `learner` is the player whom the learner plays. A store's totals are kept by player.
    `first_level` is for one who has chosen none, and has not played at the usual one.
    """

    def __init__(
        self,
        store: Store,
        opponents: Sequence[object] = (),
        learner: int = 0,
        first_level: int | None = None,
    ) -> None:
        self._store, self.records, self.opponents = store, SavedGames(store), opponents
        self.learner, self._first_level = learner, first_level
        self.record: SavedGame | None = None
        self.game: Game
        self.error: InputError | None = None
        if self.records.is_unreadable:
            self.error = InputError("game.unreadable")

    @property
    def choices(self) -> Choices:
        choices = read_record(Choices, self._store.read(_CHOICES_KEY))
        if choices and choices.level in LEVELS:
            return choices
        usual = Choices()
        if not self._first_level or any(
            r.level == usual.level for r in self.records.all().values()
        ):
            return usual
        return Choices(self._first_level)

    def choose(self, **changes: Any) -> None:
        self._store.write(_CHOICES_KEY, json.dumps(self.choices._replace(**changes)._asdict()))

    @property
    def under_way(self) -> list[SavedGame]:
        """The latest first. A deal that was left before its first play is not offered again."""
        records = [each for each in self.records.all().values() if not each.is_guided]
        return [r for r in records if not r.payouts and (r.plays or r is records[0])]

    def open(self, seed: str = "", id: str = "", level: str = "", style: str = "") -> bool:
        """Resume or deal the game of this seed, or with none the one under way. False if none.

        The rest, if given, must match too. An id that is not known asks for a fresh deal.
        """
        try:
            as_seed(seed)
        except InputError as error:
            self.error = error
            return False
        wanted = {
            "id": id,
            "level": int(level) if level in map(str, LEVELS) else None,
            "style": Style(style) if style in list(Style) else None,
        }
        wanted = {name: each for name, each in wanted.items() if each}
        of_seed = [record for record in self.records.all().values() if record.seed == seed]
        for record in of_seed if seed else self.under_way:
            if wanted.items() <= record._asdict().items() and self._resume(record):
                return True
        if seed:
            wanted.pop("id", None)
            self.deal(seed, **wanted)
        return bool(seed)

    @property
    def id_for_link(self) -> str:
        """Empty if the seed alone leads to this game."""
        latest = next(each for each in self.records.all().values() if each.seed == self.game.seed)
        return self.record.id if self.record and self.record.id != latest.id else ""

    def _resume(self, record: SavedGame) -> bool:
        try:
            self.game, self.record = record.game(), record
        except ValueError:
            self.error = InputError("game.unreadable")
        return self.record is record

    def catch_up(self) -> bool:
        """Take in what another tab has played of this game. True if there was anything."""
        stored = self.record and self.records.all().get(self.record.id)
        return stored is not None and stored != self.record and self._resume(stored)

    def deal(self, seed: str = "", **instead: Any) -> None:
        """`instead` are choices for this deal alone."""
        choices = self.choices._replace(**instead)
        game = Game(seed or fresh_seed(), Auction(choices.style))
        self.take_up(game, choices.level)

    def take_up(self, game: Game, level: int) -> None:
        self.record, self.error = SavedGame.of(secrets.token_hex(6), level, game), None
        self._take(game)

    def replay(self) -> None:
        self.take_up(self.game.restarted(), self.level)

    @property
    def is_replay(self) -> bool:
        """Whether this deal's hands were shown at the end of another game."""
        first = self.record and self.records.first_finishes().get(self.record.deal)
        return bool(first and self.record and first.id != self.record.id)

    @property
    def level(self) -> int:
        assert self.record
        return self.record.level

    def bid(self, bid: Bid | str | int) -> None:
        self._take(self.game.bid(bid))

    def play(self, play: Play | str | int) -> None:
        self._take(self.game.play(play))

    @property
    def players(self) -> list[int]:
        """The learner, the player on their right, and the player on their left."""
        return [(self.learner + step) % len(PLAYERS) for step in PLAYERS]

    def opponent(self, player: int) -> Player:
        given = self.opponents[self.players.index(player) - 1] if self.opponents else self.level
        return as_player(given, self.game.seed, "opponents")

    @property
    def is_others_turn(self) -> bool:
        return self.game.turn != self.learner and not self.game.is_over

    def advance(self) -> None:
        """Let the computer player in turn act, or deal again if all have passed."""
        game = self.game
        self._take(game.redealt() if game.turn is None else moved(game, self.opponent(game.turn)))

    def let_others_act(self) -> None:
        """Until it is the learner's turn."""
        while self.is_others_turn:
            self.advance()

    def doubt_of(self, play: Play) -> PlayReview | None:
        """If the learner has asked for warnings, and the review would call this play a mistake."""
        if not self.choices.coach:
            return None
        judged = review_play(self.game.view(), play)
        return judged if judged.is_mistake else None

    def advice(self, selected: str = "") -> Advice:
        """On the learner's turn. Selected cards that are a legal play are set against the best."""
        view, meant = self.game.view(), None
        with suppress(RulesError):
            meant = as_play(selected) if selected and not view.fault(selected) else None
        return advice_on(view, meant)

    def aside(self, game: Game) -> "GamesUnderWay":
        """With the same opponents and choices, but stored nowhere and counted in no total."""
        other = GamesUnderWay(BrowserStore(), self.opponents, self.learner)
        other.choose(**self.choices._asdict())
        other.take_up(game, self.level if self.record else self.choices.level)
        return other

    def _take(self, game: Game) -> None:
        """A move made on a game that has gone further elsewhere is dropped."""
        assert self.record
        if not self.catch_up():
            self.game = game
            self.record = self.records.keep(SavedGame.of(self.record.id, self.level, game))
