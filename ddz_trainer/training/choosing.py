"""Which puzzle comes next."""

import random
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.training.log import key_of
from ddz_trainer.training.packs import (
    HIDDEN,
    SEAT_KINDS,
    TIERS,
    Puzzle,
    library,
    library_puzzles,
    sure_wins,
)
from ddz_trainer.training.progress import FIRST_RATING, Progress

LADDER_LEVELS = 100
_CANDIDATES = 8


@dataclass(frozen=True)
class Choice:
    """What the learner asked to practise; whatever is empty is left open."""

    theme: str = ""
    tier: str = ""
    seat: str = ""

    @classmethod
    def parse(cls, words: Sequence[str]) -> "Choice | None":
        """From the words of a link, in any order; None if one of them means nothing."""
        tiers = [str(tier) for tier in TIERS]
        found = [
            next((w for w in words if w in known), "")
            for known in (THEMES, tiers, (*SEAT_KINDS, HIDDEN))
        ]
        return cls(*found) if set(words) <= {*found, ""} else None

    def allows(self, puzzle: Puzzle) -> bool:
        return (
            self.theme in ("", *puzzle.themes)
            and self.tier in ("", str(puzzle.tier))
            and self.seat in ("", puzzle.seat_kind)
        )

    def puzzles(self) -> list[Puzzle]:
        """Of those that ship."""
        return list(filter(self.allows, sure_wins() if self.seat == HIDDEN else library()))

    def __str__(self) -> str:
        return ",".join(filter(None, (self.theme, self.tier, self.seat)))


def nearest(
    puzzles: Sequence[Puzzle], rating: float, progress: Progress, avoid: Puzzle | None = None
) -> Puzzle | None:
    """An unseen puzzle near the rating. Missed ones come back only through the review queue."""

    def order(puzzle: Puzzle) -> tuple[bool, bool, int, float]:
        key = key_of(puzzle.position)
        gap = abs((puzzle.rating or FIRST_RATING) - rating)
        return puzzle == avoid, key in progress.queue.keys, progress.last_seen.get(key, 0), gap

    best = sorted(puzzles, key=order)[:_CANDIDATES]
    alike = [puzzle for puzzle in best if order(puzzle)[:3] == order(best[0])[:3]]
    near = [puzzle for puzzle in alike if order(puzzle)[3] <= order(best[0])[3] + 100]
    return random.choice(near) if near else None


def streak_rating(length: int) -> int:
    return 600 + 70 * length


@cache
def _in_order(name: str) -> list[str]:
    text = files("ddz_trainer.training").joinpath("puzzle_order.toml").read_text(encoding="utf-8")
    return str(tomllib.loads(text)[name]).split()


def ladder() -> tuple[Puzzle, ...]:
    """From the easiest to the hardest."""
    return library_puzzles(_in_order("ladder"))


def daily(day: date) -> Puzzle:
    """The same for everyone on that day, and never the same twice until all have been used."""
    ids = _in_order("daily")
    return library_puzzles([ids[day.toordinal() % len(ids)]])[0]
