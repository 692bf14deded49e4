"""The point of a decision: how the tempting play fails, and the idea that it lacks."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from ddz_trainer.coach.budget import remembered
from ddz_trainer.coach.decision import Decision
from ddz_trainer.coach.experiments import Experiment
from ddz_trainer.coach.facts import Moves
from ddz_trainer.coach.failure import Failure, failure_of
from ddz_trainer.coach.ideas import Contrast, Idea, deciding_idea
from ddz_trainer.coach.instinct import by_instinct, temptations
from ddz_trainer.rules import AnyPosition, Cards, Move, Play
from ddz_trainer.solver import Solver

_LOSERS_WEIGHED, _LURES = 8, 3
_TELLING, _MUCH_MORE = 1.9, 0.5
_WORTH_A_WORD = 0.2
"""How much a second losing play must tempt, beside the first."""


class Point(NamedTuple):
    failure: Failure
    better: Move | None = None
    """The winning play, unless there is none or it is secret."""
    idea: Idea | None = None
    experiments: tuple[Experiment, ...] = ()
    worth: float = -1.0
    """How much the idea explains, for choosing among the tempting plays."""
    support: Idea | None = None
    secrets: Moves = ()
    """Plays that may not be named yet."""
    next_plays: Moves = ()
    """Those that the winner goes on with, in the lines that were looked at."""

    def may_name(self, moves: Iterable[Move]) -> bool:
        return not gives_away(tuple(moves), self.secrets)


def point_of(
    known: Decision[AnyPosition], play: Play, rival: Play, is_shared: bool = False
) -> Point:
    """`is_shared` asks for an idea that is true of every winning play."""
    losing = tuple(each for each in temptations(known.position) if each in known.losing)
    shared = known.winning if is_shared else ()
    return _point(known.solver, known.position, play, rival, losing[:_LOSERS_WEIGHED], shared)


@remembered(256)
def _point(
    solver: Solver,
    position: AnyPosition,
    play: Play,
    rival: Play,
    losing: tuple[Play, ...],
    shared: tuple[Play, ...],
) -> Point:
    failure, move = failure_of(solver, position, rival), Move(position.turn, play)
    contrast, odds = Contrast(solver, position, play, failure), temptations(position)
    tested = deciding_idea(contrast, {each: odds[each] for each in losing}, shared)
    later = ((each for each in line[1:] if each.seat == move.seat) for line in contrast.successes)
    following = tuple(each for moves in later if (each := next(moves, None)))
    idea, experiments, worth, support = tested
    return Point(failure, move, idea, experiments, worth, support, next_plays=following)


def tempting_play(known: Decision[AnyPosition]) -> Play | None:
    """The losing play that a middling player likes best."""
    return next((play for play in temptations(known.position) if play in known.losing), None)


def main_point(known: Decision[AnyPosition], play: Play, own: Iterable[Play] = ()) -> Point | None:
    """Against the learner's own try, or else the losing play that a middling player likes best.

    If little is to be learnt from that, another that tempts them or a beginner may take its place.
    """
    if (tried := next((each for each in own if each in known.losing), None)) is not None:
        return point_of(known, play, tried)
    if (rival := tempting_play(known)) is None:
        return None
    point = point_of(known, play, rival)
    if point.worth >= _TELLING:
        return point
    lures = (
        _lures(known, odds) for odds in (by_instinct(known.position), temptations(known.position))
    )
    others = (point_of(known, play, each) for each in dict.fromkeys(chain(*lures)))
    best = max(others, key=lambda each: each.worth)
    return best if best.worth > point.worth + _MUCH_MORE else point


def _lures(known: Decision[AnyPosition], odds: dict[Play, float]) -> list[Play]:
    losing = [play for play in odds if play in known.losing][:_LURES]
    return [play for play in losing if odds[play] >= _WORTH_A_WORD * odds[losing[0]]]


def second_point(known: Decision[AnyPosition], first: Point) -> Point | None:
    """Against another natural play, which the first point leaves open."""
    assert first.better
    play, idea, odds = first.better.play, first.idea, temptations(known.position)
    if (likeliest := tempting_play(known)) and likeliest != first.failure.move.play:
        return point_of(known, play, likeliest)
    left = [p for p in odds if p in known.losing and p != first.failure.move.play]
    left = [each for each in left if idea is None or idea.is_true_of(each)]
    alike = [each for each in left if each.kind == play.kind and each.rank < play.rank][:1]
    least = _WORTH_A_WORD * odds[first.failure.move.play]
    rivals = dict.fromkeys([*(each for each in left[:2] if odds[each] >= least), *alike])
    points = (point_of(known, play, rival) for rival in rivals)
    return max(points, key=lambda each: each.worth, default=None)


def kept_secret(point: Point, secrets: Moves) -> Point:
    failure, punished = point.failure, point.failure.punished
    if punished and gives_away(punished.rest, secrets):
        failure = failure._replace(punished=replace(punished, rest=()))
    return point._replace(failure=failure, secrets=secrets)


def gives_away(named: Collection[Move], secrets: Collection[Move]) -> bool:
    """Whether they include one of the secrets, or a part that is enough to guess it by."""
    for seat, secret in secrets:
        own = [move.play for move in named if move.seat == seat and not move.play.is_pass]
        loose = Cards(sum(play.cards.packed for play in own if len(play.cards) == 1))
        if len(secret.cards) > 1 and secret.cards in loose:
            return True
        if any(
            p.body == secret.body or (len(p.cards) > 1 and p.cards in secret.cards) for p in own
        ):
            return True
    return False
