"""The few skills that a learner is measured in. Each theme and kind of mistake belongs to one."""

from collections.abc import Collection
from enum import StrEnum

from ddz_trainer.coach.themes import THEMES


class Skill(StrEnum):
    LEAD = "lead"
    SHAPE = "shape"
    CONTROL = "control"
    PARTNER = "partner"
    BLOCKING = "blocking"
    FINISHING = "finishing"
    COUNTING = "counting"
    BIDDING = "bidding"


# The kinds of mistake with hidden hands, and then the themes of open ones.
_PARTS = {
    Skill.LEAD: ("lead", "lead-low lead-middle no-answer force-split draw-out"),
    Skill.SHAPE: ("shape kickers", "split-set regroup kicker"),
    Skill.CONTROL: ("high-cards bombs", "re-entry hold-back keep-cover bomb-timing break-bomb"),
    Skill.PARTNER: ("partner feeding taking-over", "feed-partner overtake-partner"),
    Skill.BLOCKING: ("blocking", "guard-last-card block"),
    Skill.FINISHING: ("finishing", ""),
    Skill.COUNTING: ("counting", ""),
    Skill.BIDDING: ("bidding", ""),
}
KINDS = tuple(kind for kinds, _ in _PARTS.values() for kind in kinds.split())
"""The values of `MistakeKind`, for what must not load the players."""
TAGS = (*KINDS, *THEMES)
"""All that a puzzle can be tagged with, the more specific first."""
SKILL_OF = {tag: skill for skill, tags in _PARTS.items() for tag in " ".join(tags).split()}


def skill_of(tags: Collection[str], is_sure_win: bool = False) -> Skill | None:
    if is_sure_win:
        return Skill.FINISHING
    return SKILL_OF[min(tags, key=TAGS.index)] if tags else None
