"""How a losing play comes to lose, with open hands or hidden ones."""

from typing import NamedTuple

from ddz_trainer.coach.budget import remembered
from ddz_trainer.coach.facts import Guess, Punishment, Reliance, Risk
from ddz_trainer.coach.hidden.layouts import guess_of, reliance_of, risk_of, spread_of
from ddz_trainer.coach.holdings import Line
from ddz_trainer.coach.punishment import punishment, refutation
from ddz_trainer.rules import AnyPosition, Move, Play, Position
from ddz_trainer.solver import Solver


class Failure(NamedTuple):
    line: Line
    """From the losing move to the last card, or only the move if no layout was found."""
    punished: Punishment | None = None
    """If the play loses with all hands open, in some layout."""
    doubt: Risk | Reliance | Guess | None = None
    """With hidden hands, unless the layouts are too many to find one that beats it."""

    @property
    def move(self) -> Move:
        return self.line[0]

    @property
    def layout(self) -> Position | None:
        return self.doubt.layout if isinstance(self.doubt, Risk | Reliance) else None

    @property
    def reply(self) -> Move | None:
        """The other side's play on top of the move, or of what the move let stand."""
        punished = self.punished
        if punished is None or punished.how in ("leads", "ducks"):
            return None
        return punished.rest[0] if punished.how == "burdens" else punished.reply


@remembered(256)
def failure_of(solver: Solver, position: AnyPosition, play: Play) -> Failure:
    if isinstance(position, Position):
        punished = punishment(solver, position, play)
        return Failure(refutation(solver, punished), punished)
    if relied := reliance_of(solver, position, play):
        return Failure(relied[1], None, relied[0])
    if risked := risk_of(solver, position, play):
        return Failure(risked[2], risked[1], risked[0])
    move, is_counted = Move(position.seat, play), spread_of(solver, position, play).wins is not None
    return Failure((move,), None, guess_of(solver, position, move) if is_counted else None)
