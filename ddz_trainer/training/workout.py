"""The day's puzzles: which comes next, and why. All of it is worked out from the log."""

import random
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import count, islice, takewhile
from typing import NamedTuple

from ddz_trainer.coach.skills import Skill
from ddz_trainer.rules import RulesError
from ddz_trainer.training import choosing
from ddz_trainer.training.log import PuzzleEvent, Reason, Result, workout_mode
from ddz_trainer.training.progress import Progress
from ddz_trainer.training.puzzle import Puzzle

LENGTH, PLACING_LENGTH = 15, len(Skill)
_MOST_DUE, _MOST_MISTAKES, _MOST_OF_A_SKILL = 2, 2, 8
_FOR_BREADTH = 6
"""One in so many goes to the skill of which least is known."""
_LEAST_GAIN = 20


class Gain(NamedTuple):
    skill: Skill
    before: float
    after: float


class Workout:
    """`day` is by the learner's own calendar."""

    def __init__(self, progress: Progress, day: date, now: float) -> None:
        self._progress, self.day, self._now = progress, day, now
        self.done = _steps(progress, day.toordinal())
        """The first result of each puzzle so far, or else the help that was taken."""
        self.reasons = self._planned()
        """Of each step, done or to come."""

    @property
    def is_over(self) -> bool:
        return len(self.done) >= len(self.reasons)

    @property
    def is_placing(self) -> bool:
        return self.reasons[0] is Reason.PLACE

    def _planned(self) -> list[Reason]:
        progress, reasons = self._progress, [event.reason for event in self.done]
        is_unplaced = progress.start and not any(_is_kept(progress, d) for d in progress.workouts)
        if reasons[:1] == [Reason.PLACE] or (is_unplaced and not reasons):
            return [Reason.PLACE] * PLACING_LENGTH
        due = len([*islice(self._waiting(False), _MOST_DUE - min(reasons.count(Reason.DUE), 2))])
        mistakes = len([*islice(self._waiting(True), _MOST_MISTAKES)])
        while len(reasons) < LENGTH:
            may_return = Reason.SKILL not in reasons and reasons.count(Reason.MINE) < _MOST_MISTAKES
            if reasons[-1:] == [Reason.MINE]:
                reasons.append(Reason.ALIKE)
            elif due and set(reasons) <= {Reason.DUE}:
                reasons, due = [*reasons, Reason.DUE], due - 1
            elif mistakes and may_return:
                reasons, mistakes = [*reasons, Reason.MINE], mistakes - 1
            else:
                is_second = reasons[-2:] == [Reason.MINE, Reason.ALIKE]
                reasons.append(Reason.ALIKE if is_second else Reason.SKILL)
        return reasons

    def _waiting(self, is_new_mistake: bool) -> Iterator[Puzzle]:
        met = {event.key for event in self.done}
        for event in self._progress.queue.freshest(self._now, is_new_mistake):
            with suppress(RulesError):  # An imported log may hold an impossible position.
                if event.key not in met:
                    yield event.puzzle()

    @property
    def has_more_due(self) -> bool:
        return any(next(self._waiting(is_new), None) for is_new in (True, False))

    @property
    def next_mode(self) -> str:
        return workout_mode(self.reasons[min(len(self.done), len(self.reasons) - 1)], self.day)

    def next_puzzle(self, rng: random.Random) -> Puzzle | None:
        if self.is_over:
            return None
        progress = self._progress
        match self.reasons[len(self.done)]:
            case Reason.PLACE:
                return choosing.for_skill(list(Skill)[len(self.done)], progress, rng)
            case Reason.DUE:
                return next(self._waiting(False))
            case Reason.MINE:
                return next(self._waiting(True))
            case Reason.ALIKE:
                mistake = next(e for e in reversed(self.done) if e.reason is Reason.MINE)
                return choosing.like(mistake.themes, progress, rng)
        return choosing.for_skill(self._skill_to_try(), progress, rng)

    def _skill_to_try(self) -> Skill:
        """The likeliest to be weak. Trying it both trains it, and soonest shows whether it is."""
        tried = [event.skill for event in self.done if event.reason is Reason.SKILL]
        skills = self._progress.skills
        if len(tried) % _FOR_BREADTH == _FOR_BREADTH - 1:
            return max(Skill, key=lambda skill: (skill not in tried, skills.each[skill].spread))
        return next(each for each in skills.most_doubtful if tried.count(each) < _MOST_OF_A_SKILL)

    @property
    def right(self) -> int:
        return sum(event.result is Result.WON for event in self.done)

    @property
    def mended(self) -> int:
        """How many that had once been missed were now right at the first try."""
        again = (event for event in self.done if event.reason in (Reason.DUE, Reason.MINE))
        return sum(event.result is Result.WON for event in again)

    @property
    def gain(self) -> Gain | None:
        """Of the skills with a win today, that whose estimate rose most."""
        if not self.done:
            return None
        before, after = self._progress.skills_before(self.done[0].time), self._progress.skills
        won = {event.skill for event in self.done if event.result is Result.WON and event.rating}
        gains = (Gain(s, before.each[s].level, after.each[s].level) for s in Skill if s in won)
        best = max(gains, key=lambda each: each.after - each.before, default=None)
        return best if best and best.after - best.before >= _LEAST_GAIN else None

    @property
    def days_kept(self) -> int:
        """In a row, up to today or, while that is still to do, yesterday."""
        days = count(self.day.toordinal() - (not self.is_over), -1)
        return len([*takewhile(lambda day: _is_kept(self._progress, day), days)])


def _steps(progress: Progress, day: int) -> list[PuzzleEvent]:
    return list(progress.workouts.get(day, {}).values())


def _is_kept(progress: Progress, day: int) -> bool:
    steps = _steps(progress, day)
    return len(steps) >= (PLACING_LENGTH if steps and steps[0].reason is Reason.PLACE else LENGTH)
