"""Computer players against each other, on deals played once from each side.

python -m benchmarks.bots FIRST SECOND [DEALS] [--seed S] [--bidding] [--processes N]

A player is a level from 1 to 6, `rlcard` for RLCard's rule agent (the `benchmark` extra), or the
folder of another checkout, built in place, for its level 6. With `--bidding`, each deal is bid and
played with the first player in each seat against two of the second, and points are counted.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from typing import Any

from ddz_trainer.game import Auction, Bid, Bot, Game, Player, RLCardPlayer, View, play_match
from ddz_trainer.players.player import moved
from ddz_trainer.rules import Cards, Play
from ddz_trainer.rules.bidding import PLAYERS

_OTHER_CHECKOUT = """
import sys, time
from ddz_trainer.game import Bot
for line in sys.stdin:
    seed, hand, kitty, *moves = line.split()
    bot, started = Bot(6, seed), time.process_time()
    move = bot.bid(hand, moves) if kitty == "-" else bot.choose(hand, kitty, moves)
    print(move, time.process_time() - started, flush=True)
"""


@cache
def _process(folder: str) -> subprocess.Popen[str]:
    command, environment = (
        [sys.executable, "-c", _OTHER_CHECKOUT],
        os.environ | {"PYTHONPATH": folder},
    )
    return subprocess.Popen(command, stdin=-1, stdout=-1, text=True, cwd=folder, env=environment)


class Checkout:
    """Level 6 of another version. `seconds` has its CPU time for each play that was a choice."""

    def __init__(self, folder: str, seed: str) -> None:
        self._folder, self._seed, self.seconds = folder, seed or "-", list[float]()

    def _ask(self, *words: object) -> tuple[str, float]:
        process = _process(self._folder)
        assert process.stdout
        print(self._seed, *words, file=process.stdin, flush=True)
        move, seconds = process.stdout.readline().split()
        return move, float(seconds)

    def choose(self, hand: Cards, kitty: Cards, history: Sequence[Play]) -> Play | str:
        if len(legal := View.of(hand, kitty, history).legal_plays()) == 1:
            return legal[0]
        move, seconds = self._ask(hand, kitty, *history)
        self.seconds.append(seconds)
        return move

    def bid(self, hand: Cards, auction: Auction) -> str:
        return self._ask(hand, "-", *auction.bids)[0]


@cache
def _rule_agent() -> Any:
    from rlcard import models

    return models.load("doudizhu-rule-v1").agents[0]


class NeverBids(RLCardPlayer):
    def bid(self, hand: Cards, auction: object) -> Bid:
        return Bid.PASS


def seeded_rlcard(seed: str) -> Player:
    agent = _rule_agent()
    sys.modules["numpy"].random.seed(int.from_bytes(seed.encode()) % 2**32)
    return NeverBids(agent)


def player(name: str, seed: str) -> Player:
    if name.isdecimal():
        return Bot(int(name), seed)
    return seeded_rlcard(seed) if name == "rlcard" else Checkout(name, seed)


def points(first: str, second: str, seed: str) -> tuple[float, list[float], list[float]]:
    """The first's mean over the three seats, and each player's times for a play."""
    ours, theirs, total, seconds = player(first, seed), player(second, seed), 0, []
    for seat in PLAYERS:
        game = Game(seed)
        while not game.is_over:
            if game.turn is None:
                game = game.redealt()
                continue
            is_choice = game.landlord is not None and len(game.position.legal_plays()) > 1
            is_ours, started = game.turn == seat, time.process_time()
            game = moved(game, ours if is_ours else theirs)
            seconds += [time.process_time() - started] * (is_ours and is_choice)
        total += game.payout(seat)
    return total / len(PLAYERS), seconds, getattr(theirs, "seconds", [])


def slow(seconds: Sequence[float]) -> str:
    return f"{statistics.quantiles(seconds, n=20)[-1] * 1000:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2)
    parser.add_argument("deals", nargs="?", type=int, default=500)
    parser.add_argument("--seed", default="match")
    parser.add_argument("--bidding", action="store_true")
    parser.add_argument("--processes", type=int)
    given = parser.parse_args()
    (first, second), deals, seed = given.players, given.deals, given.seed
    if given.bidding:
        with ProcessPoolExecutor(given.processes) as pool:
            seeds = [f"{seed}{number}" for number in range(deals)]
            means, ours, theirs = zip(*pool.map(partial(points, first, second), seeds), strict=True)
        margin = 1.96 * statistics.stdev(means) / deals**0.5
        print(f"{first} gains {statistics.fmean(means):+.2f} ± {margin:.2f} points in a game")
        for name, times in (first, ours), (second, theirs):
            if seconds := [each for some in times for each in some]:
                print(f"{name}: 95th percentile {slow(seconds)} a play")
        return
    entrants = partial(player, first), partial(player, second)
    result = play_match(*entrants, deals, seed=seed, processes=given.processes)
    print(
        f"{first} against {second}, {result.games} games:",
        f"{result.share:.1%} ± {result.margin:.1%}",
        f"(landlord {result.as_landlord:.0%}, peasants {result.as_peasants:.0%});",
        f"95th percentile {slow(result.seconds)} a play",
    )


if __name__ == "__main__":
    main()
