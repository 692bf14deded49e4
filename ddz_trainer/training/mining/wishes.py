"""What sort of puzzle to look for."""

import random
from dataclasses import dataclass

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.rules import SHAPES, Shape
from ddz_trainer.text import InputError, commas
from ddz_trainer.training.mining.questions import FINDERS
from ddz_trainer.training.puzzle import SEAT_KINDS, TIER_FLOORS, TIERS
from ddz_trainer.training.theme_names import theme_key

# These themes arise only for a peasant who has a partner.
_SEATS_FOR = {
    "feed-partner": ("after", "before"),
    "overtake-partner": ("after", "before"),
    "block": ("before",),
}
# Some themes turn up unasked in other puzzles, and some are seldom found even when sought.
_THEME_WEIGHTS = {"re-entry": 1, "lead-middle": 1, "hold-back": 4, "break-bomb": 4}
_SEAT_WEIGHTS = {"duel": 10, "landlord": 5, "after": 4, "before": 2}
_CARDS_BY_TIER = ((5, 12), (6, 15), (9, 18), (11, 22), (14, 26))
_TIER_WEIGHTS = (5, 3, 2, 3, 6)
_SHARE_BY_SHAPE = 0.15


@dataclass(frozen=True)
class Wish:
    """Whatever is None is left open."""

    theme: str | None = None
    seat: str | None = None
    tier: int | None = None
    shape: Shape | None = None
    is_hidden: bool = False
    ask: str | None = None
    """The kind of question, if it is not to be an endgame."""

    @classmethod
    def parse(
        cls,
        theme: str | None,
        seat: str | None,
        tier: int | None,
        shape: str | None,
        is_hidden: bool = False,
        ask: str | None = None,
    ) -> "Wish":
        theme, seat, shape, ask = (e.lower() if e else None for e in (theme, seat, shape, ask))
        theme = theme and theme_key(theme)
        for text, choices in (theme, THEMES), (seat, SEAT_KINDS), (shape, SHAPES), (ask, FINDERS):
            if text is not None and text not in choices:
                raise InputError("cli.choice", text=text, choices=commas(choices))
        if seat and seat not in _seats_for(theme):
            raise InputError("cli.theme_seat", theme=theme, seat=seat)
        if is_hidden and (theme or seat == "duel"):
            raise InputError("cli.hidden_alone")
        if ask and (theme or shape or seat == "duel" or (seat and ask == "bid")):
            raise InputError("cli.ask_alone")
        return cls(theme, seat, tier, Shape(shape) if shape else None, is_hidden, ask)

    def drawn(self, rng: random.Random) -> "Target":
        """One target within the wish, so that many of them cover it evenly."""
        theme, shape = self.theme, self.shape
        if theme is None and shape is None:
            if rng.random() < _SHARE_BY_SHAPE:
                shape = rng.choice(SHAPES[1:])
            else:
                themes = [key for key in THEMES if self.seat in (None, *_seats_for(key))]
                theme = rng.choices(themes, [_THEME_WEIGHTS.get(key, 2) for key in themes])[0]
        seats = [self.seat] if self.seat else _seats_for(theme)
        seat = rng.choices(seats, [_SEAT_WEIGHTS[seat] for seat in seats])[0]
        # Searches fall short of the top tier most often, so it is aimed at most.
        tier = self.tier or rng.choices(TIERS, _TIER_WEIGHTS)[0]
        return Target(theme, seat, tier, shape, is_flexible=self.tier is None)


def _seats_for(theme: str | None) -> tuple[str, ...]:
    return _SEATS_FOR.get(theme or "", SEAT_KINDS)


@dataclass(frozen=True)
class Target:
    theme: str | None
    seat: str
    tier: int
    shape: Shape | None
    is_flexible: bool
    """Whether another tier will do."""

    @property
    def ratings(self) -> range:
        floors = (600, *TIER_FLOORS[1:], 2600)
        return range(floors[self.tier - 1], floors[self.tier])

    @property
    def card_counts(self) -> range:
        least, most = _CARDS_BY_TIER[self.tier - 1]
        # Three seats and long shapes need room.
        most += 2 * (self.seat != "duel") + 5 * (
            self.shape in SHAPES[5:12] or self.theme == "regroup"
        )
        return range(least, min(most, 27) + 1)
