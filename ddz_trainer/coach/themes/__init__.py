"""The ideas that decide endgames. To add one: a predicate, a row here, and its messages."""

from collections.abc import Callable
from typing import NamedTuple

from ddz_trainer.coach.decision import Decision
from ddz_trainer.coach.themes import partnership, shaping, timing
from ddz_trainer.text import say


class Theme(NamedTuple):
    key: str
    test: Callable[[Decision], bool]

    @property
    def title(self) -> str:
        return say(f"themes.{self.key}.title")

    @property
    def chinese(self) -> str:
        return say(f"themes.{self.key}.chinese")

    @property
    def idea(self) -> str:
        return say(f"themes.{self.key}.idea")


# The more particular come first, since a hint gives only the first that applies.
THEMES = {
    theme.key: theme
    for theme in (
        Theme("kicker", shaping.kicker),
        Theme("break-bomb", shaping.break_bomb),
        Theme("feed-partner", partnership.feed_partner),
        Theme("block", partnership.block),
        Theme("overtake-partner", partnership.overtake_partner),
        Theme("hold-back", timing.hold_back),
        Theme("guard-last-card", timing.guard_last_card),
        Theme("bomb-timing", timing.bomb_timing),
        Theme("regroup", shaping.regroup),
        Theme("split-set", shaping.split_set),
        Theme("force-split", shaping.force_split),
        Theme("lead-middle", timing.lead_middle),
        Theme("re-entry", timing.re_entry),
        Theme("lead-low", timing.lead_low),
    )
}


def themes_of(decision: Decision) -> tuple[str, ...]:
    """The themes of a decision that has both winning and losing plays, and no instant win."""
    if not has_themes(decision):
        return ()
    return tuple(key for key, theme in THEMES.items() if theme.test(decision))


def has_themes(decision: Decision) -> bool:
    return decision.is_critical and all(map(decision.rest, decision.winning))
