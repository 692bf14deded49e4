"""Starting deals for the miner, and small changes to them."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count

from ddz_trainer.rules import (
    DECK,
    RANKS,
    Cards,
    Move,
    Play,
    Position,
    RulesError,
    Seat,
    Shape,
)
from ddz_trainer.rules.cards import ACE, JOKERS
from ddz_trainer.rules.shapes import MAKEUPS
from ddz_trainer.training.mining.wishes import Target

# Hands are dealt as plays rather than as cards, or they would be nearly all singles.
_SHAPE_WEIGHTS = {
    Shape.SINGLE: 44,
    Shape.PAIR: 34,
    Shape.TRIO: 9,
    Shape.STRAIGHT: 6,
    Shape.PAIR_STRAIGHT: 2,
    Shape.BOMB: 1,
    Shape.ROCKET: 1,
}
_NEEDED_BY_THEME = {
    "kicker": [Shape.TRIO_SINGLE, Shape.TRIO_SINGLE, Shape.TRIO_PAIR, Shape.FOUR_SINGLES],
    "break-bomb": [Shape.BOMB, Shape.BOMB, Shape.ROCKET],
    "bomb-timing": [Shape.BOMB, Shape.BOMB, Shape.ROCKET],
    "regroup": [Shape.STRAIGHT, Shape.STRAIGHT, Shape.PAIR_STRAIGHT],
    "split-set": [Shape.PAIR, Shape.TRIO],
}
_LEADING_THEMES = ("lead-low", "lead-middle", "feed-partner")
_ANSWERING_THEMES = ("hold-back", "overtake-partner")


def random_play(rng: random.Random, shape: Shape) -> Cards:
    """Cards that most likely make a short play of this shape."""
    if shape is Shape.ROCKET:
        return JOKERS
    makeup = MAKEUPS[shape]
    length = makeup.shortest + (shape is Shape.STRAIGHT and rng.random() < 0.3)
    highest = ACE + 1 - length if length > 1 else RANKS[-1] if makeup.width == 1 else ACE + 1
    low = rng.randint(0, highest)
    body = range(low, low + length)
    others = [rank for rank in range(ACE + 2) if rank not in body]
    kickers = rng.sample(others, makeup.kickers * length)
    return Cards.of([*body] * makeup.width + kickers * makeup.kicker_width)


def first_deal(rng: random.Random, target: Target) -> Position:
    """A deal that could meet the target; any deal, if the target asks the impossible."""
    for attempt in count():
        with suppress(RulesError):
            deal = _deal(rng, target).checked()
            if has_makings(deal, target) or attempt > 1000:
                break
    return deal


def _deal(rng: random.Random, target: Target) -> Position:
    seat = {"after": Seat.P1, "before": Seat.P2}.get(target.seat, Seat.L)
    if target.seat == "duel" and rng.random() < 0.25:
        seat = Seat.P1
    hands = [Cards()] * (2 if target.seat == "duel" else 3)
    needed = [target.shape] if target.shape else _NEEDED_BY_THEME.get(target.theme or "", [])
    if needed:
        hands[seat] = random_play(rng, rng.choice(needed))
    enemy = rng.choice([s for s in Seat if s < len(hands) and s.side is not seat.side])
    is_short = target.theme == "guard-last-card"
    if is_short:
        hands[enemy] = random_play(rng, rng.choice([Shape.SINGLE, Shape.PAIR]))
    growing = [s for s in range(len(hands)) if not (is_short and s == enemy)]
    size = rng.choice(target.card_counts[1:-1])
    while sum(map(len, hands)) < size or not all(hands):
        shape = rng.choices(list(_SHAPE_WEIGHTS), list(_SHAPE_WEIGHTS.values()))[0]
        taker = min(growing, key=lambda s: len(hands[s]) - (s == seat) + 3 * rng.random())
        hands[taker] += random_play(rng, shape)
    position = Position(tuple(hands), seat)
    if target.theme in _LEADING_THEMES or (
        target.theme not in _ANSWERING_THEMES and rng.random() < 0.7
    ):
        return position
    owners = [other for other in position.seats if other != seat]
    if target.theme in _ANSWERING_THEMES:
        is_partner = target.theme == "overtake-partner"
        owners = [other for other in owners if (other.side is seat.side) == is_partner]
    return replace(position, last=Move(rng.choice(owners), _play_to_beat(rng, position)))


def _play_to_beat(rng: random.Random, position: Position) -> Play:
    plays = position.variation.plays_in(position.hand)
    shape = rng.choice([play.shape for play in plays if not play.is_bomb] or [Shape.SINGLE])
    return Play.of(random_play(rng, shape))


def has_makings(position: Position, target: Target) -> bool:
    """Whether the target is possible at all, which saves solving most of the misses."""
    shapes = {play.shape for play in position.legal_plays()}
    needed = [target.shape] if target.shape else _NEEDED_BY_THEME.get(target.theme or "", shapes)
    if target.theme == "guard-last-card":
        foes = [position.hands[s] for s in position.seats if s.side is not position.turn.side]
        return min(map(len, foes)) <= 2
    if target.theme == "split-set":
        return bool(position.hand.ranks(at_least=2))
    return len(position.legal_plays()) > 1 and not shapes.isdisjoint(needed)


def mutated(rng: random.Random, position: Position) -> Position:
    """The position with one card, one set or the play to beat changed."""
    while True:
        with suppress(RulesError):
            changed = _mutated(rng, position).checked()
            if changed != position:
                return changed


def _mutated(rng: random.Random, position: Position) -> Position:
    if position.last and rng.random() < 0.12:
        return replace(position, last=Move(position.last.seat, _play_to_beat(rng, position)))
    seat = rng.choice(position.seats)
    hand = position.hands[seat]
    rank = rng.choice(hand.ranks())
    card, whole = Cards.of([rank]), Cards.of([rank] * hand.count(rank))
    spare = rng.choice(list(DECK - position.cards_in_view()))
    near = min(max(rank + rng.choice([-2, -1, 1, 2]), 0), RANKS[-1])
    gone, come = rng.choice(
        [
            (card, [spare]),
            (card, []),
            (Cards(), [spare]),
            (Cards(), [rank]),
            (whole, [near] * len(whole)),
            (whole, [spare] * len(whole)),
        ]
    )
    return with_hand(position, seat, hand - gone + Cards.of(come))


def with_hand(position: Position, seat: Seat, hand: Cards) -> Position:
    return replace(position, hands=(*position.hands[:seat], hand, *position.hands[seat + 1 :]))


def with_less(position: Position) -> Iterator[Position]:
    """The position without each set in turn, and without each single card."""
    for seat, hand in zip(position.seats, position.hands, strict=True):
        for rank in hand.ranks():
            for taken in dict.fromkeys([hand.count(rank), 1]):
                if taken < len(hand):
                    yield with_hand(position, seat, hand - Cards.of([rank] * taken))
