"""All of a game that comes before the first play: who has which cards, and the bidding."""

from __future__ import annotations

import random
import re
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import NamedTuple

from ddz_trainer.drawing import DECK, Face, dress
from ddz_trainer.rules.arguments import as_text
from ddz_trainer.rules.bidding import PLAYERS, Auction, as_auction
from ddz_trainer.rules.cards import HAND_SIZE, KITTY_SIZE, LETTERS, Cards
from ddz_trainer.rules.errors import RulesError
from ddz_trainer.rules.position import Position
from ddz_trainer.rules.seats import Seat
from ddz_trainer.text import InputError

MOST_SEED_CHARACTERS = 40


def as_seed(value: object, most: int | None = MOST_SEED_CHARACTERS) -> str:
    seed = as_text(value, "seed", "seed")
    if most and len(seed) > most:
        raise InputError("game.bad_seed", limit=most)
    if re.search(r"[\ud800-\udfff]", seed):
        raise InputError("game.broken_seed")
    return seed


def shuffled(seed: str, redeals: int = 0) -> tuple[list[Face], int]:
    """The deck, and the player who bids first."""
    # Only `random()` is promised to give the same numbers in every version of Python.
    rng = random.Random(f"{seed}/{redeals}")
    return sorted(DECK, key=lambda _: rng.random()), int(rng.random() * len(PLAYERS))


def cards_of(faces: Iterable[Face]) -> Cards:
    return Cards.of(LETTERS.index(face[0]) for face in faces)


class Dealt(NamedTuple):
    """Cards that were dealt by hand, and so have no seed."""

    hands: tuple[Cards, ...]
    kitty: Cards
    first_bidder: int

    @classmethod
    def of(cls, deck: list[Face], first_bidder: int) -> Dealt:
        hands = tuple(cards_of(deck[HAND_SIZE * player :][:HAND_SIZE]) for player in PLAYERS)
        return cls(hands, cards_of(deck[-KITTY_SIZE:]), first_bidder)


@dataclass(frozen=True, repr=False)
class Deal:
    """The seed fixes the cards and who bids first."""

    seed: str
    auction: Auction = field(default_factory=Auction)
    redeals: int = 0
    """How many deals of this seed were passed out."""
    _: KW_ONLY
    dealt: Dealt | None = None
    shows_kitty: bool = True
    """False if its record had none. Three of the landlord's cards then stand in for the kitty."""
    shows_bids: bool = field(default=True, compare=False)
    """False if its record had no winning bid. The lowest then stands in."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", as_seed(self.seed))
        object.__setattr__(self, "auction", as_auction(self.auction))

    @cached_property
    def _shuffle(self) -> tuple[list[Face], int]:
        if self.dealt:
            hands, kitty, first_bidder = self.dealt
            return list(dress("".join(map(str, [*hands, kitty])))), first_bidder
        return shuffled(self.seed, self.redeals)

    @property
    def kitty_faces(self) -> tuple[Face, ...]:
        return tuple(sorted(self._shuffle[0][-KITTY_SIZE:], key=DECK.index))

    @property
    def kitty(self) -> Cards:
        """The three cards that go to the landlord."""
        return cards_of(self.kitty_faces)

    def dealt_faces(self, player: int) -> tuple[Face, ...]:
        """The player's cards before any play, with the kitty once they have won it."""
        faces = self._shuffle[0][HAND_SIZE * player :][:HAND_SIZE]
        return tuple(
            sorted([*faces, *self.kitty_faces * (player == self.landlord)], key=DECK.index)
        )

    def dealt_hand(self, player: int) -> Cards:
        """Without the kitty."""
        return cards_of(self._shuffle[0][HAND_SIZE * player :][:HAND_SIZE])

    def known_hand(self, player: int) -> Cards:
        """As dealt, but with the kitty if nobody knows which cards that was."""
        return self.dealt_hand(player) if self.shows_kitty else cards_of(self.dealt_faces(player))

    def bidder(self, place: int) -> int:
        """The player who has this place in the auction."""
        return (self._shuffle[1] + place) % len(PLAYERS)

    @cached_property
    def landlord(self) -> int | None:
        """The player who has won the auction, or None."""
        return None if self.auction.landlord is None else self.bidder(self.auction.landlord)

    def seat_of(self, player: int) -> Seat:
        return Seat((player - (self.landlord or 0)) % len(PLAYERS))

    def player_at(self, seat: Seat) -> int:
        return ((self.landlord or 0) + seat) % len(PLAYERS)

    def opening(self) -> Position:
        """Before the landlord's first lead."""
        if self.landlord is None:
            raise RulesError("game.no_landlord")
        return Position(tuple(cards_of(self.dealt_faces(self.player_at(seat))) for seat in Seat))
