"""Points a game, with intervals. The deal is the unit, since its games share their luck."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from ddz_trainer.tournament.games import GAMES_IN_DEAL, PlayedGame

# Student's t for a 95% interval, by degrees of freedom.
_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


class Mean(NamedTuple):
    points: float
    margin: float
    """Half the width of the 95% interval."""

    @classmethod
    def of(cls, by_deal: Sequence[float]) -> "Mean":
        deals = len(by_deal)
        t = _T[deals - 2] if deals - 2 < len(_T) else 1.96 + 2.4 / (deals - 2)
        # Even if all deals ended alike, up to 3 in that many might have ended a point otherwise.
        margin = max(t * statistics.stdev(by_deal) / math.sqrt(deals), 3 / deals)
        return cls(statistics.fmean(by_deal), margin)

    @property
    def is_clear(self) -> bool:
        return abs(self.points) > self.margin

    def __str__(self) -> str:
        return f"{self.points:+z.2f} ± {self.margin:.2f}"


class Standing(NamedTuple):
    """Without a `rank`, or anyone to count against, it has no figures but its games."""

    rank: int | None
    name: str
    games: int
    forfeits: int
    points: float | None = None
    """For a game, on average."""
    margin: float | None = None
    wins: float | None = None
    """The share of its games in which it gained points."""
    lead: Mean | None = None
    """Over the next, deal by deal."""


class Scores:
    """One who was withdrawn, or forfeited most of its games, counts for and against nobody."""

    def __init__(
        self, names: Sequence[str], deals: int, games: Sequence[PlayedGame], out: Collection[str]
    ) -> None:
        self._names = names
        self._games = Counter(name for game in games for name in set(game.names))
        self._forfeits = Counter(each.player for game in games for each in game.forfeits)
        self._ranked = [
            name
            for name in names
            if name not in out and 2 * self._forfeits[name] <= self._games[name]
        ]
        self._sums = defaultdict[tuple[str, str], list[int]](lambda: [0] * deals)
        self._wins, ranked = Counter[str](), set(self._ranked)
        for game in games:
            pair = game.fixture.alone, game.fixture.other
            for name, other in (pair, pair[::-1]) if ranked.issuperset(pair) else ():
                self._sums[name, other][game.fixture.deal - 1] += game.points(name)
                self._wins[name] += game.points(name) > 0

    def _by_deal(self, name: str, others: Sequence[str]) -> list[float]:
        sums = zip(*(self._sums[name, other] for other in others if other != name), strict=True)
        return [sum(each) / (len(each) * GAMES_IN_DEAL) for each in sums]

    def cross(self) -> dict[tuple[str, str], Mean]:
        return {(name, other): Mean.of(self._by_deal(name, [other])) for name, other in self._sums}

    def standings(self) -> tuple[Standing, ...]:
        plain = {n: Standing(None, n, self._games[n], self._forfeits[n]) for n in self._names}
        unranked = [each for name, each in plain.items() if name not in self._ranked]
        if len(self._ranked) < 2:
            return *(plain[name]._replace(rank=1) for name in self._ranked), *unranked
        by_deal = {name: self._by_deal(name, self._ranked) for name in self._ranked}
        totals = {name: round(math.fsum(each), 6) for name, each in by_deal.items()}
        order = sorted(totals, key=lambda name: -totals[name])
        leads = {
            name: Mean.of([a - b for a, b in zip(by_deal[name], by_deal[behind], strict=True)])
            for name, behind in pairwise(order)
        }

        def standing(name: str) -> Standing:
            points, margin = Mean.of(by_deal[name])
            counted = len(by_deal[name]) * (len(order) - 1) * GAMES_IN_DEAL
            return plain[name]._replace(
                rank=1 + sum(total > totals[name] for total in totals.values()),
                points=points,
                margin=margin,
                wins=self._wins[name] / counted,
                lead=leads.get(name),
            )

        return *map(standing, order), *unranked
