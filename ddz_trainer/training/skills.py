"""How good a learner is at each skill, and how sure that is.

A learner has one general level, and each skill lies near it, or else seldom far above or below.
A trial is won as Elo's formula says. The estimates are that model's posterior, on a grid.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from ddz_trainer.coach.skills import Skill
from ddz_trainer.training.difficulty import expected

_STEP = 70
_LEVELS = range(100, 2701, _STEP)
_START_SPREAD = 300
# How far a skill lies from the general level: the share of skills, their mean, and their spread.
# The usual spread also allows for ratings that are too high or low for a whole kind of puzzle.
_GAPS = ((0.86, 0, 80), (0.1, -400, 90), (0.04, 350, 120))
_WEAK_GAP, _SURE_ENOUGH, _LEAST_TRIALS = -210, 0.62, 10
# The question is asked after every trial, and early on chance has the most say.
_EARLY_TRIALS, _SURE_EARLY = 50, 0.95
# Anyone may guess right or slip. A rating is only an estimate, which makes a gap tell less.
_GUESS, _SLIP, _TELLING = 0.04, 0.04, 0.9
_MOST_TRIALS, _HALF_LIFE = 60, 45 * 24 * 3600
# A turn of a game is harder to rate than a puzzle, and is played with less thought.
_GAMES_WEIGHT, _GAMES_DOUBT = 0.8, 2.0


class Trial(NamedTuple):
    """A first try at a puzzle, or a turn of a game at which a mistake was near."""

    time: int
    rating: int
    is_won: bool
    is_game: bool = False


class Estimate(NamedTuple):
    level: float
    spread: float
    """Its standard deviation."""
    trials: int
    doubt: float
    """The chance that it is far below the learner's general level."""


class Skills(NamedTuple):
    level: float
    each: dict[Skill, Estimate]

    @property
    def most_doubtful(self) -> list[Skill]:
        return sorted(Skill, key=lambda skill: -self.each[skill].doubt)

    @property
    def weakness(self) -> Skill | None:
        """Only where the evidence shows one."""
        estimate = self.each[skill := self.most_doubtful[0]]
        is_early = sum(each.trials for each in self.each.values()) < _EARLY_TRIALS
        is_sure = estimate.doubt >= (_SURE_EARLY if is_early else _SURE_ENOUGH)
        is_shown = is_sure and estimate.trials >= _LEAST_TRIALS
        return skill if is_shown else None


def estimated(trials: Mapping[Skill, Sequence[Trial]], start: float) -> Skills:
    """From each skill's trials in order, and the level that was expected before any."""
    recent = {skill: trials.get(skill, ())[-_MOST_TRIALS:] for skill in Skill}
    every = [trial for some in recent.values() for trial in some]
    latest, shift = max((each.time for each in every), default=0), _games_shift(every, start)
    fits = {skill: _fit(some, latest, shift) for skill, some in recent.items()}
    # For each general level, how well each skill's trials fit.
    support = {s: [_dot(row, fit) for row in _gap_rows()] for s, fit in fits.items()}
    general = _normalised(
        _bell(level - start, _START_SPREAD) * math.prod(each[n] for each in support.values())
        for n, level in enumerate(_LEVELS)
    )

    def estimate(skill: Skill) -> Estimate:
        others = [chance / own for chance, own in zip(general, support[skill], strict=True)]
        before = (_dot(column, others) for column in _gap_columns())
        level, spread = _mean_and_spread(_normalised(map(mul, before, fits[skill])))
        far_below = (
            _dot(row[: max(n + 1 + _WEAK_GAP // _STEP, 0)], fits[skill])
            for n, row in enumerate(_gap_rows())
        )
        return Estimate(level, spread, len(trials.get(skill, ())), _dot(others, far_below))

    return Skills(_mean_and_spread(general)[0], {skill: estimate(skill) for skill in Skill})


def _fit(trials: Sequence[Trial], latest: int, shift: int) -> list[float]:
    """The likelihood of each level. Old trials count for less, since people learn."""
    logs = [0.0] * len(_LEVELS)
    for time, rating, is_won, is_game in trials:
        weight = 0.5 ** ((latest - time) / _HALF_LIFE) * (_GAMES_WEIGHT if is_game else 1)
        curve = _log_chances(rating + shift * is_game, is_won)
        logs = [total + weight * each for total, each in zip(logs, curve, strict=True)]
    best = max(logs)
    return [math.exp(each - best) for each in logs]


def _games_shift(trials: list[Trial], start: float) -> int:
    """How much harder games are for this learner than their ratings say, whatever the skill."""
    in_games = _plain_level([each for each in trials if each.is_game], start)
    in_puzzles = _plain_level([each for each in trials if not each.is_game], in_games)
    return round((in_puzzles - in_games) / _STEP) * _STEP


def _plain_level(trials: list[Trial], start: float) -> float:
    """The likeliest, if all skills were equal."""
    prior = [-0.5 * ((level - start) / (_GAMES_DOUBT * _START_SPREAD)) ** 2 for level in _LEVELS]
    curves = (_log_chances(each.rating, each.is_won) for each in trials)
    return max(zip(map(sum, zip(prior, *curves, strict=True)), _LEVELS, strict=True))[1]


@lru_cache(maxsize=2048)
def _log_chances(rating: int, is_won: bool) -> list[float]:
    by_elo = (expected(_TELLING * level, _TELLING * rating) for level in _LEVELS)
    chances = (_GUESS + (1 - _GUESS - _SLIP) * each for each in by_elo)
    return [math.log(chance if is_won else 1 - chance) for chance in chances]


@lru_cache(maxsize=1)
def _gap_rows() -> list[list[float]]:
    """For each general level, the chance of each level of a skill."""
    reach = range(_LEVELS[0] - _LEVELS[-1], _LEVELS[-1], _STEP)
    odds = {gap: sum(share * _bell(gap - mean, sd) for share, mean, sd in _GAPS) for gap in reach}
    return [_normalised(odds[own - general] for own in _LEVELS) for general in _LEVELS]


@lru_cache(maxsize=1)
def _gap_columns() -> list[tuple[float, ...]]:
    return list(zip(*_gap_rows(), strict=True))


def _bell(distance: float, spread: float) -> float:
    return math.exp(-0.5 * (distance / spread) ** 2) / spread


def _dot(one: Iterable[float], other: Iterable[float]) -> float:
    return float(sum(map(mul, one, other)))


def _normalised(weights: Iterable[float]) -> list[float]:
    total = sum(listed := list(weights))
    return [each / total for each in listed]


def _mean_and_spread(chances: list[float]) -> tuple[float, float]:
    mean = _dot(chances, _LEVELS)
    return mean, math.sqrt(_dot(chances, ((level - mean) ** 2 for level in _LEVELS)))
