"""The one thing that a learner is offered to go on with."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.classroom.homework import Homework
from ddz_trainer.coach.skills import Skill
from ddz_trainer.course.bookmark import has_begun, lesson_to_resume
from ddz_trainer.course.lessons import Course, Lesson
from ddz_trainer.course.start import has_finished, is_on_path
from ddz_trainer.game.saved import SavedGame, SavedGames
from ddz_trainer.game.under_way import next_level
from ddz_trainer.training.journal import CLOCK_SLACK, Journal
from ddz_trainer.training.log import ExerciseEvent, GameEvent, PuzzleEvent, key_of
from ddz_trainer.training.progress import Progress
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.standing import marked_deeds, standing
from ddz_trainer.training.under_way import UnderWay, in_every_place
from ddz_trainer.training.workout import Workout

_STALE_SECONDS = 3 * 24 * 3600
# A lesson and Today resume their own. A pack or set work may be gone, and the day's puzzle changes.
_OWN_WAY_BACK = ("lesson", "pack", "work", "daily", "today")
_LESSON_ON = {
    Skill.LEAD: "shed-low",
    Skill.SHAPE: "counting-plays",
    Skill.CONTROL: "way-back",
    Skill.PARTNER: "partners",
    Skill.BLOCKING: "feed-and-block",
    Skill.FINISHING: "playing-safe",
    Skill.COUNTING: "counting-cards",
    Skill.BIDDING: "what-to-bid",
}


class SetWork(NamedTuple):
    homework: Homework
    task: Lesson | Puzzle | Challenge


class OpenPuzzle(NamedTuple):
    place: str
    state: UnderWay


class FreshGame(NamedTuple):
    seed: str
    level: int


class Training(NamedTuple):
    workout: Workout
    last: Lesson | FreshGame | None
    """What follows the puzzles, until a lesson has been finished today, or any game judged."""


class ShortPath(NamedTuple):
    """It is begun and unfinished."""


Offer = SetWork | ShortPath | SavedGame | OpenPuzzle | Lesson | Training | None


def offer(
    journal: Journal, set_work: Sequence[Homework], course: Callable[[], Course], now: datetime
) -> Offer:
    """`now` is in the learner's time zone. None for a newcomer, for whom no course is read."""
    progress = journal.progress
    for homework in set_work:
        if task := next(_left_of(homework, journal, course), None):
            return SetWork(homework, task)
    if is_on_path(progress):
        return ShortPath()
    games = list(SavedGames(journal.store).all().values())
    if broken_off := _broken_off(journal, games, now.timestamp()):
        return broken_off
    lesson = lesson_to_resume(journal, course()) if _is_learning_rules(journal) else None
    if lesson and lesson.part in ("class", "rules"):
        return lesson
    if not (progress.start or progress.deeds or progress.games or any(g.plays for g in games)):
        return None
    workout = Workout(progress, now.date(), now.timestamp() + CLOCK_SLACK)
    return Training(workout, _last_step(journal, workout, games, course, now))


def _is_learning_rules(journal: Journal) -> bool:
    """From the full course, with no puzzle or game since the last lesson."""
    progress, kinds = journal.progress, ExerciseEvent | PuzzleEvent | GameEvent
    if progress.start or has_finished(progress) or not has_begun(journal):
        return False
    latest = next((each for each in reversed(progress.events) if isinstance(each, kinds)), None)
    return not isinstance(latest, PuzzleEvent | GameEvent)


def _last_step(
    journal: Journal,
    workout: Workout,
    games: list[SavedGame],
    course: Callable[[], Course],
    now: datetime,
) -> Lesson | FreshGame | None:
    """A game. On every other day, the lesson on a weakness, or the next for one who takes them."""
    progress, midnight = journal.progress, now.replace(hour=0, minute=0, second=0).timestamp()
    ended = (game.time for game in games if game.payouts and not game.is_guided)
    if max([0, *ended, *progress.games.values()]) >= midnight:
        return None
    earlier_days = sum(day < workout.day.toordinal() for day in progress.workouts)
    weakness = progress.skills.weakness
    if earlier_days % 2 and (weakness or has_begun(journal)):
        lessons = course().lessons
        if any(_finished_at(each, progress) >= midnight for each in lessons.values()):
            return None
        if weakness and not _finished_at(lesson := lessons[_LESSON_ON[weakness]], progress):
            return lesson
        if has_begun(journal) and (following := lesson_to_resume(journal, course())):
            return following
    # The same deal all day, and one of the learner's own.
    own = progress.events[0].id if progress.events else games[-1].id if games else ""
    return FreshGame(str(zlib.crc32(f"{own} {workout.day}".encode())), next_level(journal.store))


def _finished_at(lesson: Lesson, progress: Progress) -> int:
    if not set(lesson.goals) <= progress.exercises:
        return 0
    return max(marked_deeds(progress, goal)[-1].time for goal in lesson.goals)


def _left_of(
    homework: Homework, journal: Journal, course: Callable[[], Course]
) -> Iterator[Lesson | Puzzle | Challenge]:
    progress = journal.progress
    for lesson in filter(None, (course().lessons.get(key) for key in homework.work.lessons)):
        if not set(lesson.goals) <= progress.exercises:
            yield lesson
    for puzzle in homework.work.puzzles:
        if not standing(progress, key_of(puzzle.position)).is_done:
            yield puzzle
    if challenge := homework.work.challenge_left(progress):
        yield challenge


def _broken_off(
    journal: Journal, games: list[SavedGame], now: float
) -> SavedGame | OpenPuzzle | None:
    """A game or a puzzle with plays made, unless it is days old or other things were done since."""
    found: list[tuple[float, SavedGame | OpenPuzzle]] = [
        (game.time, game) for game in games if game.plays and not game.payouts
    ]
    found += [
        (state.touched, OpenPuzzle(place, state))
        for place, state in in_every_place(journal.store)
        if state.plays and place not in _OWN_WAY_BACK
    ]
    done = [event.time - CLOCK_SLACK for event in journal.progress.events[-1:]]
    since = max([now - _STALE_SECONDS, *done, *(game.time for game in games if game.payouts)])
    when, latest = max(found, key=lambda each: each[0], default=(0.0, None))
    return latest if when >= since else None
