"""Reasons that turn on who wins the trick."""

from __future__ import annotations

from ddz_trainer.coach.reasons.choice import (
    FEW_CARDS,
    NEARLY_OUT,
    Choice,
    MistakeKind,
    Reason,
    Strength,
)
from ddz_trainer.rules import LETTERS, Cards, Play, Seat
from ddz_trainer.rules.cards import TWO

_LOWEST_BLOCK = LETTERS.index("T")
_MANY_PLAYS, _LONG_PLAY = 3, 5


class BombsPartner(Reason):
    """`worse` is a bomb or the rocket, on the partner's play `last`. `better` is the pass."""

    last: Play

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        view, (better, worse) = choice.view, choice.plays
        if view.last and view.is_partners_trick and better.is_pass and worse.is_bomb:
            return cls(better, worse, MistakeKind.BOMBS, view.last.play)
        return None


class LeavesToPartner(Reason):
    """`better` is the pass, on a play of the partner's, who has `count` cards. Either the landlord
    has passed on it and so `is_won`, or it is high, as `last` counts, or it is long, or the partner
    is nearly out."""

    last: Strength
    count: int
    is_won: bool

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        view = choice.view
        if not (view.last and view.is_partners_trick and choice.better.is_pass):
            return None
        last, count = choice.strength(view.last.play), view.counts[view.last.seat]
        is_long = len(last.play.cards) >= _LONG_PLAY
        if choice.is_last_to_answer or last.is_high or is_long or count <= NEARLY_OUT:
            return cls(*choice.plays, MistakeKind.PARTNER, last, count, choice.is_last_to_answer)
        return None


class Contrast(Reason):
    """`strong` counts what beats `better`, and `weak` what beats the single or pair that `worse`
    leaves on the table. Either they are of one kind and fewer beat `better`, or none does."""

    strong: Strength
    weak: Strength


def _contrast(choice: Choice, seat: Seat) -> tuple[Strength, Strength] | None:
    """If the seat would find `better` clearly the harder to beat."""
    better, faced = choice.better, choice.faced_by(seat, choice.worse)
    if better.is_pass or better.is_bomb or faced is None or len(faced.cards) > 2:
        return None
    strong, weak = choice.strength(better), choice.strength(faced)
    is_alike = better.kind == faced.kind
    is_harder = 3 * strong.higher <= 2 * weak.higher if is_alike else not strong.higher
    return (strong, weak) if weak.higher and is_harder else None


class HoldsOff(Contrast):
    """`seat` is an enemy with `count` cards, two or three, and enough to beat the weak play."""

    seat: Seat
    count: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        seat = min(choice.view.enemies, key=lambda seat: choice.view.counts[seat])
        count = choice.view.counts[seat]
        if 1 < count <= NEARLY_OUT and (found := _contrast(choice, seat)):
            return cls(*choice.plays, MistakeKind.BLOCKING, *found, seat, count)
        return None


class Blocks(Contrast):
    """The landlord plays next, and the two plays are of one kind."""

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        if choice.view.seat is not Seat.P2 or choice.better.rank < _LOWEST_BLOCK:
            return None
        found = _contrast(choice, Seat.L)
        if found and found[0].play.kind == found[1].play.kind:
            return cls(*choice.plays, MistakeKind.BLOCKING, *found)
        return None


class HarderToBeat(Contrast):
    """Neither is the pass, they are of one kind, and `better` is high."""

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        if choice.better.kind != choice.worse.kind:
            return None
        found = _contrast(choice, choice.view.enemies[0])
        is_high = found and found[0].is_high
        return cls(*choice.plays, MistakeKind.COUNTING, *found) if found and is_high else None


class LeadsToFeed(Reason):
    """`worse` is the pass, on the landlord's play, and `better` is high, as `strong` counts. The
    partner plays next and has one card, which probably beats `feed`, the lowest that is kept."""

    strong: Strength
    feed: Play

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        view, (better, worse) = choice.view, choice.plays
        if view.seat is not Seat.P1 or view.counts[Seat.P2] != 1 or choice.enemys_trick is None:
            return None
        if not worse.is_pass or not (strong := choice.strength(better)).is_high:
            return None
        lowest, pool = min(choice.rest(better)), view.pool(Seat.P2)
        if 2 * sum(rank > lowest for rank in pool) <= len(pool):
            return None
        return cls(better, worse, MistakeKind.FEEDING, strong, Play.of(Cards.of([lowest])))


