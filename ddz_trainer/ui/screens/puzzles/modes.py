"""The screens of the ways of training."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.narration.themes import skill_name, theme_label
from ddz_trainer.rules.questions import read_posed
from ddz_trainer.text import Message, keys_for, say
from ddz_trainer.text.names import capitalised
from ddz_trainer.training import choosing
from ddz_trainer.training.choosing import LADDER_LEVELS, Choice
from ddz_trainer.training.library import FILES, known_puzzle
from ddz_trainer.training.log import key_of
from ddz_trainer.training.modes import Practice, ReviewRound, Streak
from ddz_trainer.training.puzzle import SEAT_KINDS, TIERS, Puzzle
from ddz_trainer.training.run import PuzzleRun
from ddz_trainer.training.standing import standing
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import choice_field, link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet
from ddz_trainer.ui.kit.menu import link_item
from ddz_trainer.ui.kit.parts import empty, go_link, hero, meter
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.places import OVERVIEW
from ddz_trainer.ui.screens.puzzles.run_screen import (
    TIER_NAMES,
    Onward,
    RunScreen,
    mark_label,
)
from ddz_trainer.ui.screens.visit import Visit

_LISTS = {"ladder": "puzzles=ladder", "pack": "puzzles=packs", "work": ""}
_SEATS = keys_for("puzzles.seat.{}", SEAT_KINDS)
_CHOICES = keys_for("puzzles.choose.{}", ("theme", "tier", "seat", "kind"))
KIND_NAMES = keys_for("puzzles.kind.{}", (kind or "open" for kind in FILES))
_LESSONS = {
    "hidden": "what-is-out",
    "decide": "what-would-you-play",
    "bid": "what-to-bid",
    "count": "reading-the-table",
}


def themes_link(choice: Choice) -> str:
    return link_to("puzzles", f"themes,{replace(choice, theme='')}".rstrip(","))


def filter_field(name: str, choice: Choice, choose: Callable[[str, str], object]) -> Node:
    """For the `theme`, the `tier`, the `seat` or the `kind` of the puzzles."""
    known = {
        "theme": {key: theme_label(key) for key in THEMES},
        "tier": {str(tier): say(TIER_NAMES[tier]) for tier in TIERS},
        "seat": {seat: say(_SEATS[seat]) for seat in SEAT_KINDS},
        "kind": {kind: say(KIND_NAMES[kind or "open"]) for kind in FILES},
    }
    options, value = {"": say("puzzles.choose.any"), **known[name]}, getattr(choice, name)
    return choice_field(name, say(_CHOICES[name]), options, value, partial(choose, name))


class PracticeScreen(RunScreen):
    def __init__(self, visit: Visit, choice: Choice) -> None:
        super().__init__(visit, link_to("puzzles", choice))
        self._practice = Practice(self.under_way, choice)
        self.sit(self._practice.run)

    def onward(self) -> Onward:
        return Onward(lambda: self.sit(self._practice.go_on()))

    def menu(self) -> Child:
        choice = self._practice.choice
        lesson = link_to("learn", _LESSONS.get(choice.kind))
        lessons = choice.kind and link_item(say("puzzles.lesson"), lesson, "graduation-cap")
        return [link_item(say("puzzles.way.themes"), themes_link(choice), "tags"), lessons]

    def draw(self) -> Child:
        run, choice = self._practice.run, self._practice.choice
        title = say(KIND_NAMES[choice.kind] if choice.kind else "puzzles.title")
        if choice.theme:  # It was asked for, and so is no secret.
            title = (
                capitalised(skill_name(choice.skill)) if choice.skill else theme_label(choice.theme)
            )
        if run is None:
            other = link(say("puzzles.way.themes"), themes_link(Choice()), "button.primary")
            return [bar(title, OVERVIEW), empty("search", say("puzzles.none_match"), other)]
        key = "puzzles.provisional" if run.rating.is_provisional else "puzzles.your_rating"
        return self.run_view(run, title, say(key, rating=round(run.rating.value)))


class OnePuzzle(RunScreen):
    """One given puzzle. `then` is the link that follows it, if not just more puzzles.

    Its place is its mode, so that it is resumed however its link is written.
    """

    def __init__(
        self,
        visit: Visit,
        puzzle: Puzzle,
        title: str | Message,
        mode: str,
        then: str = "",
        label: str | Message = "",
    ) -> None:
        super().__init__(visit, mode)
        self._run, self._title = PuzzleRun(self.under_way, puzzle, mode), title
        if back := visit.browser.options.get("back"):
            then, label = back, Message("puzzles.back_to_review")
        elif not then:
            then, label = "puzzles", Message("puzzles.more")
        self._onward = Onward(partial(visit.browser.go, then), label)
        self.sit(self._run)

    def onward(self) -> Onward:
        return self._onward

    def back(self) -> str:
        """To the list that it was chosen from."""
        return _LISTS.get(self._run.mode, super().back())

    def draw(self) -> Child:
        mark = standing(self._journal.progress, key_of(self._run.puzzle.position))
        notes = {"daily": say("puzzles.daily.solved"), "work": mark_label(mark)}
        note = notes.get(self._run.mode, say("packs.solved"))
        return self.run_view(self._run, str(self._title), note if mark.is_done else "")


def linked(visit: Visit, text: str) -> OnePuzzle:
    return OnePuzzle(visit, known_puzzle(read_posed(text)), Message("puzzles.linked"), "link")


def daily(visit: Visit) -> OnePuzzle:
    today = visit.day()
    return OnePuzzle(
        visit, choosing.daily(today), Message("puzzles.daily.title", day=today), "daily"
    )


def ladder_level(visit: Visit, level: int) -> OnePuzzle:
    title = Message("puzzles.ladder.level", level=level, levels=LADDER_LEVELS)
    onward = link_to("puzzles", f"ladder,{level + 1}" if level < LADDER_LEVELS else "ladder")
    return OnePuzzle(visit, choosing.ladder()[level - 1], title, "ladder", onward)


class Ladder(Screen):
    def __init__(self, visit: Visit) -> None:
        self._journal = visit.journal

    def draw(self) -> Child:
        solved = self._journal.progress.solved
        done = [key_of(puzzle.position) in solved for puzzle in choosing.ladder()]
        first_open = done.index(False) + 1 if False in done else LADDER_LEVELS
        onward = link_to("puzzles", f"ladder,{first_open}")
        first = hero(
            say("puzzles.ladder.tally", done=sum(done), levels=LADDER_LEVELS),
            say("puzzles.level", level=first_open),
            meter(sum(done), LADDER_LEVELS),
            go=go_link(say("puzzles.ladder.go", level=first_open), onward),
        )
        levels = (_level(n, is_done, n == first_open) for n, is_done in enumerate(done, 1))
        page = el("div.page", first, el("div.levels", levels))
        return [bar(say("puzzles.way.ladder"), OVERVIEW), page]


def _level(level: int, is_done: bool, is_next: bool) -> Node:
    label = say("puzzles.level_done" if is_done else "puzzles.level", level=level)
    target, style = link_to("puzzles", f"ladder,{level}"), f"button.{'done' * is_done}"
    sign = icon("check") if is_done else str(level)
    return link(sign, target, style, aria_label=label, aria_current=is_next and "step")


class StreakScreen(RunScreen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, link_to("puzzles", "streak"))
        self._streak = Streak(self.under_way)
        self.sit(self._streak.run)

    def onward(self) -> Onward | None:
        run, is_over = self._streak.run, self._streak.is_over
        label = say("puzzles.streak.again") if is_over else ""
        is_decided = is_over or (run and run.result)
        return Onward(lambda: self.sit(self._streak.go_on()), label) if is_decided else None

    def draw(self) -> Child:
        progress, run = self._journal.progress, self._streak.run
        assert run
        key = "puzzles.streak.over" if self._streak.is_over else "puzzles.streak.title"
        best = say("puzzles.streak.best", best=progress.best_streak)
        return self.run_view(run, say(key, length=progress.streaks[run.mode]), best)

    def below(self) -> Child:
        return quiet(say("puzzles.streak.about"))


class ReviewRoundScreen(RunScreen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, link_to("puzzles", "review"))
        self._round = ReviewRound(self.under_way)
        self.sit(self._round.run)

    def onward(self) -> Onward:
        return Onward(lambda: self.sit(self._round.go_on()))

    def draw(self) -> Child:
        entries, due = self._journal.progress.queue.entries, len(self._round.due)
        title = say("puzzles.review.title")
        if self._round.run:
            return self.run_view(self._round.run, title, say("puzzles.review.due", count=due))
        if due:
            message = say("puzzles.review.round_over", count=due)
        elif entries:
            day = datetime.fromtimestamp(min(entries[0][0], 2**33), UTC).date()
            message = say("puzzles.review.later", count=len(entries), day=day)
        else:
            message = say("puzzles.review.empty")
        more = link(say("puzzles.more"), "puzzles", "button.primary")
        return [bar(title, OVERVIEW), empty("rotate-ccw", message, more)]
