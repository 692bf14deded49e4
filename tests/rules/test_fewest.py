import random

from ddz_trainer.rules import Cards, best_split, fewest_plays
from tests.coach.checker import fewest
from tests.dealing import random_position


def test_fewest_plays_agrees_with_trying_every_split():
    rng = random.Random(8)
    for _ in range(300):
        position = random_position(rng, most_cards=16)
        hand, variation = position.hand, position.variation
        split = best_split(hand, variation)
        assert fewest_plays(hand, variation) == len(split) == fewest(hand, variation)
        assert sum((play.cards for play in split), Cards()) == hand
