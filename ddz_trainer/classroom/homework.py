"""The work that links have set. It is in the progress log, so a handed-in file says what it was."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ddz_trainer.classroom.work import Work, link_text, work_of_link
from ddz_trainer.text import InputError
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.log import AwayEvent
from ddz_trainer.training.progress import Progress

if TYPE_CHECKING:
    from ddz_trainer.course.lessons import Course


class Homework(NamedTuple):
    id: str
    work: Work
    goals: str = ""
    """As in a `WorkEvent`, for a teacher who opens the file where a lesson is missing."""
    first_opened: int = 0
    last_opened: int = 0
    is_away: bool = False

    def goals_of(self, lesson: str) -> list[str]:
        by_lesson = dict(zip(self.work.lessons, self.goals.split("+"), strict=False))
        return [key for key in by_lesson.get(lesson, "").split(",") if key]

    def give_to(self, journal: Journal) -> None:
        journal.record_work(link_text(self.work), self.goals)


@lru_cache(maxsize=256)
def _read(link: str) -> Homework | None:
    with suppress(InputError):
        work = work_of_link(link)
        return Homework(work.id, work)
    return None


def homework_in(progress: Progress) -> list[Homework]:
    """Each once, with the one whose link was opened last at the top."""
    found: dict[str, Homework] = {}
    for event in progress.homework:
        if isinstance(event, AwayEvent):
            if event.work in found:
                found[event.work] = found[event.work]._replace(is_away=True)
        elif read := _read(event.link):
            first = found.pop(read.id).first_opened if read.id in found else event.time
            found[read.id] = Homework(read.id, read.work, event.goals, first, event.time)
    return list(reversed(found.values()))


def on_show(progress: Progress) -> list[Homework]:
    return [each for each in homework_in(progress) if not each.is_away]


def take_homework(journal: Journal, work: Work, course: Callable[[], "Course"]) -> None:
    """It goes to the top, and all that was set before stays."""
    if work not in (each.work for each in on_show(journal.progress)[:1]):
        lessons = (course().lessons.get(key) for key in work.lessons)
        goals = "+".join(",".join(each.goals) if each else "" for each in lessons)
        Homework(work.id, work, goals).give_to(journal)
