"""The one thing that a learner is offered to go on with."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ddz_trainer.classroom.homework import Homework
from ddz_trainer.course.bookmark import has_begun, lesson_to_resume
from ddz_trainer.course.lessons import Course, Lesson
from ddz_trainer.course.start import is_on_path
from ddz_trainer.game.saved import SavedGame, SavedGames
from ddz_trainer.training.journal import CLOCK_SLACK, Journal
from ddz_trainer.training.log import key_of
from ddz_trainer.training.packs import Puzzle
from ddz_trainer.training.standing import standing
from ddz_trainer.training.under_way import UnderWay, in_every_place

_STALE_SECONDS = 3 * 24 * 3600
# A lesson resumes its own endgames. A pack or set work may be gone, and the day's puzzle changes.
_OWN_WAY_BACK = ("lesson", "pack", "work", "daily")


class SetWork(NamedTuple):
    homework: Homework
    task: Lesson | Puzzle


class OpenPuzzle(NamedTuple):
    place: str
    state: UnderWay


class Training(NamedTuple):
    due: int
    """How many missed puzzles wait for review."""


class ShortPath(NamedTuple):
    """It is begun and unfinished."""


Offer = SetWork | ShortPath | SavedGame | OpenPuzzle | Lesson | Training | None


def offer(
    journal: Journal, set_work: Sequence[Homework], course: Callable[[], Course], now: float
) -> Offer:
    """None for a newcomer, for whom the course is not even read."""
    progress = journal.progress
    for homework in set_work:
        if task := next(_left_of(homework, journal, course), None):
            return SetWork(homework, task)
    if is_on_path(progress):
        return ShortPath()
    games = list(SavedGames(journal.store).all().values())
    if broken_off := _broken_off(journal, games, now):
        return broken_off
    if has_begun(journal) and (lesson := lesson_to_resume(journal, course())):
        return lesson
    if progress.exercises or progress.history or any(game.plays for game in games):
        return Training(len(progress.queue.due(now + CLOCK_SLACK)))
    return None


def _left_of(
    homework: Homework, journal: Journal, course: Callable[[], Course]
) -> Iterator[Lesson | Puzzle]:
    progress = journal.progress
    for lesson in filter(None, (course().lessons.get(key) for key in homework.work.lessons)):
        if not set(lesson.goals) <= progress.exercises:
            yield lesson
    for puzzle in homework.work.puzzles:
        if not standing(progress, key_of(puzzle.position)).is_done:
            yield puzzle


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
