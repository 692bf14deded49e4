"""The ways of training. Each picks its puzzles, and says what is going on."""

import time
from datetime import UTC, datetime
from functools import partial

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.rules import Position, RulesError
from ddz_trainer.text import say
from ddz_trainer.training import choosing
from ddz_trainer.training.choosing import LADDER_LEVELS, Choice
from ddz_trainer.training.log import key_of
from ddz_trainer.training.packs import SEAT_KINDS, TIERS, Puzzle, library
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Node, choice_field, el, link
from ddz_trainer.ui.screens.puzzles.session import Session, under_way
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.coach_panel import theme_label


def known_puzzle(position: Position) -> Puzzle:
    """With its rating and themes, if the library has it."""
    return next((each for each in library() if each.position == position), Puzzle(position))


class Practice:
    """One puzzle after another at the learner's rating."""

    def __init__(self, visit: Visit, choice: Choice) -> None:
        self._visit, self._choice = visit, choice
        self._place = link_to("puzzles", choice)
        earlier = under_way(visit, self._place)
        self.session: Session | None = None
        self._start(known_puzzle(earlier.position) if earlier else self._pick())

    def _pick(self) -> Puzzle | None:
        progress, last = self._visit.store.progress, self.session.puzzle if self.session else None
        puzzles = [puzzle for puzzle in library() if self._choice.allows(puzzle)]
        return choosing.nearest(puzzles, progress.rating, progress, last)

    def _start(self, puzzle: Puzzle | None) -> None:
        self.session = (
            None
            if puzzle is None
            else Session(self._visit, puzzle, self._place, "train", self._choice.theme)
        )

    def _choose(self, field: str, value: str) -> None:
        choice = Choice(**vars(self._choice) | {field: value})
        self._visit.browser.go(link_to("puzzles", choice))

    def view(self) -> Node:
        options = {
            "theme": {key: theme_label(key) for key in THEMES},
            "tier": {str(tier): say(f"puzzles.tier.{tier}") for tier in TIERS},
            "seat": {seat: say(f"puzzles.seat.{seat}") for seat in SEAT_KINDS},
        }
        fields = (
            choice_field(
                say(f"puzzles.choose.{field}"),
                {"": say("puzzles.choose.any"), **known},
                getattr(self._choice, field),
                partial(self._choose, field),
            )
            for field, known in options.items()
        )
        rating = round(self._visit.store.progress.rating)
        heading = [
            el("h1", say("puzzles.title")),
            el("span.quiet", say("puzzles.your_rating", rating=rating)),
        ]
        table = self.session and self.session.view(heading, lambda: self._start(self._pick()))
        empty = el("div.stack", heading[0], el("p.note", say("puzzles.none_match")))
        return el("div.stack", table or empty, el("div.row.panel", fields, data_key="choice"))


class Single:
    """One given puzzle."""

    def __init__(
        self, visit: Visit, puzzle: Puzzle, title: str, mode: str, onward: str, label: str = ""
    ) -> None:
        self._go, self._title, self._label = partial(visit.browser.go, onward), title, label
        self.session = Session(visit, puzzle, visit.browser.link, mode)

    def view(self) -> Node:
        return self.session.view(el("h1", self._title), self._go, self._label)


def linked(visit: Visit, text: str) -> Single:
    puzzle = known_puzzle(Position.parse(text))
    return Single(visit, puzzle, say("puzzles.linked"), "link", "puzzles", say("puzzles.more"))


def daily(visit: Visit) -> Single:
    today = datetime.now(UTC).date()
    title = say("puzzles.daily.title", day=today)
    return Single(visit, choosing.daily(today), title, "daily", "puzzles", say("puzzles.more"))


def ladder_level(visit: Visit, level: int) -> Single:
    title = say("puzzles.ladder.level", level=level, levels=LADDER_LEVELS)
    onward = link_to("puzzles", f"ladder,{level + 1}" if level < LADDER_LEVELS else "ladder")
    return Single(visit, choosing.ladder()[level - 1], title, "ladder", onward)


