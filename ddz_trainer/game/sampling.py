"""Guesses at the hidden hands, and the play that wins in most of them."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ddz_trainer.game.view import View
from ddz_trainer.rules import Cards, Play, Position, Seat, Shape
from ddz_trainer.rules.cards import TWO
from ddz_trainer.solver import OutOfTimeError, Solver

_DRAWS_PER_GUESS = 4
_MOST_CANDIDATES = 6
_NODES_PER_GUESS = 12_000
_WORTH_A_LOOK = 2.5
# To be chosen, a play that looks one lead worse must win in this share more of the guesses.
_TRUST = 0.08


class Reach(NamedTuple):
    """Counted in cards and nodes, not in time, so that a play is the same on any machine."""

    cards: int
    """The most cards, in all three hands, at which it starts to guess."""
    guesses: int
    exact_from: int
    """In each guess, play goes by rule of thumb until so few cards are left, and is then solved."""


def guesses(view: View, rng: random.Random, count: int) -> Iterator[Position]:
    """Deals of the unseen cards, each the best fit with the play so far out of a few drawn."""
    first, second = (seat for seat in Seat if seat != view.seat)
    known = view.landlords if first is Seat.L else Cards()
    pool = list(view.unseen - known)

    def draw() -> tuple[Cards, ...]:
        hands = [view.hand] * len(Seat)
        hands[first] = Cards.of([*known, *rng.sample(pool, view.counts[first] - len(known))])
        hands[second] = view.unseen - hands[first]
        return tuple(hands)

    clues = list(_clues(view))
    for _ in range(count):
        draws = (draw() for _ in range(_DRAWS_PER_GUESS if clues else 1))
        yield Position(min(draws, key=lambda hands: _misfit(hands, clues)), view.seat, view.last)


_Clue = tuple[Seat, int, range]
"""The seat probably holds no set of exactly so many cards in these ranks."""


def _clues(view: View) -> Iterator[_Clue]:
    for (seat, play), faced in view.turns:
        if seat == view.seat:
            continue
        if play.shape is Shape.TRIO_SINGLE:
            yield seat, 1, range(min(play.kickers))
        if (
            faced
            and faced.seat.side is not seat.side
            and faced.play.shape in (Shape.SINGLE, Shape.PAIR)
        ):
            # With a loose card that fitted, they would not have passed or gone higher.
            limit = TWO if play.is_pass else min(play.rank, TWO)
            yield seat, len(faced.play.cards), range(faced.play.rank + 1, limit)


def _misfit(hands: tuple[Cards, ...], clues: list[_Clue]) -> int:
    return sum(
        any(hands[seat].count(rank) == width for rank in ranks) for seat, width, ranks in clues
    )


def best_by_solver(
    view: View, costs: dict[Play, float], reach: Reach, solver: Solver, rng: random.Random
) -> Play:
    """Of the plays that look best, the one that wins most guesses; judgement settles ties."""
    by_idea: dict[object, list[Play]] = {}
    for play in costs:
        by_idea.setdefault((play.kind, play.rank), []).append(play)
    ideas = [play for plays in by_idea.values() for play in plays[:2]]
    least = min(costs.values())
    near = sorted(
        (play for play in ideas if costs[play] < least + _WORTH_A_LOOK), key=costs.__getitem__
    )
    wins = {play: 0 for place, play in enumerate(near) if place < _MOST_CANDIDATES or play.is_pass}
    for position in guesses(view, rng, reach.guesses) if len(wins) > 1 else ():
        with suppress(OutOfTimeError), solver.limit(nodes=_NODES_PER_GUESS):
            winners = {
                play: solver.likely_winner(position.after(play), reach.exact_from) for play in wins
            }
            for play, winner in winners.items():
                wins[play] += winner is view.seat.side
    return max(wins, key=lambda play: wins[play] / reach.guesses - _TRUST * (costs[play] - least))
