"""Choosing deals in which the learner's decisions matter, in each of the three roles."""

import secrets
from datetime import date
from itertools import cycle, islice, product

from ddz_trainer.challenge.code import DIGITS, USUAL_DEALS, USUAL_LEVEL, Challenge, digest
from ddz_trainer.challenge.computer import advanced, played_out
from ddz_trainer.challenge.lines import LEARNER
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.rules import Seat
from ddz_trainer.rules.game import Game

_CAREFUL, _CARELESS = 5, 1
# Outside these chances for the landlord, the cards mostly decide, and playing out wastes time.
_OPEN = (0.3, 0.75)
# Past so many, any deal will do, so that choosing always ends.
_MOST_TRIED = 1000


class Chooser:
    """It works a deal at a time, and counts no time, so a name gives one challenge on any host."""

    def __init__(self, name: str, level: int = USUAL_LEVEL, deals: int = USUAL_DEALS) -> None:
        self.challenge, self.deals = Challenge(name, level, ()), deals
        peasants = (Seat.P1, Seat.P2) if int(digest(name), 16) % 2 else (Seat.P2, Seat.P1)
        self._roles = list(islice(cycle((Seat.L, *peasants)), deals))
        self._picks = enumerate(map("".join, product(DIGITS, repeat=2)))

    @classmethod
    def of_day(cls, day: date) -> "Chooser":
        return cls(f"{day:%Y%m%d}")

    @classmethod
    def fresh(cls, level: int, deals: int) -> "Chooser":
        return cls("".join(secrets.choice(DIGITS) for _ in range(7)), level, deals)

    @property
    def is_done(self) -> bool:
        return not self._roles

    def try_next(self) -> None:
        tried, pick = next(self._picks)
        longer = self.challenge._replace(picks=(*self.challenge.picks, pick))
        game = _bid_out(Game(longer.seeds[-1]))
        role = game.seat_of(LEARNER) if tried < _MOST_TRIED else self._roles[0]
        if role in self._roles and (tried >= _MOST_TRIED or _turns_on_the_learner(game)):
            self._roles.remove(role)
            self.challenge = longer

    def finish(self) -> Challenge:
        while not self.is_done:
            self.try_next()
        return self.challenge


def _bid_out(game: Game) -> Game:
    while game.landlord is None:
        game = advanced(game)
    return game


def _turns_on_the_learner(game: Game) -> bool:
    """Careful play from their seat wins it, and careless play loses it."""
    if game.redeals or _can_be_passed_out(game.restarted()):
        return False
    chance = next(iter(shipped().plays(game.view()).values())).chance
    return (
        _OPEN[0] <= chance <= _OPEN[1]
        and played_out(game, _CAREFUL).payout(LEARNER) > 0
        and played_out(game, _CARELESS).payout(LEARNER) < 0
    )


def _can_be_passed_out(game: Game) -> bool:
    """A pass would then swap the chosen cards for others."""
    while game.turn is not None and not game.auction.base and not game.redeals:
        game = game.bid("pass") if game.turn == LEARNER else advanced(game)
    return not game.auction.base
