"""What the log adds up to: a rating, strengths, and what has been done."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ddz_trainer.coach.skills import Skill
from ddz_trainer.coach.themes import THEMES
from ddz_trainer.training.difficulty import expected
from ddz_trainer.training.log import (
    AGAIN,
    AwayEvent,
    Deed,
    Event,
    EventId,
    ExerciseEvent,
    GameEvent,
    HelpEvent,
    MoveEvent,
    NameEvent,
    PuzzleEvent,
    Result,
    SlipEvent,
    StartEvent,
    WorkEvent,
    read_workout_mode,
)
from ddz_trainer.training.review_queue import ReviewQueue
from ddz_trainer.training.skills import Skills, Trial, estimated

FIRST_RATING = 900
STARTS = {"": 800, "rules": 900, "often": 1200}
"""The level that is expected of a learner, by what they said at their first visit."""
SETTLES_AFTER = 10
CHOSEN_MODES = ("daily", "ladder", "link", "pack", "work")
"""Those in which the learner opens a puzzle, and so can open a solved one to explore it."""
_POINTS, _FEW_DAYS = 8, 14 * 24 * 3600
_KEPT, _WON = Result.KEPT, Result.WON
_CLEAR_EDGE, _AMPLE_ATTEMPTS = 0.05, 30


@dataclass
class ThemeRecord:
    attempts: int = 0
    wins: int = 0
    expected_wins: float = 0.0

    @property
    def edge(self) -> float:
        """Wins above what the rating foretold, for each attempt; few attempts count for little."""
        return (self.wins - self.expected_wins) / (self.attempts + 3)

    @property
    def is_weak(self) -> bool:
        return self.edge < (0 if self.attempts >= _AMPLE_ATTEMPTS else -_CLEAR_EDGE)


class Rating:
    """Elo, with long steps at first so that a newcomer soon finds their level."""

    def __init__(self) -> None:
        self.value: float = FIRST_RATING
        self.history: list[tuple[int, float]] = []
        """The time of each rated attempt, and the rating after it."""

    def take(self, event: PuzzleEvent) -> None:
        step = 32 + 200 / (1 + len(self.history) / 4)
        surprise = (event.result is Result.WON) - expected(self.value, event.rating)
        self.value = max(100.0, self.value + step * surprise)
        self.history.append((event.time, self.value))

    @property
    def is_provisional(self) -> bool:
        return len(self.history) < SETTLES_AFTER


class Progress:
    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.events: list[Event] = []
        self.open_hands, self.hidden_hands = Rating(), Rating()
        self.themes: dict[str, ThemeRecord] = {}
        self.last_seen: dict[str, int] = {}
        """By puzzle key."""
        self.history: dict[str, list[PuzzleEvent]] = {}
        """By puzzle key."""
        self.solved: set[str] = set()
        self.exercises: set[str] = set()
        self.last_exercise = ""
        self.names: list[NameEvent] = []
        self.homework: list[WorkEvent | AwayEvent] = []
        self.deeds: dict[str, list[Deed]] = {}
        """By the key of a puzzle or an exercise. Unlike `history`, it has exploring too."""
        self._results: list[PuzzleEvent] = []
        self._queue: ReviewQueue | None = None
        self.streaks: Counter[str] = Counter()
        """Clean solves in each streak, by its mode."""
        self.ended_streaks: set[str] = set()
        self.start = ""
        self.games: dict[str, int] = {}
        """When each was first judged, by its digest."""
        self.moves: dict[str, list[MoveEvent]] = {}
        """In challenges, by the deal's seed."""
        self.trials: dict[Skill, list[Trial]] = {skill: [] for skill in Skill}
        self.workouts: dict[int, dict[str, PuzzleEvent]] = {}
        """By the day's ordinal and the puzzle's key."""
        by_id: dict[EventId, Event] = {}
        for event in events:
            # Copies of one event may differ in the name of its streak.
            if (other := by_id.setdefault(event[:3], event)) is not event:
                by_id[event[:3]] = max(event, other, key=str)
        for event in sorted(by_id.values()):
            self.add(event)

    def add(self, event: Event) -> None:
        self.events.append(event)
        match event:
            case PuzzleEvent():
                self._add_puzzle(event)
            case SlipEvent() | HelpEvent():
                self.deeds.setdefault(event.key, []).append(event)
            case ExerciseEvent():
                self.deeds.setdefault(event.key, []).append(event)
                if event.key not in self.exercises:
                    self.exercises.add(event.key)
                    self.last_exercise = event.key
            case GameEvent():
                for skill, rating, is_won in () if event.digest in self.games else event.trials:
                    self._try(skill, Trial(event.time, rating, is_won, is_game=True))
                self.games.setdefault(event.digest, event.time)
            case MoveEvent():
                self.moves.setdefault(event.seed, []).append(event)
            case NameEvent():
                self.names.append(event)
            case StartEvent():
                self.start = self.start or event.answer * (event.answer in STARTS)
                vars(self).pop("skills", None)
            case WorkEvent() | AwayEvent():
                self.homework.append(event)

    def _add_puzzle(self, event: PuzzleEvent) -> None:
        _, _, key, rating, _, result, mode, _ = event
        if result is not _KEPT:
            self.deeds.setdefault(key, []).append(event)
        # Older logs, and a device that has not heard of the solution, do not say `again`.
        if key in self.solved and (mode == AGAIN or (mode in CHOSEN_MODES and result is not _WON)):
            return
        self._results.append(event)
        self._queue = None
        if result is _KEPT:
            return
        # Only a first meeting says anything about strength.
        if key not in self.last_seen and rating:
            if result.is_rated:
                self._rate(event)
            # Help costs no rating, but one who always needs it must get easier puzzles.
            if skill := event.skill:
                self._try(skill, Trial(event.time, rating, result is _WON))
        self.last_seen[key] = event.time
        if workout := read_workout_mode(mode):
            self.workouts.setdefault(workout[1], {}).setdefault(key, event)
        earlier = self.history.setdefault(key, [])
        if result.is_solved:
            self.solved.add(key)
        if mode.startswith("streak") and mode not in self.ended_streaks:
            self.streaks[mode] += result is _WON and all(each.mode != mode for each in earlier)
            if result.is_mistake:
                self.ended_streaks.add(mode)
        earlier.append(event)

    def _rate(self, event: PuzzleEvent) -> None:
        rating = self.rating_for(event.is_hidden)
        chance, won = expected(rating.value, event.rating), event.result is Result.WON
        rating.take(event)
        for theme in filter(THEMES.__contains__, event.themes):
            record = self.themes.get(theme) or self.themes.setdefault(theme, ThemeRecord())
            record.attempts += 1
            record.wins += won
            record.expected_wins += chance

    def _try(self, skill: Skill, trial: Trial) -> None:
        self.trials[skill].append(trial)
        vars(self).pop("skills", None)

    @cached_property
    def skills(self) -> Skills:
        return estimated(self.trials, STARTS[self.start])

    def skills_before(self, time: float) -> Skills:
        earlier = {
            skill: trials[: bisect_left(trials, time, key=lambda each: each.time)]
            for skill, trials in self.trials.items()
        }
        return estimated(earlier, STARTS[self.start])

    def skills_over_time(self) -> list[tuple[int, Skills]]:
        """At even steps up to the latest trial: in time or, over a few days, in trials."""
        times = sorted(trial.time for trials in self.trials.values() for trial in trials)
        if not times:
            return []
        shares = [step / _POINTS for step in range(_POINTS + 1)]
        moments = [times[int(share * (len(times) - 1))] for share in shares]
        if times[-1] - times[0] > _FEW_DAYS:
            moments = [int(times[0] + share * (times[-1] - times[0])) for share in shares]
        return [*((at, self.skills_before(at)) for at in moments[:-1]), (times[-1], self.skills)]

    @property
    def queue(self) -> ReviewQueue:
        self._queue = self._queue or ReviewQueue(self._results)
        return self._queue

    @property
    def size(self) -> int:
        """How many events, with all the moves of one deal as one."""
        return len(self.events) - sum(len(each) - 1 for each in self.moves.values())

    @property
    def nicknames(self) -> list[str]:
        return [each.nickname for each in self.names]

    @property
    def nickname(self) -> str:
        """The latest, if there is one."""
        return self.names[-1].nickname if self.names else ""

    def rating_for(self, is_hidden: bool) -> Rating:
        return self.hidden_hands if is_hidden else self.open_hands

    @property
    def best_streak(self) -> int:
        return max(self.streaks.values(), default=0)
