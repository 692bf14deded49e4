"""A hand split against what the other side holds: into a sure run, or weak and strong plays.

A run is a whole hand as plays of which no enemy can beat any but the last.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ddz_trainer.coach.holdings import is_unbeatable, safe_plays
from ddz_trainer.rules import (
    MAX_HAND,
    AnyPosition,
    Cards,
    Play,
    Seat,
    Variation,
    split_into,
)
from ddz_trainer.rules.fewest import IMPOSSIBLE, Splitter

Run = tuple[Play, ...]


class Tally(NamedTuple):
    weak: tuple[Play, ...]
    """Those that the other side can beat."""
    strong: tuple[Play, ...]


def tally(position: AnyPosition, seat: Seat, cards: Cards | None = None) -> Tally:
    """The split with the fewest weak plays, of the seat's hand or some `cards` of it."""
    cards, splitter = position.pool(seat) if cards is None else cards, _by_strength(position, seat)
    split = next(splitter.splits(cards, splitter.cost(cards)))
    strong = tuple(play for play in split if is_unbeatable(position, seat, play))
    return Tally(tuple(play for play in split if play not in strong), strong)


@lru_cache(maxsize=32)
def _by_strength(position: AnyPosition, seat: Seat) -> Splitter:
    """One weak play costs more than any number of strong ones."""
    strong = set(safe_plays(position, seat))
    return Splitter(position.plays_of(seat), lambda play: 1 if play in strong else MAX_HAND + 1)


def safe_split(position: AnyPosition, seat: Seat, to_beat: Play | None = None) -> Run | None:
    """The shortest run that the seat is known to have, if it were on lead or had this to beat."""
    if not position.knows(seat):
        return None
    return shortest_run(
        position.pool(seat), position.variation, safe_plays(position, seat), to_beat
    )


def run_out(position: AnyPosition) -> Run | None:
    """The shortest run that the seat in turn can start now."""
    return safe_split(position, position.turn, position.last.play if position.last else None)


def _frames(
    hand: Cards, variation: Variation, safe: Run, to_beat: Play | None
) -> Iterator[tuple[Run, Cards, Play]]:
    """Ways to start and to end, each with the cards between, which must go in safe plays."""
    plays = variation.plays_in(hand)
    for whole in plays:
        if whole.cards.packed == hand.packed and (to_beat is None or whole.beats(to_beat)):
            yield (), Cards(), whole
            return
    openers = [play for play in safe if to_beat is None or play.beats(to_beat)]
    if not openers:
        return
    uncovered = set(hand).difference(*(play.cards for play in safe))
    for last in (play for play in plays if uncovered.issubset(play.cards)):
        rest = hand - last.cards
        if to_beat is None:
            yield (), rest, last
        else:
            yield from (((p,), rest - p.cards, last) for p in openers if p.cards in rest)


@lru_cache(maxsize=8192)
def shortest_run(hand: Cards, variation: Variation, safe: Run, to_beat: Play | None) -> Run | None:
    """Of which all plays but the last are among the `safe`."""
    if not (frames := list(_frames(hand, variation, safe, to_beat))):
        return None
    count = Splitter(safe).cost
    start, middle, last = min(frames, key=lambda frame: len(frame[0]) + count(frame[1]))
    if count(middle) >= IMPOSSIBLE:
        return None
    return (*start, *(split_into(middle, safe) or ()), last)
