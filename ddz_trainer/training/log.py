"""A learner's progress as stored: an append-only log, one line of text for each thing done.

    ddz-trainer progress 3
    puzzle;TIME;ID;POSITION;VARIATION;RATING;THEMES;RESULT;MODE[;PLAYS]
    exercise;TIME;ID;KEY
    slip;TIME;ID;KEY;ANSWER
    help;TIME;ID;KEY
    name;TIME;ID;NICKNAME
    work;TIME;ID;LINK[;GOALS]
    away;TIME;ID;WORK
    game;TIME;ID;DIGEST[;SKILL:RATING:WON,...]
    start;TIME;ID;ANSWER
    move;TIME;ID;SEED;LINE

Lines are never changed, so logs from any number of tabs and devices merge by union. Later versions
have only added kinds of line, fields and values, and a packed form for long logs.
"""

import base64
import re
import secrets
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from ddz_trainer.coach.skills import Skill, skill_of
from ddz_trainer.rules import SHAPES, Variation
from ddz_trainer.rules.questions import Posed, Question, read_posed
from ddz_trainer.storage.limits import MAX_DISK_BYTES
from ddz_trainer.storage.migrations import with_streaks_named
from ddz_trainer.text import InputError
from ddz_trainer.training.puzzle import Puzzle

VERSION = 3
HEADER = f"ddz-trainer progress {VERSION}"
AGAIN = "again"
"""The mode of a go at a puzzle that was opened again after it had been solved."""

# A theme is stored as its bit in this list, so add new themes only at the end.
THEME_BITS = (
    *("split-set", "break-bomb", "bomb-timing", "lead-middle", "lead-low", "re-entry"),
    *("hold-back", "force-split", "kicker", "regroup", "guard-last-card", "feed-partner"),
    *("block", "overtake-partner", "draw-out", "keep-cover", "no-answer"),
    *("lead", "shape", "kickers", "high-cards", "bombs", "partner", "feeding", "taking-over"),
    *("blocking", "finishing", "counting", "bidding"),
)
_STAMP = r";(\d{1,10});([0-9a-f]{6});"
_PUZZLE_LINE = re.compile(
    rf"puzzle{_STAMP}([0-9TJQKABR/?]{{3,56}}(?: unseen=\w{{1,40}})?"
    r"(?: kitty=\w{1,20})?(?: excluded=[\w/]{1,4000})?"
    r"(?: turn=\w\w?)?(?: last=\w\w?:\w{1,20})?"
    r"|[2-9TJQKABR]{1,20} ask=[\w:= -]{1,1000})"
    r";([0-9a-f]{1,4});(\d{1,4});([0-9a-f]{1,8});(won|lost|help|miss|kept|hint);([a-z]{1,6}[0-9a-f]{0,16})"
    r"(?:;([0-9A-Za-z,]{1,600}))?"
)
_KEY = r"([\w./?=:; -]{1,4200})"
_PACKED = " packed"
RECORDS = "ddz-trainer records"
"""A line that begins so ends the log. In a backup, a learner's other records follow it."""
_RECORDS_LINE = re.compile(rf'\n[ \t"]*{RECORDS}')
_HEADER_LINE = rf"ddz-trainer progress (\d{{1,6}})\b(?:({_PACKED})|.*)"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    HELPED = "help"
    """Solved with a hint or an undo, and so unrated."""
    LOST_WITH_HELP = "miss"
    """A mistake after a hint or an undo, which is not rated either."""
    KEPT = "kept"
    """Not attempted, but put in the review queue."""
    HINTED = "hint"
    """Help was taken. It is logged at once, so that leaving the puzzle cannot hide it."""

    @property
    def is_solved(self) -> bool:
        return self in _SOLVED

    @property
    def is_rated(self) -> bool:
        return self in _RATED

    @property
    def is_mistake(self) -> bool:
        return self in _MISTAKES


# Looking a member up is slow, and a long log asks these of every line.
_SOLVED, _RATED = (Result.WON, Result.HELPED), (Result.WON, Result.LOST)
_MISTAKES = Result.LOST, Result.LOST_WITH_HELP


class Reason(StrEnum):
    """Why a puzzle was in the day's workout. Its mode is this, and then the day's ordinal."""

    PLACE = "place"
    DUE = "due"
    MINE = "mine"
    """A mistake from the learner's own game, back for the first time."""
    ALIKE = "alike"
    SKILL = "skill"


def workout_mode(reason: Reason, day: date) -> str:
    return f"{reason}{day.toordinal()}"


@lru_cache(maxsize=4096)
def read_workout_mode(mode: str) -> tuple[Reason, int] | None:
    found = re.fullmatch(f"({'|'.join(Reason)})([0-9]+)", mode)
    return (Reason(found[1]), int(found[2])) if found else None


