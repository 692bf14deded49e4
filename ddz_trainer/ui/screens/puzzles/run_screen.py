"""A puzzle in training at the table, with its result and the way to the next."""

from collections.abc import Callable
from typing import NamedTuple

from ddz_trainer.text import keys_for, say
from ddz_trainer.training.desk import Desk
from ddz_trainer.training.packs import TIERS
from ddz_trainer.training.run import PuzzleRun
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.markup import Node, el, heading, quiet, row, tight
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.coach_panel import theme_label
from ddz_trainer.ui.table.puzzle_table import Extras, PuzzleTable

TIER_NAMES = keys_for("puzzles.tier.{}", TIERS)


class Onward(NamedTuple):
    action: Callable[[], object]
    label: str = ""


class RunScreen(Screen):
    """`place` is where on the `Desk` its puzzles are kept."""

    def __init__(self, visit: Visit, place: str) -> None:
        self.desk, self._journal = Desk(visit.journal, visit.solver, place), visit.journal

    def sit(self, run: PuzzleRun | None) -> None:
        self._table = run and PuzzleTable(run.attempt, lambda: self._extras(run))

    def onward(self) -> Onward | None:
        raise NotImplementedError

    def run_view(self, run: PuzzleRun, title: str, note: str = "", theme: str = "") -> Node:
        """`theme` is the one that was asked for, and so is no secret."""
        assert self._table
        tier = run.puzzle.tier
        tags = (
            say("puzzles.tier_label", tier=say(TIER_NAMES[tier])) if tier else "",
            theme and theme_label(theme),
        )
        return tight(heading(title, note, *tags), self._table.view(), data_key=self._table.serial)

    def _extras(self, run: PuzzleRun) -> Extras:
        go_on, is_solved = None, run.is_solved
        if onward := self.onward():
            label = onward.label or say(
                "puzzles.next" if is_solved or run.result else "puzzles.skip"
            )
            go_on = button("onward", label, onward.action, "primary" if is_solved else "small")
        ending = [self._result_view(run), is_solved and row(go_on)]
        return Extras(ending, not is_solved and go_on, _about_view(run))

    def _result_view(self, run: PuzzleRun) -> Node | None:
        if run.rating_change is not None:
            key = "puzzles.rated" if run.rating_change else "puzzles.unmoved"
            rating = round(self._journal.progress.rating)
            return quiet(say(key, rating=rating, change=run.rating_change))
        return quiet(say("puzzles.unrated")) if run.result and not run.result.is_rated else None


def _about_view(run: PuzzleRun) -> Node:
    puzzle, is_over = run.puzzle, run.is_solved or bool(run.attempt.position.winner)
    themes = (
        link(theme_label(key), link_to("puzzles", key), "button.small") for key in puzzle.themes
    )
    estimate = puzzle.rating is not None and quiet(say("puzzles.estimate", rating=puzzle.rating))
    return tight(
        puzzle.note and el("p", puzzle.note), is_over and estimate, row(is_over and themes)
    )
