"""What all exercises share. None stores its answer: the rules or the solver mark it."""

import hashlib
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from ddz_trainer.text import say


class Mark(NamedTuple):
    is_right: bool
    reason: str


def right(key: str, **fields: object) -> Mark:
    return Mark(True, say(key, **fields))


def wrong(key: str, **fields: object) -> Mark:
    return Mark(False, say(key, **fields))


@dataclass(frozen=True)
class Exercise:
    tip: str = field(default="", kw_only=True, repr=False)
    """Guidance to show with the task."""

    def __post_init__(self) -> None:
        self.solution()  # So that a mistake in a lesson shows in the cell that made it.

    @property
    def task(self) -> str:
        raise NotImplementedError

    def solution(self) -> object:
        """One right answer."""
        raise NotImplementedError

    @property
    def key(self) -> str:
        """Stays the same when a lesson is reworded or reordered, and so does its progress."""
        given = [getattr(self, each.name) for each in fields(self) if each.repr]
        # Options left at their default are left out, so that one can be added later.
        text = f"{type(self).__name__}{[str(value) for value in given if value]}"
        return hashlib.sha256(text.encode()).hexdigest()[:8]