class PuzzleEvent(NamedTuple):
    time: int
    id: str
    key: str
    """The position without its variation, a `;`, and the variation's bits."""
    rating: int
    """The puzzle's, or 0 if it has none."""
    theme_bits: int
    result: Result
    mode: str
    plays: str = ""
    """Those that solved it or, for a mistake kept from a game, the one that was made."""

    @classmethod
    def of(cls, puzzle: Puzzle, result: Result, mode: str, time: float) -> "PuzzleEvent":
        bits = sum(1 << THEME_BITS.index(theme) for theme in puzzle.themes)
        key = key_of(puzzle.position)
        return cls(int(time), secrets.token_hex(3), key, puzzle.rating or 0, bits, result, mode)

    @property
    def themes(self) -> tuple[str, ...]:
        return _themes(self.theme_bits)

    @property
    def skill(self) -> Skill | None:
        return _skill(self.theme_bits, "?" in self.key)

    @property
    def is_hidden(self) -> bool:
        return "?" in self.key or " ask=" in self.key

    @property
    def reason(self) -> Reason:
        """Of one that was in a workout."""
        return Reason(self.mode.rstrip("0123456789"))

    def puzzle(self) -> Puzzle:
        return Puzzle(position_of(self.key), self.rating or None, self.themes)

    def __str__(self) -> str:
        stamp, outcome = f"{self.time};{self.id}", f"{self.result};{self.mode}"
        outcome += f";{self.plays}" if self.plays else ""
        return f"puzzle;{stamp};{self.key};{self.rating};{self.theme_bits:x};{outcome}"


class ExerciseEvent(NamedTuple):
    time: int
    id: str
    key: str

    def __str__(self) -> str:
        return f"exercise;{self.time};{self.id};{self.key}"


class SlipEvent(NamedTuple):
    """A wrong answer. In an endgame, that is all the plays up to the one that lost."""

    time: int
    id: str
    key: str
    """A puzzle's or an exercise's."""
    answer: str

    def __str__(self) -> str:
        return f"slip;{self.time};{self.id};{self.key};{self.answer}"


class HelpEvent(NamedTuple):
    """A hint, the plan or the answer was shown, where no puzzle's result says so."""

    time: int
    id: str
    key: str

    def __str__(self) -> str:
        return f"help;{self.time};{self.id};{self.key}"


class NameEvent(NamedTuple):
    """It signs what was done since the last one, so that a handed-in file says whose it is."""

    time: int
    id: str
    nickname: str

    def __str__(self) -> str:
        return f"name;{self.time};{self.id};{quote(self.nickname, safe='')}"


class WorkEvent(NamedTuple):
    """A link that sets work was opened."""

    time: int
    id: str
    link: str
    goals: str
    """The keys of each lesson's exercises, with commas between keys and `+` between lessons."""

    def __str__(self) -> str:
        return f"work;{self.time};{self.id};{self.link};{self.goals}".removesuffix(";")


class AwayEvent(NamedTuple):
    """Work was put away, until its link is opened again."""

    time: int
    id: str
    work: str

    def __str__(self) -> str:
        return f"away;{self.time};{self.id};{self.work}"


class GameTrial(NamedTuple):
    skill: Skill
    rating: int
    is_won: bool

    def __str__(self) -> str:
        return f"{self.skill}:{self.rating}:{self.is_won:d}"


class GameEvent(NamedTuple):
    """A game was judged from one seat."""

    time: int
    id: str
    digest: str
    text: str

    @property
    def trials(self) -> list[GameTrial]:
        found = re.findall(f"({'|'.join(Skill)}):([0-9]{{1,4}}):([01])", self.text)
        return [GameTrial(Skill(skill), int(rating), won == "1") for skill, rating, won in found]

    def __str__(self) -> str:
        return f"game;{self.time};{self.id};{self.digest};{self.text}".removesuffix(";")


class StartEvent(NamedTuple):
    """What a first visitor said that they know already."""

    time: int
    id: str
    answer: str

    def __str__(self) -> str:
        return f"start;{self.time};{self.id};{self.answer}"


class MoveEvent(NamedTuple):
    """The learner moved in a challenge's deal, or the deal ended."""

    time: int
    id: str
    seed: str
    line: str
    """Every seat's bids and plays so far, with commas between."""

    def __str__(self) -> str:
        return f"move;{self.time};{self.id};{self.seed};{self.line}"


Deed = PuzzleEvent | ExerciseEvent | SlipEvent | HelpEvent
Personal = Deed | GameEvent | MoveEvent
"""What belongs to whoever did it, on a device that is shared."""
Event = Personal | NameEvent | WorkEvent | AwayEvent | StartEvent
EventId = tuple[int, str, str]
"""An event's first three fields."""
_KINDS: dict[str, tuple[Callable[..., Event], re.Pattern[str]]] = {
    name: (kind, re.compile(f"{name}{_STAMP}{fields}", re.ASCII))
    for name, kind, fields in (
        ("exercise", ExerciseEvent, r"([\w./-]{1,100})"),
        ("slip", SlipEvent, rf"{_KEY};([\w,+-]{{1,600}})"),
        ("help", HelpEvent, _KEY),
        ("work", WorkEvent, r"([\w-]+)(?:;([\w./,+-]+))?"),
        ("away", AwayEvent, r"([0-9a-f]{1,64})"),
        ("game", GameEvent, r"([0-9a-f]{1,64})(?:;([a-z0-9:,]{1,2000}))?"),
        ("start", StartEvent, r"([a-z]{1,20})"),
        ("move", MoveEvent, r"([\w-]{1,40});([\w,+-]{1,2000})"),
        ("name", NameEvent, r"([\w%.~-]{1,400})"),
    )
}


