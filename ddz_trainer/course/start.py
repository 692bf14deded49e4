"""How far a newcomer is along the short path. It is all in the log, so it survives an import."""

from enum import StrEnum
from itertools import dropwhile, islice

from ddz_trainer.training.journal import Journal
from ddz_trainer.training.progress import Progress

_PREFIX = "start/"
_TOLD = f"{_PREFIX}rule-"
_MOST_DONE_MEANWHILE = 25
"""The path's own exercises, and about ten other things."""


class Milestone(StrEnum):
    """In order. Each is logged as an exercise."""

    BEGUN = "start/begun"
    AT_TABLE = "start/table"
    PLAYED = "start/played"
    FINISHED = "start/finished"


def reach(journal: Journal, milestone: Milestone) -> None:
    if milestone not in journal.progress.exercises:
        journal.record_exercise(milestone.value)


def furthest(progress: Progress) -> Milestone | None:
    return next((each for each in reversed(Milestone) if each in progress.exercises), None)


def has_finished(progress: Progress) -> bool:
    return Milestone.FINISHED in progress.exercises


def is_on_path(progress: Progress) -> bool:
    """Whether it is begun and unfinished, and has not been left for other things."""
    if (reached := furthest(progress)) in (None, Milestone.FINISHED):
        return False
    since = dropwhile(lambda key: key != reached, progress.deeds)
    others = (key for key in since if not key.startswith(_PREFIX))
    return not any(islice(others, _MOST_DONE_MEANWHILE, None))


def rules_told(progress: Progress) -> set[str]:
    """Those that have been explained at the table."""
    return {key.removeprefix(_TOLD) for key in progress.exercises if key.startswith(_TOLD)}


def note_told(journal: Journal, rule: str) -> None:
    if _TOLD + rule not in journal.progress.exercises:
        journal.record_exercise(_TOLD + rule)
