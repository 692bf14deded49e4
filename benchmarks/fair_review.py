"""Whether the review's chances come true, whether it finds a blunder, and what it costs.

python -m benchmarks.fair_review [--games 300] [--forced 3000] [--seed unseen] [--processes 1]

Three players of level 6 bid and play each game once, in the two styles of bidding by turns. Each of
them is reviewed. If there is room for it, a blunder is then planted in the last 20 cards, and its
player is reviewed. `--forced` more deals, which the first bidder must take among players
of level 5, check the chance as landlord of hands that nobody would bid on.
"""

import argparse
import multiprocessing
import random
import statistics
import time
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ddz_trainer import Play, Solver
from ddz_trainer.coach.bid_review import bids_of
from ddz_trainer.game import Auction, Bot, Game, review
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.players.layouts import some_layouts
from ddz_trainer.players.player import self_played
from ddz_trainer.rules.bidding import PLAYERS, Style

# With open hands, a clear blunder wins in fewer layouts than the play made, by this share of all.
LAST_CARDS, LAYOUTS, CLEAR = 20, 24, 0.4
Forecast = tuple[float, bool]
"""A chance, and whether the game was then won."""


class Result(NamedTuple):
    plays: list[Forecast]
    bids: list[Forecast]
    verdicts: list[str]
    seconds: list[float]
    is_blunder_first: bool | None


def finished(game: Game, level: int = 6) -> Game:
    return self_played(game, Bot(level, game.seed))


def blunders(game: Game) -> Iterator[tuple[int, Play]]:
    """By exact search of layouts that are dealt evenly. The evaluator has no part in it."""
    solver = Solver(None)
    for turn in range(len(game.plays)):
        view = game.view(turn)
        if sum(view.counts) <= LAST_CARDS and len(plays := view.legal_plays()) > 1:
            winning = [solver.winning_plays(each) for each in some_layouts(view, LAYOUTS)]
            share = {play: statistics.fmean(play in each for each in winning) for play in plays}
            yield from ((turn, p) for p in plays if share[p] <= share[game.plays[turn]] - CLEAR)


def is_blunder_first(game: Game) -> bool | None:
    """None if the game has no room for one."""
    if not (found := list(blunders(game))):
        return None
    turn, blunder = random.Random(game.seed).choice(found)
    spoilt = review(finished(game.rewound(turn).play(blunder)), game.rewound(turn).turn or 0)
    return [each.turn for each in spoilt.costliest[:1]] == [turn + 1]


def result(seed: str, number: int) -> Result:
    game = finished(Game(f"{seed} {number}", Auction(list(Style)[number % len(Style)])))
    turns, seconds = [], []
    for player in PLAYERS:
        started = time.process_time()
        turns += [(player, turn) for turn in review(game, player).turns]
        seconds.append(time.process_time() - started)
    is_won = [game.payout(each) > 0 for each in PLAYERS]
    return Result(
        [(turn.chance, is_won[player]) for player, turn in turns],
        [(bid.estimates[bid.made].chance, is_won[p]) for p in PLAYERS for bid in bids_of(game, p)],
        [turn.verdict for _, turn in turns if turn.verdict != "forced"],
        seconds,
        is_blunder_first(game),
    )


def forced_bid(seed: str, number: int) -> Forecast:
    game = finished(Game(f"{seed} forced {number}").bid(3), level=5)
    landlord = game.bidder(0)
    return shipped().as_landlord(game.dealt_hand(landlord)), game.payout(landlord) > 0


def print_fifths(name: str, games: list[list[Forecast]]) -> None:
    """The margin, at 95%, allows for the forecasts of one game sharing its result."""
    for fifth in range(5):
        parts = [[(c, won) for c, won in game if min(int(c * 5), 4) == fifth] for game in games]
        if some := [forecast for part in parts for forecast in part]:
            said, won = (statistics.fmean(column) for column in zip(*some, strict=True))
            errors = (sum(is_won - c - (won - said) for c, is_won in part) for part in parts)
            margin = 1.96 * sum(error**2 for error in errors) ** 0.5 / len(some)
            print(f"{name}, fifth {fifth + 1}: {len(some)} said {said:.1%},", end=" ")
            print(f"won {won:.1%} ± {margin:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 300, "forced": 3000, "seed": "unseen", "processes": 1}.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    given = parser.parse_args()
    with multiprocessing.Pool(given.processes) as pool:
        results = pool.map(partial(result, given.seed), range(given.games), chunksize=1)
        forced = pool.map(partial(forced_bid, given.seed), range(given.forced))
    print_fifths("Plays", [each.plays for each in results])
    print_fifths("Bids", [each.bids for each in results])
    print_fifths("As landlord", [[each] for each in forced])
    planted = [each.is_blunder_first for each in results if each.is_blunder_first is not None]
    print(f"Planted blunders: {sum(planted)} of {len(planted)} are ranked first")
    verdicts = [verdict for each in results for verdict in each.verdicts]
    flagged = sum(verdict not in ("sound", "bad_luck") for verdict in verdicts)
    print(f"Level 6: {flagged} of {len(verdicts)} plays with a choice are flagged")
    seconds = sorted(taken for each in results for taken in each.seconds)
    median, high = (seconds[int(share * len(seconds))] for share in (0.5, 0.95))
    print(f"A review: {median:.2f} s of CPU at the median, {high:.2f} s at the 95th percentile")


if __name__ == "__main__":
    main()
