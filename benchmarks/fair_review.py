"""Whether the review's chances come true, and whether its loss tells better players from worse.

python -m benchmarks.fair_review [GAMES] [SEED] [--fit]

The player under review is of level 1, 3 and 6 in turn, against two of level 3, 4 or 5. In every
fourth game they bid 3 whatever they hold. `--fit` prints new weights for `game/estimate.py`.
"""

import math
import multiprocessing
import statistics
import sys
import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ddz_trainer import Solver
from ddz_trainer.game import Bot, Game
from ddz_trainer.game.estimate import WEIGHTS, HandAppraisal, Sample
from ddz_trainer.game.fair import FairReview
from ddz_trainer.game.players import moved

LEVELS = 1, 3, 6


class Reviewed(NamedTuple):
    level: int
    is_won: bool
    turns: list[Sample]
    bid: Sample | None
    """If the player was the landlord."""
    loss: float
    mistakes: int
    first_seconds: float
    seconds: float


def played(seed: str, number: int) -> Game:
    game = Game(f"{seed}{number}")
    own, others = Bot(LEVELS[number % 3], game.seed), Bot(3 + number // 3 % 3, game.seed)
    while not game.is_over:
        if game.turn is None:
            game = game.redealt()
        elif game.turn == 0 and game.landlord is None and number % 4 == 0:
            game = game.bid(3)
        else:
            game = moved(game, others if game.turn else own)
    return game


def reviewed(seed: str, number: int) -> Reviewed:
    game, solver, started = played(seed, number), Solver(), time.process_time()
    (bid := HandAppraisal(game.dealt_hand(0))).run(solver)
    first, review = time.process_time(), FairReview(game, 0)
    review.run(solver)
    return Reviewed(
        LEVELS[number % 3],
        game.payout(0) > 0,
        [each.samples[game.plays[turn]] for turn, each in review.turns.items()],
        bid.sample if game.landlord == 0 else None,
        review.loss,
        sum(map(review.is_mistake, review.turns)),
        first - started,
        time.process_time() - first,
    )


def fitted(cases: Sequence[tuple[Sample, bool]]) -> list[float]:
    """Logistic regression, one weight at a time by Newton's method."""
    weights, rows = list(WEIGHTS), [(sample.terms, is_won) for sample, is_won in cases]
    for place in [*range(len(weights))] * 150:
        slope = curve = 0.0
        for terms, is_won in rows:
            chance = 1 / (1 + math.exp(-sum(w * t for w, t in zip(weights, terms, strict=True))))
            slope += (is_won - chance) * terms[place]
            curve += chance * (1 - chance) * terms[place] ** 2
        weights[place] += slope / curve
    return [round(weight, 2) for weight in weights]


def print_fifths(name: str, cases: Sequence[tuple[Sample, bool]]) -> None:
    for fifth in range(5):
        if some := [(s.chance, won) for s, won in cases if int(s.chance * 5) == fifth]:
            said, won = (statistics.fmean(column) for column in zip(*some, strict=True))
            print(f"{name}, fifth {fifth + 1}: {len(some)} said {said:.0%}, won {won:.0%}")


def main(games: str = "300", seed: str = "unseen", fit: str = "") -> None:
    with multiprocessing.Pool() as pool:
        results = pool.map(partial(reviewed, seed), range(int(games)), chunksize=3)
    turns = [(sample, each.is_won) for each in results for sample in each.turns]
    print_fifths("Turns", turns)
    print_fifths("Bids", [(each.bid, each.is_won) for each in results if each.bid])
    for level in LEVELS:
        own = [each for each in results if each.level == level]
        losses = [100 * each.loss for each in own]
        margin = 1.96 * statistics.stdev(losses) / math.sqrt(len(losses))
        print(
            f"Level {level}: loses {statistics.fmean(losses):.0f} ± {margin:.0f} points a game,",
            f"in {statistics.fmean(each.mistakes for each in own):.1f} mistakes",
        )
    for name in "first_seconds", "seconds":
        high = statistics.quantiles([getattr(each, name) for each in results], n=20)[-1]
        print(f"{name}: 95th percentile {high:.1f}")
    if fit:
        print("WEIGHTS =", tuple(fitted(turns)))


if __name__ == "__main__":
    main(*sys.argv[1:])
