"""A rule of thumb for bidding: weigh the plays that a hand needs against its ways to the lead."""

from typing import NamedTuple

from ddz_trainer.rules import Cards, fewest_plays
from ddz_trainer.rules.cards import JOKERS, TWO

STRONG, WEAK = 1, 5
"""A gap of at most STRONG is worth a bid, and one of at least WEAK is not."""


class Valuation(NamedTuple):
    plays: int
    winners: int
    """One for each 2 and joker, and one more for the rocket; two for any other bomb."""

    @classmethod
    def of(cls, hand: Cards) -> "Valuation":
        high = sum(rank >= TWO for rank in hand)
        bombs = sum(rank < TWO for rank in hand.ranks(at_least=4))
        return cls(fewest_plays(hand), high + 2 * bombs + (JOKERS in hand))

    @property
    def gap(self) -> int:
        """Each winner pays for two plays: itself, and the lead that it wins."""
        return self.plays - 2 * self.winners
