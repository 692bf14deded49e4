"""The themes by name, and the lesson that a puzzle leaves behind."""

from collections.abc import Callable
from typing import NamedTuple

from ddz_trainer.coach import themes
from ddz_trainer.coach.account import Account
from ddz_trainer.coach.decision import Decision
from ddz_trainer.narration.ideas import kind_of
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


THEMES = {key: Theme(key, theme.test) for key, theme in themes.THEMES.items()}


def moral(account: Account) -> str:
    """The point of a winning play, in one sentence that carries over to other deals."""
    if account.themes:
        return THEMES[account.themes[0]].idea
    return say(f"coach.moral.{kind_of(account.ideas[0]) if account.ideas else 'plan'}")
