"""A puzzle, its tier and its seat. It never stores its answer."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from ddz_trainer.coach.skills import Skill, skill_of
from ddz_trainer.drawing.figure import Drawn, Figure
from ddz_trainer.rules import AnyPosition, View
from ddz_trainer.rules.arguments import as_list
from ddz_trainer.rules.questions import (
    InPlay,
    Posed,
    Question,
    as_posed,
)
from ddz_trainer.text import say
from ddz_trainer.training.theme_names import written_theme

SEAT_KINDS = ("duel", "landlord", "after", "before")
"""A duel; or three seats, as the landlord or as the peasant who plays after or before them."""
HIDDEN = "hidden"
"""The kind of seat of a player who cannot see the other hands."""
TIER_FLOORS = (0, 1000, 1300, 1600, 1900)
TIERS = range(1, len(TIER_FLOORS) + 1)
LEAST_RATING, MOST_RATING = 100, 4000
MOST_CHARACTERS = {"id": 100, "title": 200, "note": 2000}


@dataclass(frozen=True, slots=True)
class Puzzle(Drawn):
    """A `position` to be won, with any `rating`, `themes`, `id`, `title` and `note` of its pack."""

    position: Posed
    rating: int | None = None
    themes: tuple[str, ...] = ()
    id: str = ""
    title: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "position", as_posed(self.position))
        object.__setattr__(self, "themes", tuple(as_list(self.themes, "themes")))
        for column in MOST_CHARACTERS:  # As a file gives them back.
            text = "" if (given := getattr(self, column)) is None else str(given)
            object.__setattr__(self, column, re.sub(r"\r+\n|\r", "\n", text).strip())

    @property
    def tier(self) -> int | None:
        """From 1 to 5, by its rating."""
        return None if self.rating is None else tier_of(self.rating)

    @property
    def seat_kind(self) -> str:
        """Who is to play, as `ddz puzzles mine --seat` names it, or `hidden`."""
        return seat_kind(self.position)

    @property
    def endgame(self) -> AnyPosition:
        """Its position, if it is known to be no question."""
        assert not isinstance(self.position, Question)
        return self.position

    @property
    def skill(self) -> Skill | None:
        return skill_of(self.themes, isinstance(self.position, View))

    def figure(self) -> Figure:
        rating = self.rating and say("puzzles.estimate", rating=self.rating)
        themes = self.themes and say("cli.themes", themes=" ".join(map(written_theme, self.themes)))
        lines = [line for line in (self.note, rating, themes) if line]
        return Figure(self.title or str(self.position), self.position.rows(), lines)


def tier_of(rating: float) -> int:
    return bisect_right(TIER_FLOORS, rating)


def seat_kind(position: Posed) -> str:
    return HIDDEN if position.is_hidden else seat_of(position)


def seat_of(position: Posed) -> str:
    """One of `SEAT_KINDS`, be the hands open or hidden. A bidder has none yet."""
    at = position.view if isinstance(position, InPlay) else position
    return "" if isinstance(at, Question) else SEAT_KINDS[0 if len(at.seats) == 2 else 1 + at.turn]
