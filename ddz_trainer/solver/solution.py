"""The verdict on a position and on each of its plays."""

import time
from contextlib import suppress
from dataclasses import dataclass

from ddz_trainer.rules import Play, Position, Side, as_position
from ddz_trainer.solver.solver import DEFAULT_MEMORY_MIB, DEFAULT_SECONDS, OutOfTimeError, Solver
from ddz_trainer.text import say


@dataclass(frozen=True)
class Solution:
    position: Position
    winner: Side | None
    """None if time ran out before all that was asked for had been proved."""
    winning: tuple[Play, ...]
    losing: tuple[Play, ...]
    unsolved: tuple[Play, ...]
    """The legal plays that were not judged."""
    nodes: int
    seconds: float
    """CPU time."""
    budget: float

    def __str__(self) -> str:
        if self.winner is None:
            return say("solver.out_of_time", seconds=self.budget)
        return winner_sentence(self.position, self.winner)


def winner_sentence(position: Position, winner: Side) -> str:
    is_duel = len(position.hands) == 2
    return say(f"solver.winner.{'peasant' if is_duel and winner is Side.PEASANTS else winner}")


def solve(
    position: Position | str,
    *,
    seconds: float = DEFAULT_SECONDS,
    memory_mib: float = DEFAULT_MEMORY_MIB,
    all_plays: bool = True,
) -> Solution:
    """Find the winner with best play and, unless `all_plays` is off, judge every legal play."""
    position = as_position(position)
    started = time.process_time()
    solver = Solver(seconds, memory_mib)
    verdicts: dict[Play, bool] = {}
    winner = None
    with suppress(OutOfTimeError), solver.limit():
        proved = solver.winner(position)
        for play in position.legal_plays() if all_plays else ():
            verdicts[play] = proved is position.turn.side and solver.wins(position, play)
        winner = proved
    return Solution(
        position,
        winner,
        winning=tuple(play for play, wins in verdicts.items() if wins),
        losing=tuple(play for play, wins in verdicts.items() if not wins),
        unsolved=tuple(play for play in position.legal_plays() if play not in verdicts),
        nodes=solver.nodes,
        seconds=time.process_time() - started,
        budget=seconds,
    )
