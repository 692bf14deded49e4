"""Games as they are stored. A page writes only keys of its own, so no tab can undo another's work.

A game only goes forwards, so of the records that pages have written of it, the furthest counts.
"""

import json
import secrets
import time
from functools import lru_cache
from typing import NamedTuple

from ddz_trainer.players.bot import LEVELS
from ddz_trainer.rules import Play
from ddz_trainer.rules.bidding import PLAYERS, Auction, Style
from ddz_trainer.rules.game import Game
from ddz_trainer.storage.records import read_record
from ddz_trainer.storage.store import Store

# The version is in the key, so that a later format is left alone.
_PREFIX, _TOTALS, _RESET_KEY = "game.2.", "totals.1.", "totals-reset.1"
PREFIXES = ("game.", "totals.", "totals-reset.")
GUIDED_SEED = "first-90010"
"""The short path's deal, which a beginner is likely to win whatever they bid."""


class SavedGame(NamedTuple):
    id: str
    level: int
    seed: str
    style: str
    redeals: int
    bids: str
    plays: str
    time: float = 0.0
    """0 for a game that is among the `_Totals`, if it is over."""
    payouts: tuple[int, ...] = ()
    """Once it is over."""

    @classmethod
    def of(cls, id: str, level: int, game: Game) -> "SavedGame":
        moves = str(game.auction), " ".join(map(str, game.plays))
        payouts = tuple(map(game.payout, PLAYERS)) if game.is_over else ()
        return cls(
            id, level, game.seed, game.auction.style, game.redeals, *moves, time.time(), payouts
        )

    def game(self) -> Game:
        game = Game(self.seed, Auction.parse(self.bids, Style(self.style)), self.redeals)
        for play in self.plays.split():
            game = game.play(Play.parse(play))
        return game

    @property
    def deal(self) -> tuple[str, int]:
        """What fixes the cards."""
        return self.seed, self.redeals

    @property
    def is_guided(self) -> bool:
        """Its cards were chosen, so it is in no total and says nothing of the player."""
        return self.seed == GUIDED_SEED

    @property
    def standing(self) -> tuple[float, ...]:
        """The greatest counts: the first to finish, or else the furthest."""
        if self.payouts:
            return 1, -self.time
        return 0, self.redeals, len(self.bids.split()), len(self.plays.split()), -self.time


class _Totals(NamedTuple):
    """Of games that were not kept."""

    payouts: tuple[int, ...]
    games: int


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store, self._writer = store, secrets.token_hex(4)

    def all(self) -> dict[str, SavedGame]:
        """By id, the latest first. Damaged records are left alone, and left out."""
        found = filter(None, map(_read, self._store.under(_PREFIX).values()))
        best = {each.id: each for each in sorted(found, key=lambda each: each.standing)}
        return {each.id: each for each in sorted(best.values(), key=lambda each: -each.time)}

    @property
    def is_unreadable(self) -> bool:
        """Whether there are games, but none that can be read."""
        return bool(self._store.under("game.")) and not self.all()

    def first_finishes(self) -> dict[tuple[str, int], SavedGame]:
        """By deal. Only these count, since the end of a game shows every hand."""
        ended = (record for record in self.all().values() if record.payouts)
        return {each.deal: each for each in sorted(ended, key=lambda r: (-r.time, r.id))}

    def keep(self, record: SavedGame) -> SavedGame:
        """Gives it as stored: a replay ends after the first game, whatever the clock says."""
        if record.payouts and (first := self.first_finishes().get(record.deal)):
            record = record._replace(time=max(record.time, first.time + 0.001))
        own = f"{_PREFIX}{record.id}.{self._writer}"
        others = self._store.under(f"{_PREFIX}{record.id}.")
        self._store.write(own, json.dumps(record._asdict()))
        for key, text in others.items() if record.payouts else ():
            if key != own and (other := _read(text)) and not other.payouts:
                self._store.write(key, "")
        return record

    def take_in(self, others: "SavedGames") -> int:
        """Counts the games that are new, or further on. One that either has reset stays reset."""
        own, taken = self.all(), 0
        for record in others.all().values():
            if record.id in own and own[record.id].seed != record.seed:
                record = record._replace(id=f"{record.id}-{record.seed}")
            if record.id not in own or own[record.id].standing < record.standing:
                key = f"{_PREFIX}{record.id}.{self._writer}"
                self._store.write(key, json.dumps(record._asdict()))
                taken += 1
        for key in others._store.under(_TOTALS).keys() - self._store.under(_TOTALS).keys():
            self._store.write(key, others._store.read(key))
            taken += 1
        gone = [*self._store.read(_RESET_KEY).split(), *others._store.read(_RESET_KEY).split()]
        self._store.write(_RESET_KEY, " ".join(dict.fromkeys(gone)))
        return taken

    def totals(self) -> tuple[list[int], int]:
        """Each player's, and of how many games, since the last reset."""
        gone = set(self._store.read(_RESET_KEY).split())
        kept = (text for key, text in self._store.under(_TOTALS).items() if key not in gone)
        earlier = filter(None, (read_record(_Totals, text) for text in kept))
        ended = (r for r in self.first_finishes().values() if r.time and r.id not in gone)
        sums = [each for each in earlier if len(each.payouts) == len(PLAYERS)]
        sums += [_Totals(record.payouts, 1) for record in ended if not record.is_guided]
        payouts = [sum(each.payouts[player] for each in sums) for player in PLAYERS]
        return payouts, sum(each.games for each in sums)

    def reset_totals(self) -> None:
        ended = (record.id for record in self.all().values() if record.payouts)
        self._store.write(_RESET_KEY, " ".join(["reset", *ended, *self._store.under(_TOTALS)]))


@lru_cache(maxsize=8192)
def _read(text: str) -> SavedGame | None:
    record = read_record(SavedGame, text)
    is_sound = record and record.level in LEVELS and len(record.payouts) in (0, len(PLAYERS))
    return record if is_sound else None
