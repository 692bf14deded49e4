"""The themes and the skills by name."""

from ddz_trainer.coach import themes
from ddz_trainer.coach.skills import Skill
from ddz_trainer.text import keys_for, say

_WORDS = keys_for("themes.{}.{}", themes.THEMES, ("title", "chinese", "idea"))
_SKILLS = keys_for("progress.skill.{}", Skill)


def theme_title(key: str) -> str:
    return say(_WORDS[key, "title"])


def theme_label(key: str) -> str:
    """Its title, with the Chinese term."""
    return say("themes.label", title=theme_title(key), chinese=say(_WORDS[key, "chinese"]))


def theme_idea(key: str) -> str:
    return say(_WORDS[key, "idea"])


def skill_name(skill: Skill) -> str:
    """As it stands within a sentence."""
    return say(_SKILLS[skill])
