"""Explanations and plans, as the package hands them out."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from ddz_trainer.coach import explanation as coach
from ddz_trainer.coach.explaining import bare_verdict, explain_play, explain_position
from ddz_trainer.coach.facts import Fact
from ddz_trainer.coach.plans import Rule
from ddz_trainer.drawing import Row
from ddz_trainer.drawing.figure import Drawn, Figure, few, words_of
from ddz_trainer.narration.telling import Telling, telling
from ddz_trainer.rules import (
    AnyPosition,
    Cards,
    IllegalPlayError,
    Play,
    Position,
    Seat,
    View,
    as_cards,
    as_play,
    as_position,
)
from ddz_trainer.rules.arguments import as_list
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.solver.solver import as_solver
from ddz_trainer.text import as_language
from ddz_trainer.text.languages import in_force, speaking


class Told(Drawn):
    """At three depths: `idea`, `brief` and `text`."""

    position: AnyPosition
    telling: Telling
    lang: str

    def _repr_html_(self) -> str:
        with speaking(self.lang):
            return super()._repr_html_()

    @property
    def idea(self) -> str:
        """A headline, or nothing if no idea passed its experiment."""
        return self.telling.idea

    @property
    def brief(self) -> str:
        """The verdict, the idea and the reason."""
        with speaking(self.lang):
            return words_of(self.telling.brief)

    @property
    def text(self) -> str:
        with speaking(self.lang):
            return "\n".join(map(words_of, self.telling.lines))

    def __str__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return "\n\n".join(self.text.splitlines())


def figure_of(explanation: coach.Explanation) -> Figure:
    """The cards, with the follower's hand in its groups, and the words beside them."""
    position, outline, told = explanation.start, explanation.outline, telling(explanation)
    rows, lines = position.rows(), replace(told, idea="").lines
    if outline and outline.groups:
        first = explanation.line[:1] if explanation.wins else ()
        groups = " ".join(play.letters for play in (*(m.play for m in first), *outline.groups))
        after_turn = (outline.seat - position.turn) % len(position.seats)
        place = len(position.notes()) + after_turn - 1 if after_turn else -1
        is_played = bool(first) and not first[0].play.is_pass
        rows[place] = Row(rows[place].caption, groups, first_number=int(not is_played))
    return Figure(told.idea, rows, lines)


@dataclass(frozen=True, repr=False)
class Explanation(Told):
    """Why a play wins, loses or is illegal: its `verdict`, its words and the `facts` behind them.

    `instead` is the tempting play that it is set against. `line` is best play from there on, and
    `themes` names the idea. With hidden hands, `layout` is an open position in which the play
    loses, and the line is played in it.
    """

    position: AnyPosition
    play: Play | None
    """None for cards that make no play."""
    verdict: Literal["wins", "loses", "illegal"]
    facts: tuple[Fact, ...]
    telling: Telling
    instead: Play | None
    line: tuple[Play, ...]
    themes: tuple[str, ...]
    layout: Position | None
    _found: coach.Explanation = field(compare=False)
    lang: str = field(default_factory=in_force, compare=False)

    @classmethod
    def of(cls, found: coach.Explanation) -> "Explanation":
        ruling = found.position, found.play, found.verdict, found.facts
        line = tuple(move.play for move in found.line)
        return cls(*ruling, telling(found), found.instead, line, found.themes, found.layout, found)

    @property
    def wins(self) -> bool:
        return self.verdict == "wins"

    def __repr__(self) -> str:
        return f"<Explanation of {self.play or 'no play'} in {self.position}: {self.verdict}>"

    def figure(self) -> Figure:
        return figure_of(self._found)


def explain(
    position: AnyPosition | str,
    play: Play | Cards | str | int,
    *,
    reveal: bool = True,
    history: Sequence[AnyPosition | str] = (),
    solver: Solver | None = None,
    lang: str | None = None,
) -> Explanation:
    """Why the play wins, loses or may not be made.

    `reveal=False` keeps the winning play secret, and after a winning play the next one.
    `history`, the earlier positions, lets it say where a lost game was lost.
    Raises `OutOfTimeError` if the solver's time budget is too small for the verdict. Once that
    is known it is given, with as much of the reason as there was time for.
    """
    position, solver, offer = as_position(position), as_solver(solver), _as_offer(play)
    code = as_language(lang)
    earlier = [
        as_position(each, name="history") for each in as_list(history, "history", Position, View)
    ]
    explained = partial(explain_play, solver, position, offer, reveal=reveal, history=earlier)
    with solver.limit():
        if not isinstance(offer, Play) or position.fault(offer):
            explanation = explained()
        else:
            explanation = bare_verdict(solver, position, offer)
            with suppress(OutOfTimeError):
                explanation = explained(is_brief=True)
                explanation = explained() if explanation.is_brief else explanation
    with speaking(code):
        return Explanation.of(explanation)


def _as_offer(play: object) -> Play | Cards:
    """Cards that make no play are explained too."""
    try:
        return as_play(play)
    except IllegalPlayError:
        return as_cards(play)


@dataclass(frozen=True, repr=False)
class Plan(Told):
    """How to sort the hand, and the few moments at which habit is wrong."""

    position: AnyPosition
    wins: bool
    """For the seat in turn. If not, this is the other side's plan."""
    seat: Seat
    """Who follows it."""
    complete: bool
    """Whether it is proved to win against every defence."""
    groups: tuple[Play, ...]
    rules: tuple[Rule, ...]
    telling: Telling
    _found: coach.Explanation = field(compare=False)
    seconds: float = field(default=0.0, compare=False)
    """The CPU time that it took."""
    lang: str = field(default_factory=in_force, compare=False)

    def as_json(self) -> dict[str, object]:
        """What `ddz plan --json` prints."""
        return {
            "position": str(self.position),
            "wins": self.wins,
            "seat": self.seat.name,
            "complete": self.complete,
            "groups": [str(group) for group in self.groups],
            "rules": [rule.as_json() for rule in self.rules],
            "idea": self.idea,
            "brief": self.brief,
            "text": self.text,
            "seconds": round(self.seconds, 6),
        }

    def __repr__(self) -> str:
        return f"<Plan for {self.seat.name} in {self.position}: groups={few(self.groups)}>"

    def figure(self) -> Figure:
        return figure_of(self._found)


def plan(
    position: AnyPosition | str, *, solver: Solver | None = None, lang: str | None = None
) -> Plan:
    """The way to win from here or, if the position is lost, the other side's.

    Raises `OutOfTimeError` if the position is too large for the solver's time budget.
    """
    with speaking(as_language(lang)):
        return _plan(as_position(position), as_solver(solver))


def _plan(position: AnyPosition, solver: Solver) -> Plan:
    started = time.process_time()
    with solver.limit():
        explanation = explain_position(solver, position)
    strategy = explanation.outline.strategy if explanation.outline else None
    made = partial(Plan, position, explanation.wins)
    told = telling(explanation), explanation, time.process_time() - started
    if strategy is None:  # With hidden hands a plan is only its words.
        return made(position.seat, False, (), (), *told)
    groups, rules = strategy.whole
    return made(strategy.seat, strategy.is_complete, groups, rules, *told)
