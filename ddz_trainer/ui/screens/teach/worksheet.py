"""Puzzles on paper, with the answers on pages of their own."""

from collections.abc import Iterator, Sequence, Sized
from dataclasses import replace
from functools import partial
from importlib.resources import files

from ddz_trainer.coach import Decision
from ddz_trainer.coach.explaining import explain_play
from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.coach.lines import natural_win
from ddz_trainer.drawing import Row
from ddz_trainer.drawing.figure import MARKS, Phrase
from ddz_trainer.narration.questions import answer_key, asked_on_paper
from ddz_trainer.narration.telling import telling
from ddz_trainer.rules import AnyPosition
from ddz_trainer.rules.questions import InPlay, Question
from ddz_trainer.solver import Solver
from ddz_trainer.text import InputError, Message, listed, say, sentences
from ddz_trainer.text.languages import Worded
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.ui.kit.markup import Node, el

MOST_ON_SHEET, _ON_A_PAGE, _WITH_HISTORY, _MOST_NAMED = 120, 6, 4, 6


def is_worksheet(html: str) -> bool:
    return html.startswith("<!DOCTYPE html>") and '<section class="ddz-key">' in html


def check_length(puzzles: Sized) -> None:
    if len(puzzles) > MOST_ON_SHEET:
        raise InputError("worksheet.too_long", limit=MOST_ON_SHEET)


class Worksheet:
    def __init__(self, title: str | Message, puzzles: Sequence[Puzzle]) -> None:
        check_length(puzzles)
        if not puzzles:
            raise InputError("worksheet.empty")
        self.title, self.puzzles = title, puzzles
        self.answers: list[tuple[Decision[AnyPosition], Explanation] | Worded[list[str]]] = []

    def solve(self, solver: Solver) -> None:
        """If time runs out, a second call goes on from there."""
        for puzzle in self.puzzles[len(self.answers) :]:
            if isinstance(puzzle.position, Question):
                self.answers.append(answer := Worded(partial(answer_key, puzzle.position)))
                answer()
                solver.check_limits()
                continue
            with solver.limit():
                decision = Decision(solver, puzzle.position)
                play = natural_win(solver, puzzle.position)
                _ = decision.winning
                self.answers.append((decision, explain_play(solver, puzzle.position, play)))

    def html(self) -> str:
        style = files("ddz_trainer.ui").joinpath("static", "paper.css").read_text(encoding="utf-8")
        numbers = range(len(self.puzzles))
        has_history = any(isinstance(each.position, InPlay) for each in self.puzzles)
        size = _WITH_HISTORY if has_history else _ON_A_PAGE
        pages = (self._page(numbers[first:][:size]) for first in numbers[::size])
        key = el(
            "section.key",
            el("h1", say("worksheet.key", title=self.title)),
            map(self._answer, numbers),
        )
        head = f'<meta charset="utf-8">{el("title", str(self.title)).html()}<style>{style}</style>'
        body = el("body", pages, key).html()
        tag = say("app.language.tag")
        return f'<!DOCTYPE html><html lang="{tag}">{head}{body}</html>'

    def _page(self, numbers: range) -> Node:
        top = el("header", el("h1", str(self.title)), el("p.blank", say("worksheet.name")))
        boxes = el("div.boxes", map(self._question, numbers))
        has_endgame = not all(isinstance(self.puzzles[n].position, Question) for n in numbers)
        has_past = any(isinstance(self.puzzles[n].position, InPlay) for n in numbers)
        about = sentences(
            [
                say("worksheet.about"),
                has_past and say("worksheet.passes"),
                has_endgame and say("worksheet.endgames"),
            ]
        )
        return el("section.page", top, el("p.about", about), boxes)

    def _heading(self, number: int) -> Node:
        return el("h2", el("span.number", str(number + 1)), " ", self.puzzles[number].title)

    def _question(self, number: int) -> Node:
        puzzle = self.puzzles[number]
        ask = say("worksheet.sure_play" if puzzle.position.is_hidden else "worksheet.your_play")
        if isinstance(puzzle.position, Question):
            ask = asked_on_paper(puzzle.position)
        rows = map(_row, puzzle.position.rows())
        return el(
            "article",
            self._heading(number),
            puzzle.note and el("p.remark", puzzle.note),
            rows,
            el("p.blank", ask),
        )

    def _answer(self, number: int) -> Node:
        if isinstance(answer := self.answers[number], Worded):
            return el("article", self._heading(number), (el("p", line) for line in answer()))
        decision, explanation = answer
        told = telling(explanation)
        groups = bool(told.groups) and el(
            "ol.groups", (el("li", _phrase(g.parts)) for g in told.groups)
        )
        first, *rest = (el("p", _phrase(line)) for line in replace(told, groups=()).lines)
        rest.insert(bool(told.notes) + 1, groups or el("span"))
        others = [play for play in decision.winning if play != explanation.play][:_MOST_NAMED]
        names = [say("coach.passing") if p.is_pass else format(p.name, "the") for p in others]
        also = bool(others) and el("p", say("worksheet.also", plays=listed(names, "or")))
        position = el("p", el("code", str(explanation.position)))
        return el("article", self._heading(number), position, first, also, rest)


def _phrase(phrase: Phrase) -> Iterator[Node | str]:
    for part in phrase:
        if isinstance(part, str):
            yield part
        else:
            selector = f"span.chip.{'theirs' * (not part.is_ours)}"
            yield el(selector, map(_card, part.letters), role="img", aria_label=part.words)


def _row(row: Row) -> Node:
    return el("div.line", el("p", row.caption), el("p.cards", map(_card, row.letters)))


def _card(letter: str) -> Node:
    return el("span", MARKS.get(letter, letter))
