"""Which rules to explain to a newcomer at the table, each when it first comes up.

They are explained on the learner's turn, while the game waits, and at the end.
"""

from collections.abc import Iterator, Set
from enum import StrEnum, auto
from itertools import islice
from typing import NamedTuple

from ddz_trainer.rules import Cards, Play, Shape, best_split
from ddz_trainer.rules.bidding import PLAYERS, Style
from ddz_trainer.rules.cards import TWO
from ddz_trainer.rules.game import Game


class Rule(StrEnum):
    """The values are logged."""

    ROB = auto()
    LANDLORD = auto()
    PEASANT = auto()
    DOUBLING = auto()
    OWN_TRICK = auto()
    PARTNER = auto()
    PASSING = auto()
    THEIR_TRICK = auto()
    SCORE = auto()
    SPRING = auto()
    COUNTER_SPRING = auto()
    KICKERS = auto()
    PAIR_STRAIGHT = auto()
    AIRPLANE = auto()
    WINGS = auto()
    FOUR_WITH_TWO = auto()


_OF_SHAPE = {
    Shape("trio+single"): Rule.KICKERS,
    Shape("trio+pair"): Rule.KICKERS,
    Shape("pair-straight"): Rule.PAIR_STRAIGHT,
    Shape("airplane"): Rule.AIRPLANE,
    Shape("airplane+singles"): Rule.WINGS,
    Shape("airplane+pairs"): Rule.WINGS,
    Shape("four+singles"): Rule.FOUR_WITH_TWO,
    Shape("four+pairs"): Rule.FOUR_WITH_TWO,
}
_WORTH_POINTING_OUT = (Rule.PAIR_STRAIGHT, Rule.AIRPLANE, Rule.WINGS)


class Note(NamedTuple):
    rule: Rule
    play: Play | None = None
    """For a shape, the example."""
    is_held: bool = False
    """Whether that is in the learner's hand, and not on the table."""


def notes(game: Game, learner: int, told: Set[str]) -> list[Note]:
    """Of the rules not yet told: at most one on how the game goes, and then one shape."""
    if game.turn != learner and not game.is_over:
        return []
    if game.is_over:
        return [each for each in _at_the_end(game) if each.rule not in told]
    kinds = map(Note, _situations(game, learner)), _shapes(game, learner)
    return [new for kind in kinds for new in islice((n for n in kind if n.rule not in told), 1)]


def told_earlier(game: Game, learner: int) -> set[str]:
    """On the learner's earlier turns of this game, to one who began it knowing none."""
    told: set[str] = set()
    first = game.seat_of(learner) if game.plays else 0
    for turn in range(first, len(game.plays), len(PLAYERS)):
        told |= {each.rule for each in notes(game.rewound(turn), learner, told)}
    return told


def shape_note(play: Play, is_held: bool = False) -> Note | None:
    """None for a shape that the short path has taught in full."""
    rule = None if play.is_pass else _OF_SHAPE.get(play.shape)
    return Note(rule, play, is_held) if rule else None


def _situations(game: Game, learner: int) -> Iterator[Rule]:
    if game.landlord is None:
        if game.auction.style is Style.ROB:
            yield Rule.ROB
        return
    position, recent = game.position, game.plays[-len(PLAYERS) :]
    if len(game.plays) < len(PLAYERS):
        yield Rule.LANDLORD if game.landlord == learner else Rule.PEASANT
    if game.plays and not position.last:
        yield Rule.OWN_TRICK
    if position.last and len(position.legal_plays()) > 1:
        yield Rule.PARTNER if position.last.seat.side is position.turn.side else Rule.PASSING
    if any(play.is_bomb for play in recent):
        yield Rule.DOUBLING
    if game.plays[2:] and not all(each.last for each in game.positions[-len(PLAYERS) : -1]):
        yield Rule.THEIR_TRICK


def _shapes(game: Game, learner: int) -> Iterator[Note]:
    """The latest on the table first. Those in the hand wait for a lead, when they can be played."""
    yield from filter(None, map(shape_note, game.plays[-len(PLAYERS) :][::-1]))
    if game.landlord is not None and not game.position.last:
        low = Cards.of(rank for rank in game.hand(learner) if rank < TWO)
        plays = sorted(best_split(low) if low else (), key=lambda play: -len(play.cards))
        held = filter(None, (shape_note(play, is_held=True) for play in plays))
        yield from (each for each in held if each.rule in _WORTH_POINTING_OUT)


def _at_the_end(game: Game) -> Iterator[Note]:
    yield Note(Rule.SCORE)
    doublings = game.score.doublings
    if "bomb" in doublings or "rocket" in doublings:
        yield Note(Rule.DOUBLING)
    if game.score.spring:
        yield Note(Rule.SPRING if "spring" in doublings else Rule.COUNTER_SPRING)
    yield from filter(None, [shape_note(game.plays[-1])])
