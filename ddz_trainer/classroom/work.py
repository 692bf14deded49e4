"""The work that is set: for a class, in its store, or with no server, by a link."""

import base64
import hashlib
import json
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.lines import deals_done
from ddz_trainer.rules.questions import Posed, read_posed
from ddz_trainer.storage.records import read_record
from ddz_trainer.storage.store import Store
from ddz_trainer.text import InputError
from ddz_trainer.training.log import key_of
from ddz_trainer.training.packs import checked_themes
from ddz_trainer.training.progress import Progress
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.standing import standing

if TYPE_CHECKING:
    from ddz_trainer.course.lessons import Course
MOST_SET, _MOST_BYTES = 100, 2_000_000
_KEY, _CHALLENGES = "work.1", "challenge/"


class Work(NamedTuple):
    """A puzzle is copied whole, so that pupils need not have the pack that it came from."""

    lessons: tuple[str, ...] = ()
    puzzles: tuple[Puzzle, ...] = ()
    challenge: Challenge | None = None

    @property
    def size(self) -> int:
        return len(self.lessons) + len(self.puzzles) + bool(self.challenge)

    @property
    def is_empty(self) -> bool:
        return not self.size

    @property
    def id(self) -> str:
        return hashlib.sha256(self.text().encode()).hexdigest()[:12]

    def find(self, position: Posed) -> Puzzle | None:
        return next((each for each in self.puzzles if each.position == position), None)

    def with_lesson(self, key: str, is_set: bool) -> "Work":
        others = tuple(each for each in self.lessons if each != key)
        return self._replace(lessons=(*others, key) if is_set else others)

    def with_puzzles(self, puzzles: Iterable[Puzzle], are_set: bool) -> "Work":
        given, kept = ({each.position: each for each in some} for some in (puzzles, self.puzzles))
        now = kept | given if are_set else {p: each for p, each in kept.items() if p not in given}
        return self._replace(puzzles=tuple(now.values()))

    def next_puzzle(self, after: Puzzle, progress: Progress) -> Puzzle | None:
        later = self.puzzles[self.puzzles.index(after) + 1 :]
        return next((each for each in later if key_of(each.position) not in progress.solved), None)

    def done(self, progress: Progress, course: "Course") -> int:
        """Out of its `size`."""
        goals = [course.lessons[key].goals for key in self.lessons if key in course.lessons]
        goals += [[key_of(each.position)] for each in self.puzzles]
        done = sum(all(standing(progress, key).is_done for key in keys) for keys in goals)
        return done + bool(self.challenge and not self.challenge_left(progress))

    def challenge_left(self, progress: Progress) -> Challenge | None:
        challenge = self.challenge
        is_left = challenge and deals_done(progress, challenge) < len(challenge.picks)
        return challenge if is_left else None

    def text(self) -> str:
        if len(self.lessons) + len(self.puzzles) > MOST_SET:
            raise InputError("work.too_much", limit=MOST_SET)
        rows = [[str(p.position), p.rating, p.themes, p.id, p.title, p.note] for p in self.puzzles]
        # Work with no challenge is written as it always was, and so keeps its id.
        more = {"challenge": self.challenge.code} if self.challenge else {}
        return json.dumps({"lessons": self.lessons, "puzzles": rows, **more}, separators=(",", ":"))

    def keep_in(self, store: Store) -> None:
        store.write(_KEY, "" if self.is_empty else self.text())
        if self.challenge and not store.read(key := _CHALLENGES + self.challenge.code):
            store.write(key, str(int(time.time())))


def challenges_in(store: Store) -> dict[Challenge, int]:
    """All that were ever set, and when. So marks can be seen after one is taken off."""
    found = {}
    for key, text in store.under(_CHALLENGES).items():
        with suppress(ValueError):
            found[Challenge.parse(key.removeprefix(_CHALLENGES))] = int(text)
    return found


def work_in(store: Store) -> Work:
    return _read(store.read(_KEY))


class _StoredPuzzle(NamedTuple):
    position: str
    rating: int | None
    themes: list[str]
    id: str
    title: str
    note: str

    def puzzle(self) -> Puzzle:
        themes = checked_themes(self.themes)
        return Puzzle(read_posed(self.position), self.rating, themes, *self[3:])


class _Stored(NamedTuple):
    lessons: tuple[str, ...]
    puzzles: list[_StoredPuzzle]
    challenge: str = ""


@lru_cache(maxsize=4)
def _read(text: str) -> Work:
    """Empty if the text is damaged."""
    with suppress(ValueError):
        if stored := read_record(_Stored, text):
            challenge = Challenge.parse(stored.challenge) if stored.challenge else None
            return Work(stored.lessons, tuple(each.puzzle() for each in stored.puzzles), challenge)
    return Work()


def link_text(work: Work) -> str:
    return base64.urlsafe_b64encode(zlib.compress(work.text().encode(), 9)).decode().rstrip("=")


def work_of_link(text: str) -> Work:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(f"{text}=="), _MOST_BYTES)
        work = _read(data.decode()) if unpacker.eof else Work()
    except (ValueError, zlib.error):
        work = Work()
    if work.is_empty or len(work.lessons) + len(work.puzzles) > MOST_SET:
        raise InputError("work.link.damaged")
    return work