class LogError(InputError):
    """Text that is no progress log, or one that this version cannot read."""


class NewerLogError(LogError):
    pass


@lru_cache(maxsize=4096)
def key_of(position: Posed) -> str:
    if isinstance(position, Question):
        return f"{position};0"
    # A ban is stored as its place in SHAPES. Singles cannot be banned, so their bit is free.
    variation = position.variation
    bits = variation.distinct_kickers + sum(1 << SHAPES.index(shape) for shape in variation.banned)
    return f"{replace(position, variation=Variation())};{bits:x}"


def position_of(key: str) -> Posed:
    """Raises `ValueError` if the key is no puzzle's."""
    text, _, digits = key.partition(";")
    bits, position = int(digits, 16), read_posed(text)
    if isinstance(position, Question):
        return position
    banned = frozenset(shape for bit, shape in enumerate(SHAPES) if bit and bits >> bit & 1)
    return replace(position, variation=Variation(banned, bool(bits & 1))).checked()


@lru_cache(maxsize=1024)
def _themes(bits: int) -> tuple[str, ...]:
    return tuple(theme for bit, theme in enumerate(THEME_BITS) if bits >> bit & 1)


@lru_cache(maxsize=1024)
def _skill(bits: int, is_sure_win: bool) -> Skill | None:
    return skill_of(_themes(bits), is_sure_win)


def written(events: Iterable[Event]) -> str:
    return "\n".join([HEADER, *map(str, events), ""])


def packed(events: Iterable[Event]) -> str:
    """About half the size, for a browser's small storage or a clipboard."""
    data = zlib.compress("\n".join(map(str, events)).encode())
    return f"{HEADER}{_PACKED}\n{base64.b64encode(data).decode()}"


def _unpacked(text: str) -> str:
    reader = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        lines = reader.decompress(base64.b64decode(text), 5 * MAX_DISK_BYTES).decode()
        if reader.eof:
            return lines
    raise LogError("progress.cut_short")


def new_streak() -> str:
    return f"streak{secrets.token_hex(8)}"


def read(text: str) -> tuple[list[Event], int]:
    """The events of a log, and how many of its lines are damaged."""
    header = re.search(_HEADER_LINE, text[:2000], re.IGNORECASE)
    if not header:
        raise LogError("progress.not_a_log")
    if int(header[1]) > VERSION:
        raise NewerLogError("progress.newer_file")
    events: list[Event] = []
    damaged, results = 0, {result.value: result for result in Result}
    end = _RECORDS_LINE.search(text, header.end())
    body = text[header.end() : end.start() if end else None]
    for line in with_streaks_named(_unpacked(body) if header[2] else body).split("\n"):
        line = line.strip(' \t\r";,')
        if found := _PUZZLE_LINE.fullmatch(line):
            time, name, position, variation, rating, themes, result, mode, plays = found.groups("")
            key, bits, outcome = f"{position};{variation}", int(themes, 16), results[result]
            events.append(
                PuzzleEvent(int(time), name, key, int(rating), bits, outcome, mode, plays)
            )
        elif (kind := _KINDS.get(line.partition(";")[0])) and (found := kind[1].fullmatch(line)):
            fields = found.groups("")[1:]
            events.append(
                kind[0](int(found[1]), *(map(unquote, fields) if "%" in line else fields))
            )
        elif line and not re.match(_HEADER_LINE, line):
            damaged += 1
    return events, damaged


def by_signature(events: Iterable[Event]) -> dict[str, list[Event]]:
    """Deeds and names, under the nickname that next signed them, in lower case. The latest first.

    What is not signed yet goes with the latest nickname.
    """
    latest_first = sorted(events, key=lambda event: event[:2], reverse=True)
    signer = next((each.nickname for each in latest_first if isinstance(each, NameEvent)), "")
    signed: dict[str, list[Event]] = {signer.casefold(): []}
    for event in latest_first:
        if isinstance(event, NameEvent):
            signer = event.nickname
        if isinstance(event, Personal | NameEvent):
            signed.setdefault(signer.casefold(), []).append(event)
    return signed


def nickname_in(text: str) -> str:
    """The latest in a log, if it has one."""
    names = [each for each in read(text)[0] if isinstance(each, NameEvent)]
    return max(names).nickname if names else ""
