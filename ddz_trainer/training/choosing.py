"""Which puzzle comes next."""

import heapq
import random
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files

from ddz_trainer.coach.skills import SKILL_OF, Skill, skill_of
from ddz_trainer.coach.themes import THEMES
from ddz_trainer.training.library import FILES, Listing, library_puzzles, listings
from ddz_trainer.training.progress import Progress
from ddz_trainer.training.puzzle import HIDDEN, SEAT_KINDS, TIERS, Puzzle, seat_of, tier_of

LADDER_LEVELS = 100
_CANDIDATES = 8
# Training is at its best when about three tries in five are right.
_EASIER_BY = 90
_SHARE_HIDDEN, _CLOSE_ENOUGH = 3 / 4, 150
_OWN_KINDS = {Skill.FINISHING: HIDDEN, Skill.COUNTING: "count", Skill.BIDDING: "bid"}


@dataclass(frozen=True)
class Choice:
    """What the learner asked to practise; whatever is empty is left open."""

    theme: str = ""
    """Or a skill."""
    tier: str = ""
    seat: str = ""
    kind: str = ""
    """If empty, open hands; but for a skill, every kind that trains it."""

    @classmethod
    def parse(cls, words: Sequence[str]) -> "Choice | None":
        """From the words of a link, in any order; None if one of them means nothing."""
        tiers = [str(tier) for tier in TIERS]
        found = [
            next((w for w in words if w and w in known), "")
            for known in ((*THEMES, *Skill), tiers, SEAT_KINDS, FILES)
        ]
        return cls(*found) if set(words) <= {*found, ""} else None

    @property
    def skill(self) -> Skill | None:
        return Skill(self.theme) if self.theme in list(Skill) else None

    def listings(self) -> list[Listing]:
        """Of the puzzles that ship."""
        if skill := self.skill:
            kinds = [self.kind] if self.kind else _kinds_for(skill)
            found = [each for kind in kinds for each in _of_skill(kind, skill)]
        else:
            found = [e for e in listings(self.kind).values() if self.theme in ("", *e.themes)]
        found = [each for each in found if self.tier in ("", str(tier_of(each.rating)))]
        return [e for e in found if not self.seat or seat_of(e.puzzle().position) == self.seat]

    def __str__(self) -> str:
        return ",".join(filter(None, (self.theme, self.tier, self.seat, self.kind)))


def _kinds_for(skill: Skill) -> list[str]:
    own = _OWN_KINDS.get(skill, "")
    return [own] if skill in (Skill.COUNTING, Skill.BIDDING) else ["decide", own]


@cache
def _of_skill(kind: str, skill: Skill) -> list[Listing]:
    return [e for e in listings(kind).values() if skill_of(e.themes, kind == HIDDEN) is skill]


def nearest(
    among: Iterable[Listing],
    rating: float,
    progress: Progress,
    avoid: str = "",
    rng: random.Random | None = None,
) -> Puzzle | None:
    """An unseen puzzle near the rating. Missed ones come back only through the review queue."""
    queued, last_seen = progress.queue.keys, progress.last_seen

    def order(listing: Listing) -> tuple[bool, bool, int, float]:
        key = listing.key
        return key == avoid, key in queued, last_seen.get(key, 0), abs(listing.rating - rating)

    best = heapq.nsmallest(_CANDIDATES, among, key=order)
    alike = [each for each in best if order(each)[:3] == order(best[0])[:3]]
    near = [each for each in alike if order(each)[3] <= order(best[0])[3] + 100]
    return (rng or random).choice(near).puzzle() if near else None


def for_skill(skill: Skill, progress: Progress, rng: random.Random) -> Puzzle | None:
    """Mostly a decision from a game, as long as there are new ones at the learner's level."""
    first, *others = _kinds_for(skill)
    wanted = _of_skill(first if rng.random() < _SHARE_HIDDEN else [first, *others][-1], skill)
    rating = _level_for(skill, progress)
    fresh = [e for e in wanted if e.key not in progress.last_seen]
    near = [each for each in fresh if abs(each.rating - rating) <= _CLOSE_ENOUGH]
    return nearest(near or Choice(skill).listings(), rating, progress, rng=rng)


def like(tags: Sequence[str], progress: Progress, rng: random.Random) -> Puzzle | None:
    """A decision of the same kind as a mistake with these tags, even if none is at its level."""
    skill = SKILL_OF[tags[0]] if tags else progress.skills.most_doubtful[0]
    decisions = _of_skill("bid" if skill is Skill.BIDDING else "decide", skill)
    alike = [e for e in decisions if set(tags) & set(e.themes) and e.key not in progress.last_seen]
    return nearest(alike or decisions, _level_for(skill, progress), progress, rng=rng)


def _level_for(skill: Skill, progress: Progress) -> float:
    return progress.skills.each[skill].level - _EASIER_BY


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
