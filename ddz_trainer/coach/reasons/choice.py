"""A choice between two plays, and what can be counted about each."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple, dataclass_transform

from ddz_trainer.players.judge import proves_sure
from ddz_trainer.rules import Cards, Play, Seat, View, fewest_plays

NEARLY_OUT, FEW_CARDS = 3, 5


class MistakeKind(StrEnum):
    """The skill that a mistake falls short in."""

    FINISHING = "finishing"
    BLOCKING = "blocking"
    FEEDING = "feeding"
    TAKING_OVER = "taking-over"
    PARTNER = "partner"
    COUNTING = "counting"
    LEAD = "lead"
    HIGH_CARDS = "high-cards"
    KICKERS = "kickers"
    BOMBS = "bombs"
    SHAPE = "shape"
    BIDDING = "bidding"


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Reason:
    """A fact that tells `better` from `worse`. `kind` is the mistake that `worse` would be."""

    better: Play
    worse: Play
    kind: MistakeKind

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        """The fact, if it holds and is to the point."""
        raise NotImplementedError


class Strength(NamedTuple):
    """What the enemies may have against a play."""

    play: Play
    higher: int
    """0 if in no layout does an enemy hold a higher play of its kind. Otherwise how many are among
    the unseen cards: for a single each card counts, and for the rest each rank."""
    can_be_bombed: bool
    """Whether an enemy holds a bomb or the rocket that beats it in some layout."""

    @property
    def is_unbeatable(self) -> bool:
        return not self.higher and not self.can_be_bombed

    @property
    def is_high(self) -> bool:
        """Whether it is the top of its kind, or a single or pair that is close to that."""
        return self.higher <= {1: 2, 2: 1}.get(len(self.play.cards), 0)


class Choice:
    def __init__(self, view: View, better: Play, worse: Play) -> None:
        self.view, self.better, self.worse, self.plays = view, better, worse, (better, worse)
        self.held = view.plays_of(view.seat)
        self.bombs = [play for play in self.held if play.is_bomb]
        self._theirs = {play for enemy in view.enemies for play in view.plays_of(enemy)}
        self.is_sure = cache(partial(proves_sure, view))

    def rest(self, play: Play) -> Cards:
        return self.view.hand - play.cards

    def plays_left(self, play: Play) -> int:
        return fewest_plays(self.rest(play), self.view.variation)

    def fits(self, play: Play) -> bool:
        """Whether it leaves one play fewer to make."""
        return self.plays_left(play) < fewest_plays(self.view.hand, self.view.variation)

    def breaks_bomb(self, play: Play) -> Play | None:
        """A bomb or the rocket whose cards it uses for something else."""
        rest = self.rest(play)
        return next((bomb for bomb in self.bombs if bomb != play and bomb.cards not in rest), None)

    def strength(self, play: Play) -> Strength:
        beaters = [each for each in self._theirs if each.beats(play)]
        ranks, unseen = {each.rank for each in beaters if not each.is_bomb}, self.view.unseen
        if ranks and len(play.cards) <= 2:
            above = [rank for rank in unseen.ranks(len(play.cards)) if rank > play.rank]
            higher = sum(map(unseen.count, above)) if len(play.cards) == 1 else len(above)
        else:
            higher = len(ranks)
        return Strength(play, higher, any(each.is_bomb for each in beaters))

    def faced_by(self, seat: Seat, play: Play) -> Play | None:
        """What the seat must beat after this play, if any seat between passes. None for a lead."""
        view = self.view
        if not play.is_pass:
            return play
        assert view.last
        wait, owners = ((each - view.seat) % len(view.counts) for each in (seat, view.last.seat))
        return view.last.play if wait < owners else None

    @property
    def enemys_trick(self) -> Seat | None:
        """The enemy whose play is to be beaten."""
        last = self.view.last
        return last.seat if last and last.seat in self.view.enemies else None

    @property
    def is_last_to_answer(self) -> bool:
        last = self.view.last
        return last is not None and last.seat == self.view.seat.next(len(self.view.counts))
