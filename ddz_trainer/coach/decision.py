"""A position with its plays judged, which is what causes and themes are read from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from ddz_trainer.coach.budget import Allowance, remembered
from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.coach.lines import natural_win
from ddz_trainer.rules import AnyPosition, Cards, Play, Seat
from ddz_trainer.solver import Solver

_GLANCE, _BRIEF, _THOROUGH = 2_000, 200_000, 3_000_000
_HIDDEN_GLANCE, _HIDDEN = 400, 24_000
At = TypeVar("At", bound=AnyPosition, covariant=True)
Judged = TypeVar("Judged", bound=AnyPosition)


@dataclass(frozen=True)
class Decision(Generic[At]):
    solver: Solver
    position: At
    proved: Mapping[Play, bool] | None = field(default=None, compare=False)
    """The verdicts, if only some could be afforded. Otherwise all are found when first wanted."""

    @cached_property
    def _verdicts(self) -> Mapping[Play, bool]:
        if self.proved is not None:
            return self.proved
        winning = self.solver.winning_plays(self.position)
        return {play: play in winning for play in by_instinct(self.position)}

    @cached_property
    def winning(self) -> tuple[Play, ...]:
        """Most natural first."""
        return tuple(play for play in by_instinct(self.position) if self._verdicts.get(play))

    @cached_property
    def losing(self) -> tuple[Play, ...]:
        """Most tempting first."""
        plays = by_instinct(self.position)
        return tuple(play for play in plays if self._verdicts.get(play) is False)

    @property
    def is_whole(self) -> bool:
        return len(self._verdicts) == len(by_instinct(self.position))

    @property
    def is_critical(self) -> bool:
        return bool(self.winning and self.losing)

    @property
    def seat(self) -> Seat:
        return self.position.turn

    def rest(self, play: Play) -> Cards:
        return self.position.hand - play.cards


def nearest(play: Play, others: tuple[Play, ...]) -> Play:
    """The most like the play: the same body, then the same shape, then the first listed."""
    return min(
        others,
        key=lambda other: (
            other.kind != play.kind,
            abs(other.rank - play.rank) if other.kind == play.kind else 0,
        ),
    )


class _Progress:
    def __init__(self, is_hidden: bool) -> None:
        self.verdicts: dict[Play, bool] = {}
        brief, thorough = (_HIDDEN, _HIDDEN) if is_hidden else (_BRIEF, _THOROUGH)
        self.allowances = {False: Allowance(brief, is_hidden), True: Allowance(thorough, is_hidden)}


@remembered(256)
def _progress(solver: Solver, position: AnyPosition) -> _Progress:
    return _Progress(position.is_hidden)


def judge_plays(solver: Solver, position: Judged, is_thorough: bool = False) -> Decision[Judged]:
    """The verdicts that can be had cheaply: in an endgame all, in a whole deal mostly old ones."""
    plays, progress = list(by_instinct(position)), _progress(solver, position)
    verdicts, allowance = progress.verdicts, progress.allowances[is_thorough]

    def judge(play: Play) -> None:
        if play not in verdicts:
            verdicts[play] = solver.wins(position, play)

    if not allowance.is_spent:
        with allowance.spent_by(solver):
            if not solver.can_win(position):
                verdicts.update(dict.fromkeys(plays, False))
            for play in plays:
                judge(play)
    if len(verdicts) < len(plays):
        for play in plays:
            with _glance(position).spent_by(solver):
                judge(play)
        if not any(verdicts.values()) and _is_known_won(solver, position):
            verdicts[natural_win(solver, position)] = True
    return Decision(solver, position, dict(verdicts))


def _glance(position: AnyPosition) -> Allowance:
    return Allowance(_HIDDEN_GLANCE if position.is_hidden else _GLANCE, position.is_hidden)


def _is_known_won(solver: Solver, position: AnyPosition) -> bool:
    with _glance(position).spent_by(solver):
        return solver.can_win(position)
    return False