class TakesLead(Reason):
    """`worse` is the pass, on an enemy's play. `better` is high, as `strong` counts, and the rest
    of the hand goes in `left` plays."""

    strong: Strength
    left: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        better, worse = choice.plays
        if not worse.is_pass or choice.enemys_trick is None:
            return None
        strong, left = choice.strength(better), choice.plays_left(better)
        if not strong.is_high or (better.is_bomb and left > _MANY_PLAYS):
            return None
        kind = MistakeKind.BOMBS if better.is_bomb else MistakeKind.LEAD
        return cls(better, worse, kind, strong, left)


class Overtakes(Reason):
    """`worse` is the pass, on the partner's play. After `better` the rest of the hand goes in
    `left` plays, three at most."""

    left: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        if not (choice.worse.is_pass and choice.view.is_partners_trick):
            return None
        left = choice.plays_left(choice.better)
        return cls(*choice.plays, MistakeKind.TAKING_OVER, left) if left <= _MANY_PLAYS else None


class KeepsLead(Reason):
    """On a lead, `better` is long, and leaves one play fewer. At most a bomb beats it, as `strong`
    counts, and more than that may beat `worse`."""

    strong: Strength

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        better, worse = choice.plays
        if choice.view.last or len(better.cards) < _LONG_PLAY or not choice.fits(better):
            return None
        strong = choice.strength(better)
        is_telling = not strong.higher and choice.strength(worse).higher
        return cls(better, worse, MistakeKind.LEAD, strong) if is_telling else None


class TooSoon(Reason):
    """`better` is the pass. `worse` is a play of 2s or a joker, and leaves `left` plays to make,
    four or more."""

    left: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        better, worse = choice.plays
        if not better.is_pass or worse.rank < TWO or choice.plays_left(worse) <= _MANY_PLAYS:
            return None
        return cls(better, worse, MistakeKind.HIGH_CARDS, choice.plays_left(worse))


class LastToAnswer(Reason):
    """`worse` is the pass, which gives the lead at once to `seat`, an enemy with `count` cards."""

    seat: Seat
    count: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        seat = choice.enemys_trick
        if seat is None or not (choice.worse.is_pass and choice.is_last_to_answer):
            return None
        count = choice.view.counts[seat]
        kind = MistakeKind.BLOCKING if count <= FEW_CARDS else MistakeKind.LEAD
        return cls(*choice.plays, kind, seat, count)


class SpendsHighCard(Reason):
    """`worse` spends a 2 or a joker, and `better` spends none. `worse` leaves `left` plays to make,
    three or more, and only `kept` 2s and jokers, one at most, and no bomb."""

    left: int
    kept: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        better, worse = choice.plays
        if worse.rank < TWO or better.is_bomb or any(rank >= TWO for rank in better.cards):
            return None
        rest, left = choice.rest(worse), choice.plays_left(worse)
        kept = sum(rank >= TWO for rank in rest)
        if kept > 1 or left < _MANY_PLAYS or rest.ranks(at_least=4):
            return None
        return cls(better, worse, MistakeKind.HIGH_CARDS, left, kept)


class Covered(Reason):
    """On a lead, neither play is high. After `better` the hand holds a high play that beats it, as
    `cover` counts. After `worse`, which is of another kind, it holds none that beats that but for
    bombs."""

    cover: Strength

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        def covers(play: Play) -> list[Strength]:
            rest = choice.rest(play)
            alike = (each for each in choice.held if each.kind == play.kind and each.cards in rest)
            strengths = (choice.strength(each) for each in alike if each.beats(play))
            return [each for each in strengths if each.is_high]

        better, worse = choice.plays
        is_short = max(len(better.body), len(worse.body)) <= 3
        if (
            choice.view.last
            or not is_short
            or any(choice.strength(p).is_high for p in choice.plays)
        ):
            return None
        found = [] if covers(worse) or better.kind == worse.kind else covers(better)
        whole = [each for each in found if not choice.breaks_bomb(each.play)]
        cover = min(whole, key=lambda each: each.higher, default=None)
        return cls(better, worse, MistakeKind.LEAD, cover) if cover else None
