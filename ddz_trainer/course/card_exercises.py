"""Exercises answered by choosing cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ddz_trainer.course.exercise import Exercise, Mark, right, wrong
from ddz_trainer.course.misfits import definition, misfit
from ddz_trainer.rules import (
    DECK,
    LETTERS,
    PASS,
    SHAPES,
    Cards,
    IllegalPlayError,
    Move,
    Play,
    Position,
    Rank,
    Seat,
    Shape,
    best_split,
    fewest_plays,
    fits_best_split,
    plays_in,
)
from ddz_trainer.rules.cards import ACE, BLACK_JOKER, TWO
from ddz_trainer.rules.notation import read_letters
from ddz_trainer.text import InputError, Later, commas, keys_for, say
from ddz_trainer.text.names import Noun, cards_name, number, rank_name, rank_plural, shape_name

_MISORDERED = keys_for("exercises.order.{}", ("jokers", "joker", "two", "ace", "plain"))
_JOKER_IS = keys_for("exercises.still_out.joker_{}", ("held", "gone", "out"))


def _rank(rank: Rank) -> Noun:
    return rank_name(LETTERS[rank])


def shape_called(name: str) -> Shape:
    if name not in SHAPES:
        raise InputError("cli.choice", text=name, choices=Later(commas, SHAPES))
    return Shape(name)


@dataclass(frozen=True)
class Order(Exercise):
    """Put the cards, which are shown as written, in order from low to high."""

    cards: str

    @property
    def task(self) -> str:
        return say("exercises.order.task")

    @property
    def letters(self) -> str:
        return read_letters(self.cards)

    def solution(self) -> list[Rank]:
        return list(Cards.parse(self.cards))

    def mark(self, ranks: Sequence[Rank]) -> Mark:
        # The cards that are not chosen yet can only come after those that are.
        rest = Cards.parse(self.cards) - Cards.of(ranks)
        for first, second in pairwise([*ranks, *rest]):
            if first > second:
                why = "jokers" if second == BLACK_JOKER else {TWO: "two", ACE: "ace"}.get(first)
                why = why or ("joker" if first >= BLACK_JOKER else "plain")
                return wrong(_MISORDERED[why], high=_rank(first), low=_rank(second))
        if len(ranks) < len(self.letters):
            return wrong("exercises.order.unfinished")
        return right("exercises.order.right", low=_rank(ranks[0]), high=_rank(ranks[-1]))


@dataclass(frozen=True)
class Build(Exercise):
    """Make a play of this shape from the hand; of `size` cards, if that is given."""

    shape: str
    hand: str
    size: int = 0

    @property
    def task(self) -> str:
        key = "exercises.build.task_sized" if self.size else "exercises.build.task"
        return say(key, shape=shape_name(self.shape), size=number(self.size))

    def solution(self) -> Cards:
        shape = shape_called(self.shape)
        for play in plays_in(Cards.parse(self.hand)):
            if play.shape is shape and self.size in (0, len(play.cards)):
                return play.cards
        raise InputError("exercises.build.impossible", shape=shape_name(shape))

    def mark(self, cards: Cards) -> Mark:
        shape = Shape(self.shape)
        try:
            play = Play.of(cards)
        except IllegalPlayError:
            return Mark(False, misfit(cards, shape))
        if play.shape not in SHAPES[: SHAPES.index(shape) + 1]:
            return Mark(False, misfit(cards, shape))
        if play.shape is not shape:
            return wrong("exercises.build.other", play=play.name, definition=definition(shape))
        if self.size not in (0, len(cards)):
            return wrong("exercises.build.size", size=number(len(cards)), wanted=number(self.size))
        return right("exercises.build.right", play=play.name)


@dataclass(frozen=True)
class Beat(Exercise):
    """Beat the play from this hand; pass only if that cannot be done."""

    play: str
    hand: str

    @property
    def task(self) -> str:
        return say("exercises.beat.task")

    @property
    def position(self) -> Position:
        """The learner is the landlord. The other hand, any spare card, plays no part."""
        hand, play = Cards.parse(self.hand), Play.parse(self.play)
        spare = Cards.of([min(DECK - (hand + play.cards))])
        return Position((hand, spare), Seat.L, Move(Seat.P1, play)).checked()

    def solution(self) -> Cards:
        return self.position.legal_plays()[0].cards

    def mark(self, cards: Cards) -> Mark:
        """No cards are a pass."""
        position, target = self.position, Play.parse(self.play)
        cheapest = position.legal_plays()[0]
        try:
            play = Play.of(cards)
        except IllegalPlayError:
            return Mark(False, misfit(cards, target.shape))
        if fault := position.fault(play):
            return Mark(False, str(fault))
        if play != PASS:
            return right("exercises.beat.right", play=play.name, target=target.name)
        if cheapest == PASS:
            return right("exercises.beat.right_pass", target=target.name)
        return wrong("exercises.beat.could", shape=shape_name(cheapest.shape), target=target.name)


@dataclass(frozen=True)
class Split(Exercise):
    """Divide the hand into as few plays as possible."""

    hand: str

    @property
    def task(self) -> str:
        return say("exercises.split.task")

    def solution(self) -> list[Cards]:
        return [play.cards for play in best_split(Cards.parse(self.hand))]

    def mark(self, groups: Sequence[Cards]) -> Mark:
        hand = Cards.parse(self.hand)
        try:
            plays = [Play.of(cards) for cards in groups]
        except IllegalPlayError as fault:
            return Mark(False, str(fault))
        if sum(groups, Cards()) != hand:
            return wrong("exercises.split.unfinished")
        fewest = fewest_plays(hand)
        for play in plays:
            if not fits_best_split(play, hand):
                used, best = number(len(plays)), number(fewest)
                return wrong("exercises.split.wasteful", used=used, best=best, play=play.name)
            hand -= play.cards
        return right("exercises.split.right", count=fewest, plays=number(fewest))


@dataclass(frozen=True)
class StillOut(Exercise):
    """Pick out the aces, 2s and jokers that the other players still hold."""

    hand: str
    played: str

    @property
    def task(self) -> str:
        return say("exercises.still_out.task")

    @property
    def high_cards(self) -> Cards:
        return Cards.of(rank for rank in DECK if rank >= ACE)

    def solution(self) -> Cards:
        return self.high_cards - (Cards.parse(self.hand) + Cards.parse(self.played))

    def mark(self, cards: Cards) -> Mark:
        out = self.solution()
        for rank in reversed(self.high_cards.ranks()):
            if cards.count(rank) != out.count(rank):
                held, gone = (Cards.parse(text).count(rank) for text in (self.hand, self.played))
                if rank >= BLACK_JOKER:
                    where = "held" if held else "gone" if gone else "out"
                    return wrong(_JOKER_IS[where], joker=_rank(rank))
                counts = {"held": held, "gone": gone, "chosen": cards.count(rank)}
                return wrong(
                    "exercises.still_out.count", ranks=rank_plural(LETTERS[rank]), **counts
                )
        if not out:
            return right("exercises.still_out.none")
        return right("exercises.still_out.right", cards=cards_name(str(out), "a"))
