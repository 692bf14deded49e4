"""Seeded positions to measure on."""

import random
from collections.abc import Sequence

from ddz_trainer import Cards, Position
from ddz_trainer.rules import DECK


def dealt(rng: random.Random, sizes: Sequence[int]) -> Position:
    """Hands of these sizes from one shuffled deck, with the landlord to lead."""
    deck = rng.sample(list(DECK), len(DECK))
    return Position(tuple(Cards.of(deck.pop() for _ in range(size)) for size in sizes))
