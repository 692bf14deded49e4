"""One game between processes. The referee alone has all the cards."""

import hashlib
import threading
from contextlib import ExitStack
from typing import NamedTuple

from ddz_trainer.players.bot import Bot
from ddz_trainer.players.player import PlayerError, after_move, moved, refused
from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.rules.game import Game
from ddz_trainer.tournament.entries import Entry, printable
from ddz_trainer.tournament.games import Fixture, Forfeit, PlayedGame, imposed
from ddz_trainer.tournament.processes import Fault, Remote, Seats

STAND_IN = 3
"""The level that bids for a player with no `bid`, and plays on after a forfeit."""
LONGEST_CAUSE = 400
_ONE_NETWORK = threading.Lock()


class _Seated(NamedTuple):
    remote: Remote
    bids: bool


class Referee:
    def __init__(self, fixture: Fixture, entries: dict[str, Entry], seats: Seats) -> None:
        self._fixture, self._entries, self._seats = fixture, entries, seats
        self._seated: dict[int, _Seated] = {}
        self._forfeits: dict[str, Forfeit] = {}
        self._leaving = ExitStack()

    def play(self) -> PlayedGame:
        fixture, game = self._fixture, self._fixture.start()
        with self._leaving:
            while not game.is_over:
                game = imposed(game) if game.turn is None else self._turn(game, game.turn)
        bids, plays = str(game.auction) * game.shows_bids, " ".join(map(str, game.plays))
        forfeits = tuple(self._forfeits.values())
        return PlayedGame(fixture, bids, plays, game.payout(fixture.seat), forfeits)

    def _turn(self, game: Game, player: int) -> Game:
        name = self._fixture.names[player]
        try:
            if name not in self._forfeits and (following := self._asked(game, player, name)):
                return following
        except Fault as fault:
            cause, trace = printable(fault.cause), fault.reply.get("traceback", "")
            cause = cause if len(cause) <= LONGEST_CAUSE else f"{cause[:LONGEST_CAUSE]}…"
            self._forfeits[name] = Forfeit(name, fault.kind, cause, trace, str(game))
        with _ONE_NETWORK:
            return moved(game, Bot(STAND_IN, self._seed(player)))

    def _asked(self, game: Game, player: int, name: str) -> Game | None:
        """None if the player leaves its bid to the stand-in."""
        entry, hand = self._entries[name], game.hand(player)
        if player not in self._seated:
            seat = self._seats.seat(entry, self._seed(player))
            self._seated[player] = _Seated(*self._leaving.enter_context(seat))
        (remote, bids), seconds = self._seated[player], self._seats.seconds_for(entry)
        if game.landlord is not None:
            auction = game.auction if game.shows_bids else None
            latest = game.plays[-len(PLAYERS) :]
            reply = remote.ask("choose", seconds, hand, game.kitty, latest, auction)
        elif bids:
            reply = remote.ask("bid", seconds, hand, game.auction)
        else:
            return None
        try:
            if "refusal" in reply:
                raise refused(game, name, reply["shown"], reply["refusal"])
            return after_move(game, name, reply["move"])
        except PlayerError as error:
            raise Fault("illegal", str(error)) from None

    def _seed(self, player: int) -> int:
        """The same for whoever has this seat of this deal. It does not give the cards away."""
        facts = f"{self._fixture.seed}/{self._fixture.deal}/{player}"
        return int.from_bytes(hashlib.sha256(facts.encode()).digest()[:4])
