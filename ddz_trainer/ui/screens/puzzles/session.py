"""One puzzle at the table, with its result logged and its plays kept for a reload."""

import json
from collections.abc import Callable
from typing import NamedTuple

from ddz_trainer.rules import Play, Position
from ddz_trainer.text import say
from ddz_trainer.training.log import Result
from ddz_trainer.training.packs import Puzzle
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Child, Node, button, el, link
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.coach_panel import theme_label
from ddz_trainer.ui.table.puzzle_table import PuzzleTable

_VERSION = 1
# The version is in the key, so that a later format is left alone.
_KEY = f"puzzle.{_VERSION}"


class UnderWay(NamedTuple):
    place: str
    """The link at which it was being played."""
    position: Position
    plays: list[Play]
    had_help: bool
    had_mistake: bool


def under_way(visit: Visit, place: str) -> UnderWay | None:
    """The unfinished puzzle stored for this link, if there is one that can be read."""
    try:
        match json.loads(visit.browser.stored.get(_KEY, "null")):
            case {"place": where, "position": str(text), "plays": str(plays), **marks} if (
                where == place
            ):
                line = [Play.parse(play) for play in plays.split()]
                had = (marks.get(mark) is True for mark in ("help", "mistake"))
                return UnderWay(place, Position.parse(text), line, next(had), next(had))
    except (ValueError, RecursionError):
        pass
    return None


class Session:
    """`mode` goes in the log. `theme` is the one that was asked for, and so is no secret."""

    def __init__(
        self, visit: Visit, puzzle: Puzzle, place: str, mode: str, theme: str = ""
    ) -> None:
        self.puzzle, self.mode = puzzle, mode
        self._visit, self._place, self._theme = visit, place, theme
        self.result: Result | None = None
        self._is_solved = False
        self._rating_change: int | None = None
        self.table = PuzzleTable(puzzle.position, visit.solver, self._note_change)
        self._attempt = self.table.attempt
        earlier = under_way(visit, place)
        if earlier and earlier.position == puzzle.position:
            self._attempt.had_mistake = earlier.had_mistake
            self.result = Result.LOST if earlier.had_mistake else None
            self.table.resume(earlier.plays, earlier.had_help)
        else:
            self._save()

    def _note_change(self) -> None:
        attempt = self._attempt
        if self.result is None and attempt.had_mistake:
            self._record(Result.LOST_WITH_HELP if attempt.had_help else Result.LOST)
        if attempt.is_won and not self._is_solved:
            self._is_solved = True
            if self.result is not None or any(step.is_critical for step in attempt.steps):
                self._record(Result.HELPED if attempt.had_help or self.result else Result.WON)
        self._save()

    def _record(self, result: Result) -> None:
        store = self._visit.store
        rating, rated = store.progress.rating, len(store.progress.ratings)
        store.record_puzzle(self.puzzle, result, self.mode)
        self.result = self.result or result
        if len(store.progress.ratings) > rated:
            self._rating_change = round(store.progress.rating) - round(rating)

    def _save(self) -> None:
        attempt = self._attempt
        state = {
            "place": self._place,
            "position": str(attempt.start),
            "plays": " ".join(str(step.play) for step in attempt.steps),
            "help": attempt.had_help,
            "mistake": attempt.had_mistake,
        }
        self._visit.browser.store(_KEY, "null" if self._is_solved else json.dumps(state))

    def view(self, heading: Child, onward: Callable[[], object] | None, label: str = "") -> Node:
        puzzle, is_over = self.puzzle, self._is_solved or self.result is not None
        tags = [
            puzzle.tier and say("puzzles.tier_label", tier=say(f"puzzles.tier.{puzzle.tier}")),
            self._theme and theme_label(self._theme),
        ]
        top = el(
            "div.row.heading",
            heading,
            (el("span.quiet", tag) for tag in tags if tag),
        )
        go_on = onward and button(
            label or say("puzzles.next" if is_over else "puzzles.skip"),
            onward,
            "primary" if self._is_solved else "small",
            name="onward",
        )
        ending = [self._result_view(), self._is_solved and el("div.row", go_on)]
        table = self.table.view(ending, not self._is_solved and go_on, self._about_view())
        return el("div.stack.tight", top, table, data_key=id(self))

    def _result_view(self) -> Node | None:
        if self._rating_change is not None:
            rating = round(self._visit.store.progress.rating)
            key = "puzzles.rated" if self._rating_change else "puzzles.unmoved"
            return el("p.quiet", say(key, rating=rating, change=self._rating_change))
        if self.result and not self.result.is_rated:
            return el("p.quiet", say("puzzles.unrated"))
        return None

    def _about_view(self) -> Node | None:
        puzzle = self.puzzle
        is_over = self._is_solved or bool(self._attempt.position.winner)
        themes = (
            link(theme_label(theme), link_to("puzzles", theme), "button.small")
            for theme in (puzzle.themes if is_over else ())
        )
        return el(
            "div.stack.tight",
            puzzle.note and el("p", puzzle.note),
            is_over
            and puzzle.rating is not None
            and el("p.quiet", say("puzzles.estimate", rating=puzzle.rating)),
            el("div.row", themes),
        )
