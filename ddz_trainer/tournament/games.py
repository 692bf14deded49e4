"""A tournament's games: who sits where, and what came of it."""

from dataclasses import replace
from typing import NamedTuple

from ddz_trainer.rules import Play
from ddz_trainer.rules.bidding import PLAYERS, Auction
from ddz_trainer.rules.deal import Dealt, shuffled
from ddz_trainer.rules.game import Game

GAMES_IN_DEAL = 2 * len(PLAYERS)
"""For two players: each is alone in each seat."""
LEAST_PENALTY = 6
"""What a landlord loses on the highest bid."""


class Fixture(NamedTuple):
    seed: str
    deal: int
    alone: str
    seat: int
    """Of the one who is `alone`. The `other` has the two that are left."""
    other: str

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.alone if player == self.seat else self.other for player in PLAYERS)

    def start(self) -> Game:
        return Game("", dealt=Dealt.of(*shuffled(f"{self.seed}/{self.deal}")))


class Forfeit(NamedTuple):
    player: str
    kind: str
    """`error`, `illegal`, `time` or `exit`."""
    cause: str
    traceback: str
    record: str
    """As the game stood."""
    number: int = 0
    """Of the game."""

    @property
    def game(self) -> Game:
        return Game.parse(self.record)


class PlayedGame(NamedTuple):
    """Its moves are kept as text, since a class plays games by the hundred thousand."""

    fixture: Fixture
    bids: str
    """Empty if all passed."""
    plays: str
    payout: int
    """To the one who is alone."""
    forfeits: tuple[Forfeit, ...]
    number: int = 0
    """From 1, in the order of the tournament."""

    def numbered(self, number: int) -> "PlayedGame":
        forfeits = tuple(each._replace(number=number) for each in self.forfeits)
        return self._replace(number=number, forfeits=forfeits)

    @property
    def names(self) -> tuple[str, ...]:
        """Of players 0, 1 and 2."""
        return self.fixture.names

    @property
    def game(self) -> Game:
        start = self.fixture.start()
        start = replace(start, auction=Auction.parse(self.bids)) if self.bids else imposed(start)
        return replace(start, plays=tuple(map(Play.parse, self.plays.split())))

    def is_forfeited_by(self, name: str) -> bool:
        return any(each.player == name for each in self.forfeits)

    def points(self, name: str) -> int:
        """A forfeit never scores better than the game would have."""
        if self.is_forfeited_by(name):
            return -max(abs(self.payout), LEAST_PENALTY)
        return self.payout if name == self.fixture.alone else -self.payout


def imposed(game: Game) -> Game:
    """After three passes the first bidder is landlord for 1. A new deal would not be everyone's."""
    return Game("", Auction.parse("1 pass pass"), dealt=game.dealt, shows_bids=False)
