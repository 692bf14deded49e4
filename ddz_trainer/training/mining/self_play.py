"""Games of the bots' network against itself, played in the engine, since thousands are needed."""

import random
from collections.abc import Iterator
from dataclasses import replace

from ddz_trainer.players.engine.table import HAND
from ddz_trainer.players.evaluator import engine, shipped
from ddz_trainer.rules import DECK, SEATS, Cards, Move, Play, Position, View
from ddz_trainer.rules.cards import HAND_SIZE

# Less sharp than the best player, who leaves the others fewer wins to find.
_SHARPNESS = 2


def late_views(rng: random.Random, most_unseen: int) -> Iterator[View]:
    """In one game, what the seat in turn sees whenever the others hold so few cards."""
    player, table, dice = shipped().network, engine().Table(), engine().Dice(rng.getrandbits(32))
    table.deal(*(cards.packed for cards in _deal(rng)))
    played = 0
    while True:
        seat, hands = SEATS[table.turn], [Cards(table.seats[HAND + each]) for each in SEATS]
        if sum(map(len, hands)) - len(hands[seat]) <= most_unseen:
            last = Move(SEATS[table.owner], Play.of(Cards(played))) if table.last else None
            view = Position(tuple(hands), seat, last).seen_by(seat)
            yield replace(view, landlords=Cards(table.kitty)) if seat else view
        player.plays.find(hands[seat].packed, table.last)
        place = player.draw(player.weigh(table), _SHARPNESS, dice)
        played = player.plays.cards[place] or played
        if table.play(player.plays.cards[place], player.plays.codes[place]):
            return


def _deal(rng: random.Random) -> tuple[Cards, ...]:
    """The three hands and the kitty. The strongest hand is the landlord's."""
    deck = rng.sample(list(DECK), len(DECK))
    *hands, kitty = (Cards.of(deck[at : at + HAND_SIZE]) for at in range(0, len(deck), HAND_SIZE))
    landlord, *peasants = sorted(hands, key=shipped().as_landlord, reverse=True)
    return landlord + kitty, *rng.sample(peasants, len(peasants)), kitty
