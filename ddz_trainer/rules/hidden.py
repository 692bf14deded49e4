"""An endgame as the landlord sees it: which cards are out, and how many each peasant holds."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from ddz_trainer.rules.cards import Cards, copies_in_deck
from ddz_trainer.rules.errors import IllegalPlayError, PositionError, UnreadableError
from ddz_trainer.rules.plays import Play, as_play
from ddz_trainer.rules.position import Position
from ddz_trainer.rules.seats import Seat
from ddz_trainer.rules.tricks import open_plays, to_beat, trick_fault
from ddz_trainer.text import Later, brief
from ddz_trainer.text.names import cards_name, rank_plural, seat_name


@dataclass(frozen=True, slots=True, repr=False)
class HiddenPosition(Position):
    """A peasant may make any play from the unseen cards that they have enough cards for.

    The peasants' `hands` are only stand-ins of the right sizes: the lowest cards go to the first.
    """

    is_hidden: ClassVar[bool] = True

    def __post_init__(self) -> None:
        counts = [len(hand) for hand in self.hands[1:]]
        object.__setattr__(self, "hands", (self.hands[0], *_shared(self.unseen, counts)))

    @classmethod
    def of(cls, position: Position) -> HiddenPosition:
        return cls(position.hands, position.turn, position.last, position.variation)

    @property
    def unseen(self) -> Cards:
        return Cards(sum(hand.packed for hand in self.hands[1:]))

    @property
    def hand(self) -> Cards:
        """The cards that the seat in turn may play from."""
        return self.unseen if self.turn else self.hands[Seat.L]

    def possible_plays(self, seat: Seat) -> tuple[Play, ...]:
        plays = self.variation.plays_in(self.unseen if seat else self.hands[seat])
        return tuple(play for play in plays if len(play.cards) <= len(self.hands[seat]))

    def legal_plays(self) -> tuple[Play, ...]:
        return () if self.winner else open_plays(self.possible_plays(self.turn), self.last)

    def fault(self, play: Play | str | int) -> IllegalPlayError | None:
        if self.turn is Seat.L or self.winner:
            return Position.fault(self, play)
        try:
            play = as_play(play)
        except IllegalPlayError as fault:
            return fault
        if lacking := play.cards - self.unseen:
            return IllegalPlayError(
                "rules.hidden.not_out", cards=Later(cards_name, str(lacking), "a")
            )
        if len(play.cards) > (count := len(self.hands[self.turn])):
            who = seat_name(self.turn.name, len(self.hands))
            return IllegalPlayError("rules.hidden.too_few", seat=who, count=count)
        return self.variation.fault(play) or trick_fault(play, self.last, Cards())

    def after(self, play: Play | str | int) -> HiddenPosition:
        if fault := self.fault(play := as_play(play)):
            raise fault
        counts, (own, *_), seat = [len(hand) for hand in self.hands], self.hands, self.turn
        counts[seat] -= len(play.cards)
        own, unseen = (own, self.unseen - play.cards) if seat else (own - play.cards, self.unseen)
        following = seat.next(len(counts))
        last = to_beat(self.last, seat, play, following)
        return HiddenPosition((own, *_shared(unseen, counts[1:])), following, last, self.variation)

    @property
    def layout_count(self) -> int:
        """The ways to share the unseen cards, each card counted as distinct."""
        return math.comb(len(self.unseen), len(self.hands[Seat.P1]))

    def laid_out(self, first: Cards) -> Position:
        """With all hands open, if the first peasant holds these."""
        hands = (self.hands[Seat.L], first, self.unseen - first)[: len(self.hands)]
        return Position(hands, self.turn, self.last, self.variation)

    def layouts(self) -> Iterator[tuple[Position, int]]:
        """Each that differs in its ranks, with how many of `layout_count` it stands for."""
        unseen = self.unseen

        def shares(ranks: list[int], wanted: int, left: int) -> Iterator[tuple[int, int]]:
            if not wanted:
                yield 0, 1
            elif wanted <= left:
                copies = unseen.count(ranks[0])
                for taken in range(min(copies, wanted), -1, -1):
                    for packed, ways in shares(ranks[1:], wanted - taken, left - copies):
                        yield packed + (taken << 4 * ranks[0]), ways * math.comb(copies, taken)

        for packed, ways in shares(unseen.ranks(), len(self.hands[Seat.P1]), len(unseen)):
            yield self.laid_out(Cards(packed)), ways

    def _written_hands(self) -> str:
        counts = (f"?{len(hand)}" for hand in self.hands[1:])
        return f"{'/'.join([str(self.hands[Seat.L]), *counts])} unseen={self.unseen}"


def _shared(unseen: Cards, counts: list[int]) -> tuple[Cards, ...]:
    first = Cards(sum(1 << 4 * rank for rank in list(unseen)[: counts[0]]))
    return (first, Cards(unseen.packed - first.packed))[: len(counts)]


def hidden_hands(parts: list[str], unseen: str | None) -> tuple[Cards, ...]:
    """From the text of each hand, and of the option `unseen`."""
    if "?" in parts[0]:
        raise PositionError("rules.hidden.landlord")
    counts = [_count_in(part) for part in parts[1:]]
    if unseen is None:
        raise PositionError("rules.hidden.no_unseen")
    own, pool = _cards(parts[0], is_unseen=False), _cards(unseen, is_unseen=True)
    if sum(counts) != len(pool):
        raise PositionError("rules.hidden.sum", wanted=sum(counts), count=len(pool))
    for rank in own.ranks():
        if own.count(rank) + pool.count(rank) > (most := copies_in_deck(rank)):
            name = Later(rank_plural, str(Cards.of([rank])))
            found = {"held": own.count(rank), "unseen": pool.count(rank), "most": most}
            raise PositionError("rules.hidden.twice", ranks=name, **found)
    return (own, *_shared(pool, counts))


def _count_in(part: str) -> int:
    if "?" not in part:
        raise PositionError("rules.hidden.both")
    if not (found := re.fullmatch(r"\?\s*([0-9]{1,2})", part.strip(" \t\r\n+,;&"))):
        raise PositionError("rules.hidden.form", text=brief(part))
    return int(found[1])


def _cards(text: str, is_unseen: bool) -> Cards:
    try:
        return Cards.parse(text)
    except UnreadableError as cause:
        if is_unseen:
            raise UnreadableError("rules.hidden.bad_unseen", cause=cause) from None
        raise UnreadableError(
            "rules.position.bad_hand", seat=seat_name("L", 3), cause=cause
        ) from None
