"""What a winning play does that the losing ones do not.

To add an idea: a class with its claim and a finder for it, a row here, and its wording.
"""

import math
from collections.abc import Callable, Sequence

from ddz_trainer.coach.ideas import keeping, pressure, teamwork
from ddz_trainer.coach.ideas.contrast import Contrast, Finds, Found, Idea
from ddz_trainer.coach.ideas.keeping import Count, Covers, Keeps, Sheds
from ddz_trainer.coach.ideas.pressure import DrawsOut, ForcesSplit, ShutsOut, Unanswerable
from ddz_trainer.coach.ideas.teamwork import Feeds, Runner
from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.coach.plans import Strategy
from ddz_trainer.rules import Play, Position
from ddz_trainer.solver import Solver

__all__ = [
    "Contrast",
    "Count",
    "Covers",
    "DrawsOut",
    "Feeds",
    "ForcesSplit",
    "Idea",
    "Keeps",
    "Runner",
    "Sheds",
    "ShutsOut",
    "Unanswerable",
    "ideas_behind",
    "ranked_ideas",
]

_FINDERS: tuple[Callable[[Contrast], Finds], ...] = (
    pressure.unanswerable,
    pressure.shuts_out,
    pressure.forces_split,
    pressure.draws_out,
    keeping.keeps,
    keeping.covers,
    keeping.sheds,
    keeping.count,
    teamwork.feeds,
    teamwork.runner,
)
# An idea's bonus for ruling out every losing play, and the score below which it is not told.
_RULING_OUT, _LEAST_WORTH = 1.2, 1.3
_LEAST_WORTH_OF_SECOND = 2.0
# A second idea needs losing plays left unexplained that tempt this much, relative to the worst.
_WORTH_A_WORD = 0.15
_MOST_IDEAS, _RIVALS = 2, 4


def ranked_ideas(contrast: Contrast, losing: Sequence[Play] = ()) -> list[Idea]:
    """Those that tell the play from its rival; first the strong ones that few `losing` share."""
    worths = _worths(contrast, losing)
    return sorted(worths, key=lambda idea: -worths[idea])


def _worths(contrast: Contrast, losing: Sequence[Play]) -> dict[Idea, float]:
    position = contrast.position
    if contrast.after.winner:
        return {}
    chances = {play: by_instinct(position)[play] for play in losing or [contrast.rival]}

    def worth(found: Found) -> float:
        ruled_out = (c for play, c in chances.items() if not found.idea.is_true_of(position, play))
        return found.strength + _RULING_OUT * sum(ruled_out) / sum(chances.values())

    worths: dict[Idea, float] = {}
    for find in _FINDERS:
        for found in find(contrast):
            is_true = found.idea.is_true_of
            if is_true(position, contrast.play) and not is_true(position, contrast.rival):
                worths[found.idea] = max(worth(found), worths.get(found.idea, 0))
    return {idea: value for idea, value in worths.items() if value >= _LEAST_WORTH}


def ideas_behind(
    solver: Solver, position: Position, play: Play, losing: Sequence[Play], strategy: Strategy
) -> list[Idea]:
    """The best idea against a tempting losing play, and one against those that it leaves open."""
    chosen: list[Idea] = []
    open_plays = list(losing)
    chances = by_instinct(position)
    while open_plays and len(chosen) < _MOST_IDEAS:
        if sum(map(chances.__getitem__, open_plays)) < _WORTH_A_WORD * chances[losing[0]]:
            break
        worths = {
            idea: worth + _temptation(position, play, rival, open_plays)
            for rival in _rivals(play, open_plays)
            for idea, worth in _worths(
                Contrast(solver, position, play, rival, strategy), open_plays
            ).items()
            if not any(_repeats(idea, earlier) for earlier in chosen)
        }
        best = max(worths, key=worths.__getitem__, default=None)
        if best is None or (chosen and worths[best] < _LEAST_WORTH_OF_SECOND):
            break
        chosen.append(best)
        open_plays = [other for other in open_plays if best.is_true_of(position, other)]
    return chosen


def _rivals(play: Play, losing: Sequence[Play]) -> list[Play]:
    """The most tempting, and the same body with other kickers."""
    twins = [other for other in losing if play.kickers and other.body == play.body]
    return list(dict.fromkeys([*losing[:_RIVALS], *twins[:1]]))


def _temptation(position: Position, play: Play, rival: Play, losing: Sequence[Play]) -> float:
    """From 0 for the most tempting of the losing plays, down to -1."""
    chances = by_instinct(position)
    if play.kickers and rival.body == play.body:
        return 0.1
    return math.pow(chances[rival] / chances[losing[0]], 0.25) - 1


def _repeats(idea: Idea, earlier: Idea) -> bool:
    if isinstance(idea, Keeps):
        return any(idea.kept.play.rank == move.play.rank for move in earlier.named)
    return type(idea) is type(earlier)
