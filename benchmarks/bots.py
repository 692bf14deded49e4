"""Computer players against each other, on deals played once from each side.

python -m benchmarks.bots FIRST SECOND [DEALS] [SEED]

A player is a level from 1 to 6, or `rlcard` for RLCard's rule agent (the `benchmark` extra).
There is no bidding: the landlord is whoever the shuffle has bid first.
"""

import math
import multiprocessing
import statistics
import sys
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from ddz_trainer.game import Bot, Game
from ddz_trainer.rules import Play, Side
from ddz_trainer.rules.bidding import Bid

Player = Callable[[Game], Play]


@cache
def _rule_agent() -> Any:
    from rlcard import models

    return models.load("doudizhu-rule-v1").agents[0]


def _rlcard_play(game: Game) -> Play:
    """Gives the agent what RLCard's own environment would. Its notation is ours."""
    position = game.position
    observation = {
        "trace": [(int(seat), str(play)) for seat, play in game.moves],
        "current_hand": str(position.hand),
        "actions": [str(play) for play in position.legal_plays()],
        "landlord": 0,
        "self": int(position.turn),
    }
    return Play.parse(str(_rule_agent().step({"raw_obs": observation})))


def player(name: str, seed: str) -> Player:
    if name == "rlcard":
        _rule_agent()
        sys.modules["numpy"].random.seed(int.from_bytes(seed.encode()) % 2**32)
        return _rlcard_play
    bot = Bot(int(name), seed)
    return lambda game: bot.choose(game.position.hand, game.kitty, game.plays)


def duplicate(first: str, second: str, seed: str) -> tuple[list[bool], list[float]]:
    """Whether the first player won as landlord and as the peasants, and its thinking times."""
    wins, seconds = [], []
    for side in Side:
        ours, theirs, game = player(first, seed), player(second, seed), Game(seed).bid(Bid.THREE)
        while not game.is_over:
            is_ours, started = game.position.turn.side is side, time.process_time()
            has_choice = len(game.position.legal_plays()) > 1
            game = game.play((ours if is_ours else theirs)(game))
            seconds += [time.process_time() - started] * (is_ours and has_choice)
        wins.append(game.position.winner is side)
    return wins, seconds


def main(first: str, second: str, deals: str = "500", seed: str = "match") -> None:
    seeds = [f"{seed}{number}" for number in range(int(deals))]
    with multiprocessing.Pool() as pool:
        results = pool.map(partial(duplicate, first, second), seeds, chunksize=5)
    shares = [statistics.mean(wins) for wins, _ in results]
    margin = 1.96 * statistics.stdev(shares) / math.sqrt(len(shares))
    landlord, peasants = (statistics.mean(wins[side] for wins, _ in results) for side in (0, 1))
    high = statistics.quantiles([each for _, seconds in results for each in seconds], n=20)[-1]
    print(
        f"{first} against {second}, {2 * len(seeds)} games:",
        f"{statistics.mean(shares):.1%} ± {margin:.1%}",
        f"(landlord {landlord:.0%}, peasants {peasants:.0%});",
        f"95th percentile {high * 1000:.0f} ms a play",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
