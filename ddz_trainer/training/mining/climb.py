"""The search for one puzzle: mutate a deal, keep what comes nearer the target, strip the rest."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ddz_trainer.coach import Decision, themes_of
from ddz_trainer.coach.themes import THEMES, has_themes
from ddz_trainer.rules import Position
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.training.difficulty import hurdles, rating_of
from ddz_trainer.training.mining.deals import first_deal, has_makings, mutated, with_less
from ddz_trainer.training.mining.quality import (
    falls_to_a_habit,
    first_play_flaws,
    lacking_decisions,
    real_decisions,
    resembles,
)
from ddz_trainer.training.mining.wishes import Target
from ddz_trainer.training.puzzle import Puzzle, tier_of

# Limits are in nodes and not in seconds, so that a seed gives the same puzzles on any machine.
# This one also keeps puzzles quick where the search runs interpreted.
_MOST_NODES = 10_000
_RESTART_AFTER = 120
_RATINGS_BEFORE_SETTLING = (25, 8)
"""With no sound puzzle in hand, and with one."""
_PERFECT = 8.0
_RATING_NOISE = 60


class Grade(NamedTuple):
    score: float
    rating: int = 0
    decisions: int = 0
    """How many take real thought."""
    themes: tuple[str, ...] = ()
    """Empty unless it is a good puzzle for the tier that it falls in."""


def find_puzzles(
    target: Target, rng: random.Random, tries: int, parents: Sequence[Position] = ()
) -> Iterator[Puzzle]:
    """Sound puzzles near the target, at most one from each start, so that they are not alike.

    A start is a fresh deal or else one of the `parents`: puzzles that show the theme already,
    which for a rare theme saves most of the climb.
    """
    solver, left = Solver(seconds=math.inf, memory_mib=32), iter(range(tries))
    for _ in left:
        parent = rng.choice(parents) if parents else None
        nearest = _climb(solver, target, rng, left, parent)
        puzzle = nearest and _finished(solver, *nearest, target)
        if puzzle and not (parent and resembles(puzzle.endgame, parent)):
            yield puzzle


def _climb(
    solver: Solver,
    target: Target,
    rng: random.Random,
    tries: Iterator[int],
    parent: Position | None,
) -> tuple[Position, Grade] | None:
    """Until it meets the target, or stops coming nearer."""
    position, best, stale, ratings_made = parent or first_deal(rng, target), -1.0, 0, 0
    nearest: tuple[Position, Grade] | None = None
    for _ in tries:
        candidate = mutated(rng, position)
        if not has_makings(candidate, target):
            continue
        grade = _grade(solver, candidate, target, parent)
        if grade.themes and (nearest is None or grade.score > nearest[1].score):
            nearest = candidate, grade
        stale = 0 if grade.score > best + 0.02 else stale + 1
        if grade.score >= best - 0.03:
            position, best = candidate, grade.score
        # Rating is what takes the time.
        ratings_made += grade.rating > 0
        is_enough = target.is_flexible and ratings_made > _RATINGS_BEFORE_SETTLING[bool(nearest)]
        if best == _PERFECT or is_enough or stale > _RESTART_AFTER:
            break
    return nearest


def _finished(solver: Solver, position: Position, grade: Grade, target: Target) -> Puzzle | None:
    position = _stripped(solver, position, grade)
    fresh = Solver(seconds=math.inf, memory_mib=32)
    fresh.winning_plays(position)
    is_quick, grade = fresh.nodes <= _MOST_NODES, _grade(fresh, position, target)
    if is_quick and grade.themes and (target.is_flexible or grade.rating in target.ratings):
        return Puzzle(position, grade.rating, grade.themes)
    return None


def _grade(
    solver: Solver, position: Position, target: Target, parent: Position | None = None
) -> Grade:
    """In stages, so that the costly tests are made only of promising positions."""
    counts, size = target.card_counts, sum(position.counts)
    if size > counts[-1]:
        return Grade(-2 - size / 100)
    decision = Decision(solver, position)
    try:
        with solver.limit(nodes=_MOST_NODES):
            if not (solver.can_win(position) and has_themes(decision)):
                return Grade(0)
    except OutOfTimeError:
        return Grade(-2)
    flaws = first_play_flaws(decision, target.tier)
    if not _is_on_topic(decision, target):
        return Grade(2 - min(flaws, 1))
    if flaws:
        return Grade(4 - min(flaws, 1))
    if parent and resembles(position, parent):
        return Grade(4.5)
    found = hurdles(solver, position)
    rating, ratings = rating_of(found), target.ratings
    miss = max(0, ratings[0] - rating, rating - ratings[-1]) / 500
    own = replace(target, tier=tier_of(rating))
    shortfall = lacking_decisions(found, own.tier) + max(0, own.card_counts[0] - size)
    is_sound = rating in own.ratings and not shortfall and not falls_to_a_habit(solver, position)
    themes = themes_of(decision) if is_sound else ()
    miss += 0.2 * shortfall + 0.1 * (not is_sound)
    miss += 0.3 * (not themes or target.theme not in (None, *themes))
    return Grade(_PERFECT - min(miss, 3), rating, real_decisions(found), themes)


def _is_on_topic(decision: Decision[Position], target: Target) -> bool:
    if target.shape and any(play.shape is not target.shape for play in decision.winning):
        return False
    return not target.theme or THEMES[target.theme].test(decision)


def _stripped(solver: Solver, position: Position, grade: Grade) -> Position:
    """Without its spare cards: those that change no first play, theme, depth or rating."""
    decision = Decision(solver, position)
    present = [theme for theme in THEMES.values() if theme.test(decision)]
    for smaller in with_less(position):
        if set(solver.winning_plays(smaller)) != set(decision.winning):
            continue
        lesser = Decision(solver, smaller)
        if has_themes(lesser) and all(theme.test(lesser) for theme in present):
            found = hurdles(solver, smaller)
            rating, decisions = rating_of(found), real_decisions(found)
            if decisions >= grade.decisions and rating >= grade.rating - _RATING_NOISE:
                return _stripped(solver, smaller, Grade(0, rating, decisions))
    return position
