"""How many deals a tournament needs to put levels 3, 4 and 5 in order.

python -m benchmarks.tournament [DEALS] [--seed S] [--processes N]

One long tournament is played, and shorter ones are drawn from its games at random. On the same
deals, the 18 games of a deal are drawn together. On independent deals, each is drawn by itself.
"""

import argparse
import random
import statistics
import time
from collections.abc import Sequence

from ddz_trainer.game import tournament
from ddz_trainer.tournament.standings import Mean

NAMES = "5", "4", "3"
SIZES, DRAWS = (5, 10, 20, 30, 50, 75, 100, 150, 200, 300), 2000
Points = tuple[int, ...]
"""For each of `NAMES`."""


def summed(games: Sequence[Points]) -> Points:
    return tuple(map(sum, zip(*games, strict=True)))


def share_in_order(pools: Sequence[Sequence[Points]], deals: int, rng: random.Random) -> float:
    """Of tournaments that draw so many from each pool."""
    totals = (summed([summed(rng.choices(p, k=deals)) for p in pools]) for _ in range(DRAWS))
    return statistics.fmean(first > second > third for first, second, third in totals)


def coverage(by_deal: Sequence[Points], deals: int, rng: random.Random) -> float:
    """How often a player's interval holds its mean in the long tournament."""
    hits = []
    for sums in zip(*by_deal, strict=True):
        points = [each / 12 for each in sums]  # A player is in 12 of a deal's games.
        means = (Mean.of(rng.choices(points, k=deals)) for _ in range(DRAWS // 2))
        truth = statistics.fmean(points)
        hits += [abs(each.points - truth) <= each.margin for each in means]
    return statistics.fmean(hits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", nargs="?", type=int, default=1000)
    parser.add_argument("--seed", default="unseen")
    parser.add_argument("--processes", type=int)
    given, started, rng = parser.parse_args(), time.monotonic(), random.Random(1)
    levels = {name: int(name) for name in NAMES}
    result = tournament(levels, given.deals, seed=given.seed, processes=given.processes)
    print(f"{len(result.games):,} games in {time.monotonic() - started:.0f} s")
    for each in result.standings:
        print(f"level {each.name}: {each.points:+.2f} ± {each.margin:.2f}, lead {each.lead}")
    by_seating: dict[tuple[str, ...], list[Points]] = {}
    for game in result.games:
        points = tuple(game.points(name) if name in game.names else 0 for name in NAMES)
        by_seating.setdefault(game.names, []).append(points)
    pools = list(by_seating.values())
    by_deal = [summed(games) for games in zip(*pools, strict=True)]
    print("deals, games, in order on the same deals, on independent deals, intervals that hold")
    for deals in SIZES:
        same, apart = (share_in_order(each, deals, rng) for each in ([by_deal], pools))
        held = coverage(by_deal, deals, rng)
        print(f"{deals:5} {deals * len(pools):6} {same:6.1%} {apart:6.1%} {held:6.1%}", flush=True)


if __name__ == "__main__":
    main()
