"""The ways that the unseen cards can lie, weighed by how well they fit the game so far."""

import math
import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from ddz_trainer.players.engine.chances import UNIT, Dice, decay
from ddz_trainer.players.evaluator import Estimate, Evaluator, engine, tables
from ddz_trainer.rules import Cards, Position, Seat, View
from ddz_trainer.rules.bidding import PLAYERS, Bid
from ddz_trainer.rules.cards import count_of_parts, parts_of
from ddz_trainer.rules.layouts import laid_out

# So many layouts are weighed: all if there are no more, or else a sample. While the hands are
# long, the plays say little of them, and a small sample does.
_MOST_WEIGHED, _EARLY_SAMPLE, EARLY_CARDS = 600, 150, 40
# A sample's weights are evened out until they are worth so many equal ones.
_LEAST_WORTH = 24
# A layout this much less likely than the best keeps a weight, but is not looked at again.
_NEGLIGIBLE = 1e-3
# How closely others are taken to bid for the most points, and the share of bids that are whims.
_BID_SHARPNESS, _WHIMS = 2, 0.2


class Effort(NamedTuple):
    """So many times the usual samples and trials, with other dice, to check a judgement."""

    times: int = 1
    seed: int = 0


USUAL = Effort()


class Layouts(NamedTuple):
    view: View
    weights: dict[int, float]
    """By the packed hand of the last of the other seats, the likeliest first. None is 0."""

    def drawn(self, count: int) -> list[int]:
        """So many of those hands, each as often as its weight asks."""
        drawn, total = list[int](), 0.5
        for hand, weight in self.weights.items():
            total += weight * count
            drawn += [hand] * (int(total) - len(drawn))
        return drawn

    def likeliest(self, count: int) -> list[Position]:
        return [laid_out(self.view, Cards(hand)) for hand in islice(self.weights, count)]


def likely_layouts(view: View, evaluator: Evaluator, effort: Effort = USUAL) -> Layouts:
    """The others are taken to play much as the evaluator would, but any play is possible."""
    weights, is_sample = _ways(view, effort)
    if view.history:
        _fit(view, weights, evaluator)
    while is_sample and _worth(weights.values()) < _LEAST_WORTH < len(weights) / 2:
        # Unlike a power, a root is exact on every host.
        weights = {hand: math.sqrt(w * math.sqrt(w)) for hand, w in weights.items()}
    return _ranked(view, weights)


def plain_layouts(view: View, effort: Effort = USUAL) -> Layouts:
    """By the count alone."""
    return _ranked(view, _ways(view, effort)[0])


def _ways(view: View, effort: Effort) -> tuple[dict[int, float], bool]:
    """How often each hand is dealt, and whether that is only in a sample."""
    seat, is_early = view.others[-1], sum(view.counts) > EARLY_CARDS
    pool, size = view.pool(seat), view.counts[seat]
    is_sample = count_of_parts(pool.packed, size) > _MOST_WEIGHED * effort.times
    if is_sample:
        count = (_EARLY_SAMPLE if is_early else _MOST_WEIGHED) * effort.times
        ways = dict(Counter(islice(_dealt(view, effort.seed), count)))
    else:
        ways = {hand.packed: count for hand, count in parts_of(pool, size)}
    excluded = {hand.packed for hand in view.excluded}
    return {hand: float(count) for hand, count in ways.items() if hand not in excluded}, is_sample


def _ranked(view: View, weights: dict[int, float]) -> Layouts:
    total, ranked = math.fsum(weights.values()), sorted(weights.items(), key=lambda each: -each[1])
    return Layouts(view, {hand: weight / total for hand, weight in ranked})


def _worth(weights: Collection[float]) -> float:
    total = math.fsum(weights)
    return 1 / math.fsum(weight / total * weight / total for weight in weights)


def some_layouts(view: View, count: int) -> list[Position]:
    """That in which each other seat holds the highest cards, and then some at random."""
    seat = view.others[-1]
    pool, size = list(view.pool(seat)), view.counts[seat]
    hands = [
        Cards.of(pool[:size]),
        Cards.of(pool[-size:]),
        *map(Cards, islice(_dealt(view), count)),
    ]
    return [
        laid_out(view, hand) for hand in dict.fromkeys(hands[:count]) if hand not in view.excluded
    ]


def _dealt(view: View, seed: int = 0) -> Iterator[int]:
    """Hands for the last of the other seats, without end. A view always gets the same ones."""
    seat = view.others[-1]
    facts = f"{view.hand} {view.unseen} {view.counts}"
    dice: Dice = engine().Dice(zlib.crc32(facts.encode(), seed))
    cards, size, below = [1 << 4 * rank for rank in view.pool(seat)], view.counts[seat], dice.below
    while pool := cards.copy():
        yield sum([pool.pop(below(left)) for left in range(len(pool), len(pool) - size, -1)])


def _fit(view: View, weights: dict[int, float], evaluator: Evaluator) -> None:
    """From the latest play back to the auction, since the latest tell most."""
    assert view.history
    before = [each.copied() for each in tables(view)]
    unseen, last = view.unseen.packed, view.others[-1]
    played, likelihood = dict.fromkeys(view.seats, 0), evaluator.lookahead.likelihood

    def held(seat: Seat, hand: int) -> int:
        return played[seat] + (hand if seat == last else unseen - hand)

    def likely() -> list[int]:
        floor = max(weights.values()) * _NEGLIGIBLE
        return [hand for hand, weight in weights.items() if weight >= floor]

    def weigh(fits: dict[int, float]) -> None:
        worst, best = min(fits.values()), max(fits.values())
        for hand in weights:
            weights[hand] *= fits.get(hand, worst) / best

    for at, (seat, play) in reversed([*zip(before, view.history.moves, strict=False)]):
        played[seat] += (cards := play.cards.packed)
        if seat != view.seat:
            weigh({hand: likelihood(at, held(seat, hand), cards) for hand in likely()})
    kitty, _, auction = view.history
    for earlier, place, bid in auction.steps if auction else ():
        assert auction and auction.landlord is not None
        if (seat := Seat((place - auction.landlord) % len(PLAYERS))) != view.seat:
            dealt = {h: Cards(held(seat, h) - (0 if seat else kitty.packed)) for h in likely()}
            weigh({h: _likelihood(bid, evaluator.bids(dealt[h], earlier)) for h in dealt})


def _likelihood(bid: Bid, estimates: dict[Bid, Estimate]) -> float:
    most = max(each.points for each in estimates.values())
    appeal = {
        b: decay(int((most - e.points) * UNIT) * _BID_SHARPNESS) for b, e in estimates.items()
    }
    return (1 - _WHIMS) * appeal[bid] / sum(appeal.values()) + _WHIMS / len(appeal)
