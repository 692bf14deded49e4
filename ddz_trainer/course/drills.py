"""Exercises dealt afresh, without end."""

import random
from collections.abc import Callable
from contextlib import suppress

from ddz_trainer.course.card_exercises import Beat, Build
from ddz_trainer.course.choice_exercises import Name
from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.other_exercises import Payout
from ddz_trainer.rules import DECK, SHAPES, Cards, Side
from ddz_trainer.training.mining.deals import random_play


def _padded(rng: random.Random, cards: Cards, size: int, gone: Cards) -> Cards:
    """The cards, hidden among others."""
    return cards + Cards.of(rng.sample(list(DECK - cards - gone), max(size - len(cards), 1)))


def shapes(rng: random.Random) -> Exercise:
    shape = rng.choice(SHAPES[1:])
    cards = random_play(rng, shape)
    if rng.random() < 0.4:
        return Build(shape, str(_padded(rng, cards, 12, Cards())))
    if rng.random() < 0.35:
        # A near miss, unless the change happens to make another play.
        cards = _padded(rng, cards - Cards.of([rng.choice(list(cards))]), 0, Cards())
    return Name(str(cards))


def beating(rng: random.Random) -> Exercise:
    shape = rng.choice(SHAPES[:-1])
    target, rival = random_play(rng, shape), random_play(rng, shape)
    return Beat(str(target), str(_padded(rng, rival, 10, target)))


def scoring(rng: random.Random) -> Exercise:
    robs = rng.choice([0, 0, 0, 1, 2])
    return Payout(
        rng.choice(["landlord", "peasant"]),
        rng.choice(list(Side)),
        base=1 if robs else rng.randint(1, 3),
        robs=robs,
        bombs=rng.choice([0, 0, 1, 1, 2]),
        rocket=rng.random() < 0.3,
        spring=rng.random() < 0.25,
    )


DRILLS: dict[str, Callable[[random.Random], Exercise]] = {
    "shapes": shapes,
    "beating": beating,
    "scoring": scoring,
}


def deal_drill(name: str, rng: random.Random) -> Exercise:
    while True:
        with suppress(ValueError):  # Two random plays may want a fifth card of one rank.
            return DRILLS[name](rng)
