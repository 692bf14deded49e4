"""How a theme is written in a pack or on the command line."""

from functools import cache

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.text import commas, in_each_language, keys_for, say

_TITLES = keys_for("themes.{}.title", THEMES)


def written_theme(key: str) -> str:
    """Its title if that is one word, as it is in Chinese, or else its key."""
    title = say(_TITLES[key]) if key in THEMES else key
    return key if " " in title else title


@cache
def _keys() -> dict[str, str]:
    return in_each_language(lambda: {written_theme(key).lower(): key for key in THEMES})


def theme_key(written: str) -> str:
    plain = written.lower().replace("_", "-")
    return _keys().get(plain, plain)


def theme_choices() -> str:
    return commas(map(written_theme, THEMES))
