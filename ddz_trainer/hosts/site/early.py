"""Screens that are drawn when the site is built, for a visitor to use while Python loads.

`static/early.js` shows them. What is tapped there reaches Python later, in order.
"""

import json
import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from ddz_trainer.solver import Solver
from ddz_trainer.text.languages import LANGUAGES
from ddz_trainer.training.choosing import daily
from ddz_trainer.ui.kit.page import ANY_SCREEN, Page
from ddz_trainer.ui.kit.screen import Still
from ddz_trainer.ui.screens.frame import Frame
from ddz_trainer.ui.screens.visit import Visit

DAYS = 120
"""For which the day's puzzle is drawn. Later it waits for Python, as any other puzzle does."""
_PATH, _DAILY = "start", "puzzles=daily"
Tree = Any


class Trees:
    """Each element is kept once, and names its children by their places in `nodes`."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}

    @property
    def nodes(self) -> list[object]:
        return [json.loads(each) for each in self._places]

    def add(self, tree: Tree, lacking: str = "") -> int:
        """`lacking` is an attribute to leave out."""
        if not isinstance(tree, str):
            tag, attributes, children = tree
            kept = {name: each for name, each in attributes.items() if name != lacking}
            inner = (self.add(child, lacking) for child in children)
            tree = [tag, self._place(_of_any_screen(tag, kept)), *inner]
        return self._place(tree)

    def _place(self, node: object) -> int:
        return self._places.setdefault(json.dumps(node), len(self._places))


def _of_any_screen(tag: str, attributes: dict[str, str]) -> dict[str, str]:
    """Screens are numbered as they are opened, so their numbers cannot be known ahead."""
    loose = dict(attributes)
    if "data-action" in loose:
        loose["data-action"] = re.sub(r"^\d+/", ANY_SCREEN, loose["data-action"])
    if tag == "div" and loose.get("data-key", "").isdecimal():
        loose["data-key"] = "early"
    return loose


class Newcomer:
    """The app as it answers someone who has stored nothing but their language."""

    def __init__(self, language: str, day: date, solver: Solver) -> None:
        self._language, self._day, self._solver = language, day, solver

    def drawings(self, link: str) -> Iterator[Tree]:
        """The link's screen, and then each that a tap on Continue leads to."""
        visit = Visit(self._solver, None, is_app=True, day=lambda: self._day)
        page = Page(Frame(visit, blank=lambda *_: Still()), visit.browser)
        stored = {"language": self._language}
        message = {"type": "hello", "link": link, "stored": stored, "fault": ""}
        for number in range(1, 10):
            tree, reply = page.receive(message | {"view": "", "number": number, "done": 0})
            assert not reply["failed"], link
            yield tree
            if not re.search(r'"\d+/continue"', json.dumps(tree)):
                return
            message = {"type": "action", "name": f"{ANY_SCREEN}continue", "value": ""}

    def drawing(self, link: str) -> Tree:
        return next(self.drawings(link))


def _without(tree: Tree, name: str, value: str) -> Tree:
    """Less the elements that have this attribute."""
    if isinstance(tree, str):
        return tree
    kept = (each for each in tree[2] if isinstance(each, str) or each[1].get(name) != value)
    return [*tree[:2], [_without(each, name, value) for each in kept]]


def early_screens(today: date) -> dict[str, object]:
    """By language and link: one tree, or one for each of the short path's opening steps."""
    trees, solver = Trees(), Solver()

    def newcomers(day: date) -> dict[str, Newcomer]:
        return {code: Newcomer(code, day, solver) for code in LANGUAGES}

    def of_day(day: date) -> dict[str, object]:
        return {"position": str(daily(day).position)} | {
            code: {link: [trees.add(each.drawing(link))] for link in ("", _DAILY)}
            for code, each in newcomers(day).items()
        }

    lasting = {
        code: {
            "blank": [trees.add(each.drawing("blank"), "aria-current")],
            "": [trees.add(_without(each.drawing(""), "href", f"#{_DAILY}"))],
            _PATH: [*map(trees.add, each.drawings(_PATH))],
        }
        for code, each in newcomers(today).items()
    }
    days = (today + timedelta(ahead) for ahead in range(DAYS))
    dated = {day.isoformat(): of_day(day) for day in days}
    return {"lasting": lasting, "dated": dated, "daily": _DAILY, "nodes": trees.nodes}
