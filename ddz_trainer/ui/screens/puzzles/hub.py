"""Finds the training screen that a link asks for, and draws the tabs round it."""

from collections.abc import Sequence
from pathlib import Path

from ddz_trainer.text import say
from ddz_trainer.training.choosing import LADDER_LEVELS, Choice
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Node, Screen, el, link, problem
from ddz_trainer.ui.screens.puzzles import modes
from ddz_trainer.ui.screens.puzzles.dashboard import Dashboard
from ddz_trainer.ui.screens.puzzles.shelf import Shelf
from ddz_trainer.ui.screens.visit import Visit

_TABS = ("train", "daily", "ladder", "streak", "review", "packs", "progress")


class Hub:
    def __init__(self, visit: Visit, packs: Sequence[Path] = ()) -> None:
        self._visit = visit
        self._shelf = Shelf(visit, [*visit.settings.packs, *packs])
        self.screen: Screen | None = None
        self._tab = ""

    def open(self, argument: str) -> "Hub":
        words = argument.lower().split(",")
        self._tab = words[0] if words[0] in _TABS else "train"
        self.screen = self._screen_for(words)
        return self

    def _screen_for(self, words: list[str]) -> Screen | None:
        visit = self._visit
        numbers = [int(word) if word.isdecimal() and len(word) < 9 else 0 for word in words[1:]]
        match words[0], numbers:
            case "daily", []:
                return modes.daily(visit)
            case "ladder", []:
                return modes.Ladder(visit)
            case "ladder", [level] if 1 <= level <= LADDER_LEVELS:
                return modes.ladder_level(visit, level)
            case "streak", []:
                return modes.Streak(visit)
            case "review", []:
                return modes.Review(visit)
            case "progress", []:
                return Dashboard(visit)
            case "packs", []:
                return self._shelf
            case "packs", [number, line]:
                return self._shelf.puzzle_screen(number, line)
        choice = Choice.parse(words)
        return modes.Practice(visit, choice) if choice else None

    def view(self) -> Node:
        tabs = (
            link(
                say(f"puzzles.tab.{tab}"),
                link_to("puzzles", "" if tab == "train" else tab),
                aria_current="page" if tab == self._tab else None,
            )
            for tab in _TABS
        )
        return el(
            "div.stack.tight",
            el("nav.tabs", tabs, aria_label=say("puzzles.tabs")),
            self.screen.view() if self.screen else problem(say("app.unknown_link")),
        )
