"""Cards with words beside them, for a notebook that is read with no kernel."""

from collections.abc import Iterable, Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple

from ddz_trainer.drawing.diagram import Row, columns, diagram

_LINE_LENGTH, _MOST_IN_REPR = 70, 4
MARKS = {"T": "10", "B": "★", "R": "♔"}
"""Suits never matter, so a small card is its rank. The jokers differ by their marks."""
_CHIP_STYLE = "padding:0 .2em;margin-right:1px;border:1px solid #5f6b64;border-radius:.25em"


class Chip(NamedTuple):
    """Cards within a sentence, and the words that stand for them where they cannot be drawn."""

    letters: str
    words: str
    seat: int
    is_ours: bool

    def html(self) -> str:
        colours = (
            "background:#fff;color:#1d2621" if self.is_ours else "background:#3a3f4b;color:#fff"
        )
        marks = (MARKS.get(letter, letter) for letter in self.letters)
        cards = "".join(f'<b style="{_CHIP_STYLE};{colours}">{mark}</b>' for mark in marks)
        label = f'role="img" aria-label="{escape(self.words)}"'
        return f'<span {label} style="white-space:nowrap">{cards}</span>'


Phrase = tuple[str | Chip, ...]


def words_of(phrase: Phrase) -> str:
    return "".join(part if isinstance(part, str) else part.words for part in phrase)


def joined(phrases: Iterable[Phrase], gap: str) -> Phrase:
    return tuple(part for phrase in phrases if phrase for part in (gap, *phrase))[1:]


def _html(line: str | Phrase) -> str:
    return "".join(escape(part) if isinstance(part, str) else part.html() for part in line)


class Figure(NamedTuple):
    title: str
    rows: Sequence[Row] = ()
    lines: Sequence[str | Phrase] = ()

    @property
    def words(self) -> list[str]:
        """The lines as plain text."""
        return [words_of(tuple(line)) for line in self.lines]

    def html(self) -> str:
        """The words go beside the cards where there is room, and under them where not."""
        spoken = "; ".join(f"{row.caption} {row.letters}".strip() for row in self.rows)
        cards = diagram(self.rows, spoken) if self.rows else ""
        title = [f"<b>{escape(self.title)}</b>"] if self.title else []
        lines = [*title, *map(_html, self.lines)]
        words = "".join(f'<p style="margin:0 0 .4em">{line}</p>' for line in lines)
        return (
            '<div class="ddz-figure" style="display:flex;flex-wrap:wrap;gap:8px 16px;'
            f'align-items:flex-start;margin:4px 0">{cards}<div style="flex:1 1 18em">'
            f"{words}</div></div>"
        )

    def svg(self) -> str:
        """The same in one picture, for a viewer that shows no HTML."""
        above, below = (
            [Row(part, "") for line in lines for part in _wrapped(line)]
            for lines in ([self.title], self.words)
        )
        return diagram([*above, *self.rows, *below], self.title)


def _wrapped(line: str) -> list[str]:
    return wrap(line, _LINE_LENGTH * len(line) // columns(line)) if line else []


class Drawn:
    """Shows its figure in a notebook."""

    def figure(self) -> Figure:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return self.figure().html()


def few(things: Sequence[object]) -> str:
    """A list that is short enough for a repr."""
    shown = [str(thing) for thing in things[:_MOST_IN_REPR]]
    return f"[{', '.join([*shown, '…'] if things[_MOST_IN_REPR:] else shown)}]"
