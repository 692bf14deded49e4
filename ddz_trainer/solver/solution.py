"""The verdict on a position and on each of its plays."""

from contextlib import suppress
from dataclasses import dataclass

from ddz_trainer.drawing.figure import Drawn, Figure, few
from ddz_trainer.rules import Play, Position, Side, as_position
from ddz_trainer.rules.arguments import as_number
from ddz_trainer.rules.position import rows_of
from ddz_trainer.solver.cores import thread_count, thread_seconds
from ddz_trainer.solver.judging import Judging
from ddz_trainer.solver.solver import DEFAULT_MEMORY_MIB, DEFAULT_SECONDS, OutOfTimeError, Solver
from ddz_trainer.text import keys_for, say

_GROUPS = keys_for("solver.plays.{}", ("winning", "losing", "unsolved"))


@dataclass(frozen=True, repr=False)
class Solution(Drawn):
    position: Position
    winner: Side | None
    """None if time ran out before all that was asked for had been proved."""
    winning: tuple[Play, ...]
    losing: tuple[Play, ...]
    unsolved: tuple[Play, ...]
    """The legal plays that were not judged."""
    nodes: int
    seconds: float
    """CPU time, in all threads."""
    budget: float

    def __str__(self) -> str:
        if self.winner is None:
            return say("solver.out_of_time", seconds=self.budget)
        return winner_sentence(self.position, self.winner)

    def __repr__(self) -> str:
        return f"<Solution of {self.position}: winner={self.winner!r}, winning={few(self.winning)}>"

    def figure(self) -> Figure:
        groups = {"winning": self.winning, "losing": self.losing, "unsolved": self.unsolved}
        lines = [
            say(_GROUPS[name], plays=say("cards.list.comma").join(map(str, plays)))
            for name, plays in groups.items()
            if plays
        ]
        return Figure(str(self), rows_of(self.position), lines)


def winner_sentence(position: Position, winner: Side) -> str:
    if winner is Side.LANDLORD:
        return say("solver.winner.landlord")
    return say("solver.winner.peasant" if len(position.hands) == 2 else "solver.winner.peasants")


def solve(
    position: Position | str,
    *,
    seconds: float | None = DEFAULT_SECONDS,
    memory_mib: float = DEFAULT_MEMORY_MIB,
    all_plays: bool = True,
    threads: int | None = None,
) -> Solution:
    """Find the winner with best play and, unless `all_plays` is off, judge every legal play.

    The plays of a large position are shared among `threads`, by default one to a core.
    """
    threads = thread_count(threads, as_number(memory_mib, "memory_mib"))
    solver = Solver(seconds, memory_mib, threads=threads if all_plays else 1)
    return solve_with(solver, as_position(position), all_plays)


def solve_with(solver: Solver, position: Position, all_plays: bool) -> Solution:
    """The nodes are all those of the solver, which is meant to be a fresh one."""
    started = thread_seconds()
    judging, winner = Judging(position, solver), None
    with suppress(OutOfTimeError):
        if all_plays:
            judging.run()
        winner = judging.winner or solver.winner(position)
    verdicts, plays = judging.verdicts, position.legal_plays()
    return Solution(
        position,
        winner,
        winning=tuple(play for play in plays if verdicts.get(play) is True),
        losing=tuple(play for play in plays if verdicts.get(play) is False),
        unsolved=tuple(play for play in plays if play not in verdicts),
        nodes=sum(each.nodes for each in (solver, *solver.helpers)),
        seconds=thread_seconds() - started + sum(judging.helpers_seconds),
        budget=solver.seconds,
    )
