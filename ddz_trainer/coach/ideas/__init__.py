"""What a winning play does that a losing one does not, chosen by experiment.

To add an idea: a class with its claim and the changes that undo it, a finder, a row here, and its
wording.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from ddz_trainer.coach.experiments import Change, Changes, Experiment, verdict_with
from ddz_trainer.coach.ideas import keeping, pressure, shedding, teamwork
from ddz_trainer.coach.ideas.contrast import Contrast, Finds, Idea
from ddz_trainer.coach.ideas.keeping import Covers, Keeps
from ddz_trainer.coach.ideas.pressure import (
    DrawsOut,
    ForcesSplit,
    Runs,
    ShutsOut,
    Unanswerable,
    WinsBack,
)
from ddz_trainer.coach.ideas.shedding import Count, Denies, Sheds, Unloads
from ddz_trainer.coach.ideas.teamwork import Feeds, Runner, SeesOut
from ddz_trainer.rules import Play

__all__ = [
    "Contrast",
    "Count",
    "Covers",
    "Denies",
    "DrawsOut",
    "Feeds",
    "ForcesSplit",
    "Idea",
    "Keeps",
    "Runner",
    "Runs",
    "SeesOut",
    "Sheds",
    "ShutsOut",
    "Tested",
    "Unanswerable",
    "Unloads",
    "WinsBack",
    "deciding_idea",
]

_FINDERS: tuple[Callable[[Contrast], Finds], ...] = (
    pressure.runs,
    pressure.unanswerable,
    pressure.shuts_out,
    pressure.forces_split,
    pressure.draws_out,
    pressure.wins_back,
    keeping.keeps,
    keeping.covers,
    shedding.sheds,
    shedding.unloads,
    shedding.count,
    shedding.denies,
    teamwork.feeds,
    teamwork.sees_out,
    teamwork.runner,
)
# What an idea gains by turning both verdicts and not just one, and by ruling out every losing play.
_BOTH_WAYS, _RULING_OUT = 0.6, 1.2
_ASIDE, _CHANGES_TRIED = 1.0, 3


class Tested(NamedTuple):
    idea: Idea | None = None
    """None if none passed."""
    experiments: tuple[Experiment, ...] = ()
    """At least one for an idea, and at most one for each of the two plays."""
    worth: float = -1.0
    support: Idea | None = None
    """What it costs to beat the play, where the idea is about other cards or there is none."""


def deciding_idea(
    contrast: Contrast, losing: Mapping[Play, float], also_true_of: Iterable[Play] = ()
) -> Tested:
    """Of the ideas that pass an experiment, the one that turns most and rules out most.

    `losing` has the losing plays, each with how much it tempts.
    """
    best, candidates = Tested(), _candidates(contrast, losing, tuple(also_true_of))
    for worth, idea in candidates:
        if worth + _BOTH_WAYS <= best.worth:
            break
        experiments = tuple(_experiments(contrast, idea))
        worth += _BOTH_WAYS * (len(experiments) - 1)
        if experiments and worth > best.worth:
            best = Tested(idea, experiments, worth)
    if isinstance(best.idea, Keeps | Sheds | Unloads | Count | None):
        prices = (i for _, i in candidates if isinstance(i, Unanswerable | ForcesSplit | DrawsOut))
        return best._replace(support=next(prices, None))
    return best


def _candidates(
    contrast: Contrast, losing: Mapping[Play, float], also_true_of: tuple[Play, ...]
) -> list[tuple[float, Idea]]:
    worths: dict[Idea, float] = {}
    for find in _FINDERS:
        for plainness, idea in find(contrast):
            is_true = idea.is_true_of
            if all(map(is_true, (contrast.play, *also_true_of))) and not is_true(contrast.rival):
                shared = sum(odds for play, odds in losing.items() if is_true(play))
                others = sum(odds for play, odds in losing.items() if play != contrast.rival)
                worth = plainness + _RULING_OUT * (1 - shared / (others or 1))
                worth -= _ASIDE * _is_aside(idea, contrast)
                worths[idea] = max(worth, worths.get(idea, 0))
    return sorted(((worth, idea) for idea, worth in worths.items()), key=lambda each: -each[0])


def _is_aside(idea: Idea, contrast: Contrast) -> bool:
    """Whether it is about later turns, when the other side simply takes the rival and runs."""
    punished = contrast.failure.punished
    if not (
        punished and punished.how == "out" and isinstance(idea, Keeps | Covers | Sheds | Count)
    ):
        return False
    return not any(move in idea.named for move in (punished.reply, *punished.rest))


def _experiments(contrast: Contrast, idea: Idea) -> Iterator[Experiment]:
    position = contrast.position

    def turned(changes: Iterator[Change], play: Play, verdict: bool) -> Iterator[Experiment]:
        tried = ((each, changed) for each in changes if (changed := each.made_in(position)))
        for change, changed in islice(tried, _CHANGES_TRIED):
            if verdict_with(contrast.solver, changed, change.play or play) is verdict:
                yield Experiment(change, play)
                return

    yield from turned(idea.hindrances(Changes(position, contrast.play)), contrast.play, False)
    changes = Changes(position, contrast.rival)
    remedies = contrast.spoilt_replies if idea.IS_ABOUT_THE_REPLY else idea.remedies
    yield from turned(remedies(changes), contrast.rival, True)
