"""What the search for a plan hands over."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ddz_trainer.coach.holdings import Line
from ddz_trainer.coach.lines import lets_partner_run, natural_win
from ddz_trainer.coach.plans.method import Method
from ddz_trainer.coach.runs import run_out
from ddz_trainer.rules import PASS, Play, Position, Seat
from ddz_trainer.solver import Solver


@dataclass(frozen=True, eq=False)
class Strategy:
    position: Position
    seat: Seat
    """Who follows it."""
    opening: Play | None
    """Their play in `position`, if it is their turn."""
    rest: Method
    """What they do after that."""
    whole: Method
    """The opening and the rest as one method."""
    is_complete: bool
    """Whether it has been proved to win against every defence."""
    needs_runs: bool = True
    """Whether a follower who overlooks a sure run can lose with it."""
    examples: tuple[Line, ...] = field(default=(), repr=False)
    """For each rule, a way from `start` to a play that it makes. It is empty if none was met."""
    partners_plays: Mapping[Position, Play] = field(default_factory=dict, repr=False)

    @property
    def start(self) -> Position:
        """Where `rest` takes over."""
        return self.position.after(self.opening) if self.opening else self.position

    def play_at(self, solver: Solver, position: Position) -> Play:
        """A winning play for the follower or their partner: the plan's own, where that wins."""
        if position == self.position and self.opening:
            return self.opening
        if lets_partner_run(position):
            return PASS
        if run := run_out(position):
            return run[0]
        if position.turn != self.seat:
            return self.partners_plays.get(position) or natural_win(solver, position)
        play, _ = self.rest.choice(position)
        is_right = not position.fault(play) and solver.wins(position, play)
        return play if is_right else natural_win(solver, position)
