"""Small changes to a position, and whether they turn a play's verdict.

An idea is told only if undoing it, by one such change to its own cards, lets the losing play win
or makes the winning play lose.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ddz_trainer.coach.budget import Allowance, remembered
from ddz_trainer.coach.holdings import enemies
from ddz_trainer.rules import (
    DECK,
    MAX_HAND,
    RANKS,
    AnyPosition,
    Cards,
    Move,
    Play,
    Position,
    Rank,
    Seat,
    Shape,
)
from ddz_trainer.rules.cards import ACE, JOKERS, TWO
from ddz_trainer.solver import Solver

_OPEN_NODES, _HIDDEN_NODES = 30_000, 1_500
_MOST_CHANGED = 2
"""Cards, unless they are all of one rank."""


class Change(NamedTuple):
    """To one seat's hand or, if that is hidden, to the unseen cards."""

    seat: Seat
    gone: Cards
    come: Cards
    play: Play | None = None
    """What the play that is being tried becomes, if the cards are its own."""

    def made_in(self, position: AnyPosition) -> AnyPosition | None:
        """None if no game could reach the result."""
        seat, gone, come, _ = self
        count = position.counts[seat] - len(gone) + len(come)
        if gone not in position.pool(seat) or come not in DECK - position.cards_in_view():
            return None
        if not 0 < count <= MAX_HAND:
            return None
        if isinstance(position, Position):
            hands = position.hands
            hand = hands[seat] - gone + come
            return replace(position, hands=(*hands[:seat], hand, *hands[seat + 1 :]))
        counts = (*position.counts[:seat], count, *position.counts[seat + 1 :])
        if seat == position.seat:
            return replace(position, counts=counts, hand=position.hand - gone + come)
        unseen, known = position.unseen - gone + come, position.landlords - gone
        view = replace(position, counts=counts, unseen=unseen, landlords=known, history=None)
        return replace(view, excluded=frozenset()) if len(known) <= counts[Seat.L] else None


class Experiment(NamedTuple):
    """With the change, the play has the other verdict."""

    change: Change
    play: Play


@remembered(1024)
def verdict_with(solver: Solver, changed: AnyPosition, play: Play) -> bool | None:
    """None if the play can no longer be made, or its verdict is too costly."""
    if changed.fault(play) is None:
        nodes = _HIDDEN_NODES if changed.is_hidden else _OPEN_NODES
        with Allowance(nodes, changed.is_hidden).spent_by(solver):
            return solver.wins(changed, play)
    return None


class Changes:
    """Those that leave the play that is being tried as it is. The smallest come first."""

    def __init__(self, position: AnyPosition, play: Play) -> None:
        self._position, self._play = position, play
        self._spare = DECK - position.cards_in_view()

    def lowered(self, move: Move, under: Play) -> Iterator[Change]:
        """The move no longer beats the other: it is of a lower rank, or it is parted."""
        if move.play.kind == under.kind:
            yield from self._shifted(move, range(min(under.rank, move.play.rank - 1), -1, -1))
        yield from self.parted(move)

    def raised(self, move: Move, over: Play) -> Iterator[Change]:
        if move.play.kind == over.kind:
            yield from self._shifted(move, range(max(over.rank, move.play.rank) + 1, len(RANKS)))

    def outgrown(self, reply: Play) -> Iterator[Change]:
        """The play itself is just high enough that the reply does not beat it."""
        play, seat = self._play, self._position.turn
        for rank in range(reply.rank, len(RANKS)) if reply.kind == play.kind else ():
            body = _at_rank(play, rank)
            if (
                body
                and play.length == 1
                and self._is_free(seat, body)
                and not play.kickers.count(rank)
            ):
                yield Change(seat, play.body, body, Play.of(body + play.kickers))
                return

    def parted(self, move: Move) -> Iterator[Change]:
        """One of its cards is of a near rank, and a lower one if that can be."""
        body, held = move.play.body, self._held(move.seat)
        rank = max(body)
        extra = held.count(rank) - body.count(rank) + 1
        near = sorted(RANKS[: TWO + 1], key=lambda other: (other > rank, abs(other - rank)))
        free = (other for other in near if self._is_free(move.seat, _set(other, extra)))
        if len(body) > 1 and extra > 0 and (other := next(free, None)) is not None:
            yield Change(move.seat, _set(rank, extra), _set(other, extra))

    def without(self, move: Move) -> Iterator[Change]:
        if move.play.cards in self._held(move.seat) and len(move.play.body.ranks()) == 1:
            yield Change(move.seat, move.play.body, Cards())

    def burdened(self, seat: Seat) -> Iterator[Change]:
        """The seat has one more low card."""
        free = (_set(rank, 1) for rank in RANKS if self._is_free(seat, _set(rank, 1)))
        if card := next(free, None):
            yield Change(seat, Cards(), card)

    def armed(self, against: Move) -> Iterator[Change]:
        """An enemy has a new play that beats this one, in place of their nearest loose cards."""
        found = [
            change
            for enemy in enemies(self._position, against.seat)
            for change in self._arming(enemy, against.play)
        ]
        yield from sorted(found, key=lambda change: len(change.come))

    def _arming(self, seat: Seat, play: Play) -> Iterator[Change]:
        pool = self._position.pool(seat)
        for rank in range(play.rank + 1, len(RANKS)):
            body = _at_rank(play, rank)
            if body is None or (body in pool and not play.kickers):
                continue
            rest, come = pool - body - (JOKERS if JOKERS in pool else Cards()), body - pool
            if play.shape is Shape.TRIO_PAIR and rest and not rest.ranks(at_least=2):
                come += _set(min(rest), 1)
                rest -= _set(min(rest), 1)
            loose = sorted(rest, key=lambda each: (rest.count(each), abs(each - rank)))
            is_short = len(pool) < len(play.cards)
            gone = Cards() if is_short else Cards.of(loose[: len(come)])
            if 0 < len(come) <= _MOST_CHANGED and come in self._spare:
                yield Change(seat, gone, come)
            elif is_short and not come:
                yield from self.burdened(seat)

    def _shifted(self, move: Move, ranks: Iterable[Rank]) -> Iterator[Change]:
        """To the nearest of the ranks where its cards stand alone, or else where they fit."""
        play, held, found = move.play, self._held(move.seat), []
        if play.shape is Shape.ROCKET or play.body not in held:
            return
        for rank in ranks:
            if (body := _at_rank(play, rank)) is None:
                continue
            gone, come = play.body - body, body - play.body
            if play.length == 1:  # All of the rank, or the same play could still be made.
                gone = _set(play.rank, held.count(play.rank))
                come = _set(rank, len(gone))
            if come in self._spare and (play.length == 1 or len(come) <= _MOST_CHANGED):
                found.append(Change(move.seat, gone, come))
        yield from sorted(found, key=lambda each: not self._is_free(move.seat, each.come))[:1]

    def _held(self, seat: Seat) -> Cards:
        position = self._position
        return position.hand - self._play.cards if seat == position.turn else position.pool(seat)

    def _is_free(self, seat: Seat, cards: Cards) -> bool:
        return cards in self._spare and not any(map(self._held(seat).count, cards.ranks()))


def _set(rank: Rank, count: int) -> Cards:
    return Cards(count << 4 * rank)


def _at_rank(play: Play, rank: Rank) -> Cards | None:
    """The play's body, starting at another rank."""
    highest = ACE if play.length > 1 else RANKS[-1] if len(play.body) == 1 else TWO
    is_possible = rank + play.length - 1 <= highest
    return Cards(play.body.packed >> 4 * play.rank << 4 * rank) if is_possible else None