class Ladder:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def view(self) -> Node:
        solved = self._visit.store.progress.solved
        done = [key_of(puzzle.position) in solved for puzzle in choosing.ladder()]
        first_open = done.index(False) + 1 if False in done else LADDER_LEVELS
        onward = link_to("puzzles", f"ladder,{first_open}")
        return el(
            "div.stack",
            el("h1", say("puzzles.ladder.title")),
            el("p", say("puzzles.ladder.about", done=sum(done), levels=LADDER_LEVELS)),
            el(
                "div.row",
                link(say("puzzles.ladder.go", level=first_open), onward, "button.primary"),
            ),
            level_grid(done, "ladder"),
        )


def level_grid(done: list[bool], place: str) -> Node:
    return el(
        "div.levels",
        (
            link(
                str(level),
                link_to("puzzles", f"{place},{level}"),
                f"button.small.{'wins' * is_done}",
                aria_label=say("puzzles.level_done" if is_done else "puzzles.level", level=level),
            )
            for level, is_done in enumerate(done, start=1)
        ),
    )


class Streak:
    """Ever harder puzzles, until the first mistake."""

    _PLACE = link_to("puzzles", "streak")

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        earlier = under_way(visit, self._PLACE)
        self._start(known_puzzle(earlier.position) if earlier and not earlier.had_mistake else None)

    def _start(self, puzzle: Puzzle | None = None) -> None:
        progress = self._visit.store.progress
        mode = progress.streak_mode
        rating = choosing.streak_rating(progress.streaks[mode])
        puzzle = puzzle or choosing.nearest(library(), rating, progress)
        assert puzzle
        self.session = Session(self._visit, puzzle, self._PLACE, mode)

    def view(self) -> Node:
        progress, session = self._visit.store.progress, self.session
        length, is_over = (
            progress.streaks[session.mode],
            bool(session.result and session.result.is_mistake),
        )
        heading = [
            el(
                "h1",
                say("puzzles.streak.over" if is_over else "puzzles.streak.title", length=length),
            ),
            el("span.quiet", say("puzzles.streak.best", best=progress.best_streak)),
        ]
        label = say("puzzles.streak.again") if is_over else ""
        table = session.view(heading, self._start if session.result else None, label)
        return el("div.stack", table, el("p.quiet", say("puzzles.streak.about")))


class Review:
    """Missed puzzles that are due."""

    _PLACE = link_to("puzzles", "review")

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self.session: Session | None = None
        self._met: set[str] = set()
        earlier = under_way(visit, self._PLACE)
        self._next(key_of(earlier.position) if earlier else "")

    def _next(self, wanted: str = "") -> None:
        due = self._visit.store.progress.queue.due(time.time() + 60)
        self.session = None
        for event in sorted(due, key=lambda event: event.key != wanted):
            if event.key not in self._met:
                self._met.add(event.key)
                try:
                    self.session = Session(self._visit, event.puzzle(), self._PLACE, "review")
                except RulesError:
                    continue
                return

    def view(self) -> Node:
        queue = self._visit.store.progress.queue
        due = len(queue.due(time.time() + 60))
        title = el("h1", say("puzzles.review.title"))
        if self.session:
            return self.session.view(
                [title, el("span.quiet", say("puzzles.review.due", count=due))], self._next
            )
        if due:
            message = say("puzzles.review.round_over", count=due)
        elif queue.entries:
            day = datetime.fromtimestamp(min(queue.entries[0][0], 2**33), UTC).date()
            message = say("puzzles.review.later", count=len(queue.entries), day=day)
        else:
            message = say("puzzles.review.empty")
        more = link(say("puzzles.more"), "puzzles", "button.primary")
        return el("div.stack", title, el("p", message), el("div.row", more))
