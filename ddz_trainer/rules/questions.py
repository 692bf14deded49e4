"""Puzzles with one answer: what to play or bid, what is still out, and what a seat may hold.

Each is written as the hand, `ask=`, and all that its player has seen of the game:

    3348TJJKA2 ask=play kitty=59Q bids=1-pass-2 plays=56789-pass-pass-44
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from ddz_trainer.drawing import Row, diagram
from ddz_trainer.drawing.figure import MARKS
from ddz_trainer.rules.bidding import PLAYERS, Auction, Bid, Style
from ddz_trainer.rules.cards import HAND_SIZE, KITTY_SIZE, LETTERS, Cards, Rank, copies_in_deck
from ddz_trainer.rules.errors import RulesError
from ddz_trainer.rules.notation import tidied
from ddz_trainer.rules.plays import Play
from ddz_trainer.rules.position import AnyPosition, Position, as_position
from ddz_trainer.rules.seats import SEATS, Seat
from ddz_trainer.rules.view import History, View
from ddz_trainer.text import brief, commas, say

LIKELIHOODS = ("yes", "likely", "unlikely", "no")
_OPTIONS = ("ask", "kitty", "style", "bids", "plays")
_TOP_CHOICES = 5


@dataclass(frozen=True, repr=False)
class Question:
    hand: Cards
    is_hidden: ClassVar[bool] = True

    @property
    def options(self) -> tuple[str, ...]:
        """Every answer that can be given."""
        raise NotImplementedError

    def rows(self) -> list[Row]:
        """Its picture, with the hand at the bottom."""
        raise NotImplementedError

    def _written(self) -> dict[str, object]:
        raise NotImplementedError

    def __str__(self) -> str:
        given = (f"{name}={each}" for name, each in self._written().items() if str(each))
        return " ".join([str(self.hand), *given])

    def __repr__(self) -> str:
        return f"<Question {self}>"

    def _repr_svg_(self) -> str:
        return diagram(self.rows(), str(self))


@dataclass(frozen=True, repr=False)
class BestBid(Question):
    auction: Auction

    @property
    def options(self) -> tuple[str, ...]:
        return self.auction.legal_bids()

    def rows(self) -> list[Row]:
        said = commas(bid for _, bid in self.auction.spoken)
        before = say("questions.bids_before", bids=said) if said else say("questions.first_to_bid")
        return [Row(before, ""), Row(say("table.your_hand"), str(self.hand))]

    def _written(self) -> dict[str, object]:
        is_unclear = self.auction.style is Style.ROB and Bid.CALL not in self.auction.bids
        return {"ask": "bid", "style": Style.ROB * is_unclear, "bids": _joined(self.auction.bids)}


@dataclass(frozen=True, repr=False)
class InPlay(Question):
    """It is asked of the seat whose turn it is after these plays."""

    past: History

    @cached_property
    def view(self) -> View:
        return View.in_game(self.hand, self.past)

    @property
    def _ask(self) -> str:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        return [*self._rounds(), *self.view.rows()]

    def _rounds(self) -> list[Row]:
        """What each seat has played, in order, with a dash for a pass."""
        marks = str.maketrans(MARKS)
        plays = [play.letters.translate(marks) or "–" for play in self.past.plays]
        made = ((seat.title(len(SEATS)), commas(plays[seat :: len(SEATS)])) for seat in SEATS)
        return [Row(say("questions.played", seat=who, plays=all), "") for who, all in made if all]

    def _written(self) -> dict[str, object]:
        kitty, plays, auction = self.past
        bids = _joined(auction.bids if auction else ())
        return {"ask": self._ask, "kitty": kitty, "bids": bids, "plays": _joined(plays)}


@dataclass(frozen=True, repr=False)
class BestPlay(InPlay):
    _ask = "play"

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, self.view.legal_plays()))


@dataclass(frozen=True, repr=False)
class Counting(InPlay):
    """What is out is the answer, and so is not shown."""

    def rows(self) -> list[Row]:
        return [*self._rounds(), Row(say("table.your_hand"), str(self.hand))]


@dataclass(frozen=True, repr=False)
class HowMany(Counting):
    rank: Rank

    @property
    def _ask(self) -> str:
        return f"count:{LETTERS[self.rank]}"

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, range(copies_in_deck(self.rank) + 1)))


@dataclass(frozen=True, repr=False)
class Highest(Counting):
    _ask = "highest"

    @property
    def options(self) -> tuple[str, ...]:
        """The top few ranks that the hand leaves possible, and as many more as the answer needs."""
        ranks = [r for r in reversed(range(len(LETTERS))) if self.hand.count(r) < copies_in_deck(r)]
        last = max(ranks.index(max(self.view.unseen)) + 2, _TOP_CHOICES)
        return tuple(LETTERS[rank] for rank in ranks[:last][-_TOP_CHOICES:])


@dataclass(frozen=True, repr=False)
class Holds(InPlay):
    """Whether the seat now holds a higher play of this shape. Bombs do not count."""

    seat: Seat
    play: Play

    @property
    def _ask(self) -> str:
        return f"beats:{self.seat.name}:{self.play}"

    @property
    def options(self) -> tuple[str, ...]:
        return LIKELIHOODS


Posed = AnyPosition | Question
"""What a puzzle sets: a position to play out, or a question."""


def _joined(items: Iterable[object]) -> str:
    return "-".join(map(str, items))


def read_posed(text: str) -> Posed:
    return read_question(text) if re.search(r"(?i)\bask\s*=", text) else Position.parse(text)


def as_posed(given: Posed | str) -> Posed:
    if isinstance(given, str):
        return read_posed(given)
    return given if isinstance(given, Question) else as_position(given)


def read_question(text: str) -> Question:
    """Refuses what no game could have come to."""
    cards, *named = re.split(r"(?a)\b([A-Za-z]+)\s*=", tidied(text))
    options = dict.fromkeys(_OPTIONS, "")
    for name, value in zip(named[::2], named[1::2], strict=True):
        if options.get(name.lower(), "known"):
            raise RulesError("questions.bad.option", name=brief(name), names=commas(_OPTIONS))
        options[name.lower()] = value.strip()
    hand, style = Cards.parse(cards), options["style"].lower()
    if style not in ("", *Style):
        raise RulesError("cli.choice", text=brief(style), choices=commas(Style))
    auction = Auction.parse(" ".join(_items(options["bids"])), style or None)
    ask = [word.strip() for word in options["ask"].lower().split(":")]
    if ask == ["bid"]:
        if len(hand) != HAND_SIZE or auction.turn is None or options["plays"] or options["kitty"]:
            raise RulesError("questions.bad.bid", count=HAND_SIZE)
        return BestBid(hand, auction)
    if auction.bids and auction.landlord is None:
        raise RulesError("questions.bad.auction")
    kitty = Cards.parse(options["kitty"]) if options["kitty"] else Cards()
    if len(kitty) not in (0, KITTY_SIZE):
        raise RulesError("game.kitty_size", count=len(kitty))
    plays = tuple(map(Play.parse, _items(options["plays"])))
    question = _in_play(ask, hand, History(kitty, plays, auction if auction.bids else None))
    if question.view.seat == getattr(question, "seat", None):
        raise RulesError("questions.bad.own_seat")
    return question


def _items(text: str) -> list[str]:
    return re.findall(r"[^-\s,;、]+", text)


def _in_play(ask: list[str], hand: Cards, past: History) -> InPlay:
    match ask:
        case ["play"]:
            return BestPlay(hand, past)
        case ["highest"]:
            return Highest(hand, past)
        case ["count", card] if len(cards := Cards.parse(card)) == 1:
            return HowMany(hand, past, max(cards))
        case ["beats", seat, cards_] if seat.upper() in Seat.__members__:
            if not ((play := Play.parse(cards_)).is_pass or play.is_bomb):
                return Holds(hand, past, Seat[seat.upper()], play)
    raise RulesError("questions.bad.ask", text=brief(":".join(ask)))


def bids_by_seat(auction: Auction) -> dict[Seat, str]:
    """Each seat's last word in an auction that has its landlord."""
    assert auction.landlord is not None
    return {SEATS[(place - auction.landlord) % len(PLAYERS)]: bid for place, bid in auction.spoken}
