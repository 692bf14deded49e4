"""Ideas about which peasant should have the trick."""

from collections.abc import Iterator

from ddz_trainer.coach.experiments import Change, Changes
from ddz_trainer.coach.facts import Moves, moves_of
from ddz_trainer.coach.holdings import partner, partners_turn, top_of
from ddz_trainer.coach.ideas.contrast import Contrast, Finds, Found, Idea
from ddz_trainer.coach.lines import natural_win
from ddz_trainer.coach.runs import run_out, tally
from ddz_trainer.rules import PASS, Move, Play, Position, Seat, View, best_split


class Feeds(Idea):
    """Unless the landlord plays first, the partner can follow the move with `taker`, and wins so.

    If `run` is not None, `taker` begins a run, of which this is the rest. Otherwise `left` is a
    split of what the partner then holds into the fewest plays.
    """

    position: Position
    taker: Move
    run: Moves | None
    left: Moves = ()

    @property
    def named(self) -> Moves:
        return self.taker, *(self.run or ())

    @property
    def can_be_forestalled(self) -> bool:
        after = self.position.after(self.move.play)
        return after.turn != self.taker.seat and len(after.legal_plays()) > 1

    def is_true_of(self, play: Play) -> bool:
        at = partners_turn(self.position, play)
        return at is not None and not at.fault(self.taker.play)

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        at = partners_turn(self.position, self.move.play)
        assert at and at.last
        return changes.lowered(self.taker, at.last.play)

    def remedies(self, changes: Changes) -> Iterator[Change]:
        held = moves_of(self.taker.seat, self.position.plays_of(self.taker.seat))
        if not self.rival.play.is_pass and (nearest := top_of(held, self.rival.play)):
            yield from changes.raised(nearest, self.rival.play)


def feeds(contrast: Contrast) -> Finds:
    position, (_, *plays) = contrast.position, contrast.basis
    if not isinstance(position, Position) or not (at := partners_turn(position, contrast.play)):
        return
    if run := run_out(at):
        taker, *rest = moves_of(at.turn, run)
        yield Found(1.6, Feeds(position, plays[0], plays[1], taker, tuple(rest)))
    elif not contrast.solver.wins(at, PASS):
        taker = Move(at.turn, natural_win(contrast.solver, at))
        left = moves_of(at.turn, best_split(at.hand - taker.play.cards, at.variation))
        yield Found(
            1.4 if len(left) <= 2 else 0.8, Feeds(position, plays[0], plays[1], taker, None, left)
        )


class SeesOut(Idea):
    """With hidden hands. The partner is next after the move, and has one card.

    `lowest` is the lowest that it could be, and even that beats what stands.
    """

    position: View
    lowest: Move

    @property
    def named(self) -> Moves:
        return (self.lowest,)

    def is_true_of(self, play: Play) -> bool:
        at = self.position.after(play)
        return bool(at.last and at.turn == self.lowest.seat and not at.fault(self.lowest.play))

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        stands = self.position.after(self.move.play).last
        assert stands
        yield from changes.lowered(self.lowest, stands.play)
        yield from changes.burdened(self.lowest.seat)


def sees_out(contrast: Contrast) -> Finds:
    view, (_, *plays) = contrast.position, contrast.basis
    if isinstance(view, View) and view.partner is not None and view.counts[view.partner] == 1:
        lowest = Move(view.partner, min(view.plays_of(view.partner), key=lambda play: play.rank))
        yield Found(2.0, SeesOut(view, plays[0], plays[1], lowest))


class Runner(Idea):
    """The partner's play stands. The move leaves the trick with `seat`, and the rival does not.

    In a winning line that seat next leads `lead`. If the other peasant had the trick, `stuck` would
    be the fewest of their plays that the landlord can beat.
    """

    position: Position
    seat: Seat
    lead: Move
    stuck: Moves

    @property
    def named(self) -> Moves:
        return self.lead, *self.stuck

    def is_true_of(self, play: Play) -> bool:
        return play.is_pass == (self.seat != self.position.turn)

    def remedies(self, changes: Changes) -> Iterator[Change]:
        for move in self.stuck:
            yield from changes.without(move)


def runner(contrast: Contrast) -> Finds:
    position, (_, *plays) = contrast.position, contrast.basis
    friend = partner(position, contrast.seat)
    if not (isinstance(position, Position) and friend and position.is_partners_trick):
        return
    if contrast.after.winner:
        return
    seat, other = (friend, contrast.seat) if contrast.play.is_pass else (contrast.seat, friend)
    stuck = moves_of(other, tally(position.after(contrast.rival), other).weak)
    on_lead = Position(position.after(contrast.play).hands, seat, None, position.variation)
    if not contrast.failure.reply and len(stuck) > 1 and contrast.solver.can_win(on_lead):
        lead = Move(seat, natural_win(contrast.solver, on_lead))
        yield Found(0.9, Runner(position, plays[0], plays[1], seat, lead, stuck))
