"""Reasons that turn on what is left in the hand."""

from __future__ import annotations

from ddz_trainer.coach.reasons.choice import Choice, MistakeKind, Reason
from ddz_trainer.rules import Cards, Play, best_split
from ddz_trainer.rules.cards import ACE


class BreaksBomb(Reason):
    """`worse` uses cards of `bomb`, and not as a bomb. `better` does that to no bomb."""

    bomb: Play

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        bomb = None if choice.breaks_bomb(choice.better) else choice.breaks_bomb(choice.worse)
        return cls(*choice.plays, MistakeKind.BOMBS, bomb) if bomb else None


class SpendsBomb(Reason):
    """`worse` is a bomb or rocket, which `better` keeps. `left` plays remain, two or more."""

    left: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        better, worse = choice.plays
        if not worse.is_bomb or better.is_bomb or worse.cards not in choice.rest(better):
            return None
        left = choice.plays_left(worse)
        return cls(better, worse, MistakeKind.BOMBS, left) if left > 1 else None


class FewerPlays(Reason):
    """Neither is the pass. The rest of the hand goes in `left` plays after `better`, and needs
    `more` after `worse`."""

    left: int
    more: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        better, worse = choice.plays
        left, more = map(choice.plays_left, choice.plays)
        if better.is_pass or worse.is_pass or left >= more:
            return None
        kind = MistakeKind.KICKERS if better.body == worse.body else MistakeKind.SHAPE
        return cls(better, worse, kind, left, more)


class Breaks(Reason):
    """`worse` breaks up `broken`, a longer play that `better` makes or keeps. It leaves as many
    plays to make as there are now, and `extra` more. `better` is the pass or leaves one fewer."""

    broken: Play
    extra: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        view, (better, worse) = choice.view, choice.plays
        if worse.is_pass or choice.fits(worse) or not (better.is_pass or choice.fits(better)):
            return None
        for play in best_split(view.hand, view.variation):
            body = play.body
            is_kept = body in choice.rest(better) or body in better.cards
            if is_kept and len(body) > len(worse.cards) and body not in choice.rest(worse):
                extra = choice.plays_left(worse) - choice.plays_left(play) - 1
                return cls(better, worse, MistakeKind.SHAPE, Play.of(body), extra)
        return None


class LowerKickers(Reason):
    """The plays differ only in that `better` carries `shed` where `worse` carries `kept`, which
    are all higher. `better` leaves no more plays to make."""

    shed: Cards
    kept: Cards

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        better, worse = choice.plays
        if (better.kind, better.rank) != (worse.kind, worse.rank):
            return None
        shed, kept = better.cards - worse.cards, worse.cards - better.cards
        if max(shed) < min(kept) and choice.plays_left(better) <= choice.plays_left(worse):
            return cls(better, worse, MistakeKind.KICKERS, shed, kept)
        return None


class Sheds(Reason):
    """`worse` is the pass. `better` is no bomb, and ranks below the ace, or is of aces while a 2 or
    a joker is kept. It leaves `left` plays to make, which is one fewer than now."""

    left: int

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        better, worse = choice.plays
        highest = ACE if max(choice.view.hand) > ACE else ACE - 1
        if not worse.is_pass or better.rank > highest or better.is_bomb or not choice.fits(better):
            return None
        return cls(better, worse, MistakeKind.SHAPE, choice.plays_left(better))


class NeedsLead(Reason):
    """On a lead, `better` leaves one play fewer, and beats nothing that another seat may hold.
    `worse` is still in the hand after it, and beats something that another seat may hold."""

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        view, (better, worse) = choice.view, choice.plays
        if view.last or not choice.fits(better) or worse.cards not in choice.rest(better):
            return None
        theirs = [play for seat in view.others for play in view.plays_of(seat)]
        if any(map(better.beats, theirs)) or not any(map(worse.beats, theirs)):
            return None
        return cls(better, worse, MistakeKind.LEAD)


class Lower(Reason):
    """They are of one kind. `better` is the lower, keeps the body of `worse`, and leaves no more
    plays to make. Some unseen card ranks from the one up to the other."""

    is_lead: bool

    @classmethod
    def find(cls, choice: Choice) -> Reason | None:
        view, (better, worse) = choice.view, choice.plays
        is_kept = better.kind == worse.kind and worse.body in choice.rest(better)
        if not is_kept or not any(better.rank <= rank <= worse.rank for rank in view.unseen):
            return None
        if choice.plays_left(better) > choice.plays_left(worse):
            return None
        return cls(better, worse, MistakeKind.HIGH_CARDS, view.last is None)
