"""The ways of training that go from one puzzle to the next."""

import random
import time
from contextlib import suppress
from datetime import date, timedelta

from ddz_trainer.rules import RulesError
from ddz_trainer.rules.questions import Posed
from ddz_trainer.training.choosing import Choice, for_skill, like, nearest, streak_rating
from ddz_trainer.training.journal import CLOCK_SLACK
from ddz_trainer.training.library import known_puzzle, listings
from ddz_trainer.training.log import PuzzleEvent, key_of, new_streak, read_workout_mode
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.run import PuzzleRun
from ddz_trainer.training.under_way import PuzzlesUnderWay, UnderWay
from ddz_trainer.training.workout import Workout

_STREAK_KEY = "streak.1"
_ALIKE, _PAUSE = 2, 600


class Mode:
    """It starts with the puzzle that was under way, and has no run if none is left to offer."""

    def __init__(self, under_way: PuzzlesUnderWay) -> None:
        self._under_way = under_way
        self.run: PuzzleRun | None = None
        self.go_on()

    def go_on(self) -> PuzzleRun | None:
        if self.run:
            self.run.leave()
        if earlier := self._unsolved():
            puzzle = self._known(earlier.position)
            self.run = PuzzleRun(self._under_way, puzzle, earlier.mode or self._mode())
        else:
            mode = self._mode()
            fresh = self._pick(mode)
            self.run = PuzzleRun(self._under_way, fresh, mode) if fresh else None
        return self.run

    def _unsolved(self) -> UnderWay | None:
        """One that has been solved elsewhere meanwhile is not asked again."""
        for each in self._under_way.all():
            history = self._under_way.journal.progress.history.get(key_of(each.position), [])
            is_solved = any(e.result.is_solved and e.time >= each.since for e in history)
            if not is_solved and self._may_resume(each):
                return each
            self._under_way.clear(each.position)
        return None

    def _may_resume(self, earlier: UnderWay) -> bool:
        return True

    def _known(self, position: Posed) -> Puzzle:
        """One from a pack or a game is known only to the log."""
        logged = self._under_way.journal.progress.queue.first(key_of(position))
        return (
            logged.puzzle()
            if logged and (logged.rating or logged.themes)
            else known_puzzle(position)
        )

    def _mode(self) -> str:
        raise NotImplementedError

    def _pick(self, mode: str) -> Puzzle | None:
        raise NotImplementedError


class Practice(Mode):
    """One puzzle after another at the learner's rating."""

    def __init__(self, under_way: PuzzlesUnderWay, choice: Choice) -> None:
        self.choice = choice
        super().__init__(under_way)

    def _mode(self) -> str:
        return "train"

    def _pick(self, mode: str) -> Puzzle | None:
        progress, choice = self._under_way.journal.progress, self.choice
        rating = progress.rating_for(is_hidden=bool(choice.kind)).value
        if skill := choice.skill:
            if choice == Choice(skill):
                return for_skill(skill, progress, random.Random())
            rating = progress.skills.each[skill].level
        last = key_of(self.run.puzzle.position) if self.run else ""
        return nearest(choice.listings(), rating, progress, last)


class Streak(Mode):
    """Ever harder puzzles, until the first mistake. A streak belongs to one browser."""

    def _mode(self) -> str:
        journal, ended = self._under_way.journal, self._under_way.journal.progress.ended_streaks
        mode = journal.store.read(_STREAK_KEY)
        mode = mode if mode and mode not in ended else new_streak()
        journal.store.write(_STREAK_KEY, mode)
        return mode

    def _pick(self, mode: str) -> Puzzle | None:
        progress = self._under_way.journal.progress
        return nearest(listings("").values(), streak_rating(progress.streaks[mode]), progress)

    @property
    def is_over(self) -> bool:
        return (
            self.run is not None and self.run.mode in self._under_way.journal.progress.ended_streaks
        )


class DailyWorkout(Mode):
    """Today's puzzles. `today` is the learner's own date."""

    def __init__(self, under_way: PuzzlesUnderWay, today: date) -> None:
        self._day = today
        # One that was begun just before midnight is finished for that day.
        for earlier in under_way.all()[:1]:
            found = read_workout_mode(earlier.mode)
            if found and found[1] < today.toordinal() and time.time() < earlier.touched + _PAUSE:
                self._day = today - timedelta(1)
        super().__init__(under_way)

    @property
    def workout(self) -> Workout:
        return Workout(self._under_way.journal.progress, self._day, time.time() + CLOCK_SLACK)

    def _may_resume(self, earlier: UnderWay) -> bool:
        return earlier.mode.endswith(str(self._day.toordinal()))

    def _mode(self) -> str:
        return self.workout.next_mode

    def _pick(self, mode: str) -> Puzzle | None:
        return self.workout.next_puzzle(random.Random())


class ReviewRound(Mode):
    """Each missed puzzle that is due, once. A new mistake from a game brings others of its kind."""

    def __init__(self, under_way: PuzzlesUnderWay) -> None:
        self._met: set[str] = set()
        self._alike: list[tuple[str, ...]] = []
        super().__init__(under_way)

    @property
    def due(self) -> list[PuzzleEvent]:
        return self._under_way.journal.progress.queue.due(time.time() + CLOCK_SLACK)

    def _mode(self) -> str:
        return "review"

    def _known(self, position: Posed) -> Puzzle:
        self._met.add(key := key_of(position))
        puzzle = super()._known(position)
        if self._under_way.journal.progress.queue.is_new_mistake(key) and position.is_hidden:
            self._alike = [puzzle.themes] * _ALIKE
        return puzzle

    def _pick(self, mode: str) -> Puzzle | None:
        progress = self._under_way.journal.progress
        if self._alike and (other := like(self._alike.pop(), progress, random.Random())):
            self._met.add(key_of(other.position))
            return other
        for event in self.due:
            if event.key not in self._met:
                with suppress(RulesError):  # An imported log may hold an impossible position.
                    return self._known(event.puzzle().position)
        return None
