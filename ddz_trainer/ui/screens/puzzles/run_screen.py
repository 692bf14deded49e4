"""A puzzle in training at the table, with its result and the way to the next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.narration.themes import theme_label
from ddz_trainer.text import Message, keys_for, say, sentences
from ddz_trainer.text.names import capitalised
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.log import Result
from ddz_trainer.training.progress import SETTLES_AFTER
from ddz_trainer.training.puzzle import TIERS
from ddz_trainer.training.run import PuzzleRun
from ddz_trainer.training.standing import Standing
from ddz_trainer.training.under_way import PuzzlesUnderWay
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.places import OVERVIEW
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.puzzle_table import Extras, PuzzleTable
from ddz_trainer.ui.table.stage import Heading, aside

TIER_NAMES = keys_for("puzzles.tier.{}", TIERS)
_UNRATED = keys_for("puzzles.unrated.{}", ("hint", "plan", "undo", "swap", "answer", "help"))


def mark_label(mark: Standing) -> str:
    return say("work.marked", mark=capitalised(str(mark))) if mark.is_done else say("packs.open")


class Onward(NamedTuple):
    action: Callable[[], object]
    label: str | Message = ""


class RunScreen(Screen):
    """`place` is where on the `PuzzlesUnderWay` its puzzles are kept."""

    is_brief = False
    """Whether it leaves out the rating and the reminder to back up."""

    def __init__(self, visit: Visit, place: str) -> None:
        self.under_way, self._journal = (
            PuzzlesUnderWay(visit.journal, visit.solver, place),
            visit.journal,
        )
        self._visit = visit

    def sit(self, run: PuzzleRun | None) -> None:
        self._table = run and self._table_for(run)

    def _table_for(self, run: PuzzleRun) -> CardTable:
        extras = partial(self._extras, run)
        if isinstance(run.attempt, Attempt):
            return PuzzleTable(run.attempt, extras, store=self._journal.store)
        from ddz_trainer.ui.table.question_table import QuestionTable  # It loads the players.

        return QuestionTable(run.attempt, self._visit.solver, extras)

    def onward(self) -> Onward | None:
        raise NotImplementedError

    def below(self) -> Child:
        """For a wide screen, under the coach."""
        return None

    def menu(self) -> Child:
        return None

    def back(self) -> str:
        """The link that the bar's arrow follows."""
        return self._visit.browser.options.get("back") or OVERVIEW

    def run_view(self, run: PuzzleRun, title: str, note: str = "") -> Node:
        def heading() -> Heading:
            onward, skip = self.onward(), None
            if onward and not run.attempt.is_won:
                is_decided = run.is_solved or run.is_exploring or run.result is not None
                label = str(onward.label) or say("puzzles.next" if is_decided else "puzzles.skip")
                skip = item("onward", label, onward.action, "arrow-right")
            remark = say("table.unrated") if not self.is_brief and _is_unrated_win(run) else note
            return Heading(title, self.back(), remark, [skip, self.menu()])

        assert self._table
        self._table.heading = heading
        return el("div", self._table.view(), data_key=self._table.serial)

    def _extras(self, run: PuzzleRun) -> Extras:
        attempt, go_on = run.attempt, None
        if attempt.is_won and (onward := self.onward()):
            label = str(onward.label) or say("puzzles.next")
            go_on = button("onward", label, onward.action, "primary")
        best = run.is_new_best and el("p", el("b", say("puzzles.streak.new_best")))
        result = self._result_view(run)
        # While the puzzle is open, the sheet is kept for the cards.
        is_told = attempt.is_won or (attempt.mistake and isinstance(attempt, Attempt))
        ending = [best, result] if is_told else aside(result)
        below = [
            _about_view(run),
            aside(self.below()),
            attempt.is_won and not self.is_brief and _reminder(self._visit),
        ]
        return Extras(ending, go_on, below)

    def _result_view(self, run: PuzzleRun) -> Node | None:
        if run.is_exploring:
            return quiet(say("puzzles.exploring"))
        if self.is_brief:
            key = "puzzles.learnt" if run.result and run.result.is_mistake else "puzzles.helped"
            return quiet(say(key)) if _is_unrated_win(run) else None
        if _is_unrated_win(run) and run.result is Result.LOST:
            return quiet(say("table.second_try"))
        rating = round(run.rating.value)
        if run.rating_change is None:
            is_unrated = run.result is not None and not run.result.is_rated
            return quiet(say(_UNRATED[[*run.attempt.helps, "help"][0]])) if is_unrated else None
        learnt = run.result is Result.LOST and say("puzzles.learnt")
        if run.rating.is_provisional:
            left = SETTLES_AFTER - len(run.rating.history)
            return quiet(sentences([learnt, say("puzzles.settling", rating=rating, count=left)]))
        key = "puzzles.rated" if run.rating_change else "puzzles.unmoved"
        return quiet(sentences([learnt, say(key, rating=rating, change=run.rating_change)]))


def _is_unrated_win(run: PuzzleRun) -> bool:
    """Only a win at the first try, and with no help, is rated."""
    return run.attempt.is_won and not run.is_exploring and run.result not in (None, Result.WON)


def _about_view(run: PuzzleRun) -> Child:
    puzzle, attempt = run.puzzle, run.attempt
    is_over = run.is_solved or (isinstance(attempt, Attempt) and bool(attempt.position.winner))
    tags = (key for key in puzzle.themes if key in THEMES)
    themes = [link(theme_label(key), link_to("puzzles", key), "button.small") for key in tags]
    estimate = puzzle.rating is not None and quiet(say("puzzles.estimate", rating=puzzle.rating))
    tier = puzzle.tier and quiet(say("puzzles.tier_label", tier=say(TIER_NAMES[puzzle.tier])))
    note = puzzle.note and el("p.reading", puzzle.note)
    return [note, aside(tier or None, is_over and estimate), is_over and themes and row(themes)]


def _reminder(visit: Visit) -> Child:
    from ddz_trainer.ui.screens.backup import reminder  # It loads the games and the score sheet.

    return reminder(visit)
