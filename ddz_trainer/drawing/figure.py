"""Cards with words beside them, for a notebook that is read with no kernel."""

from collections.abc import Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple

from ddz_trainer.drawing.diagram import Row, columns, diagram

_LINE_LENGTH, _MOST_IN_REPR = 70, 4


class Figure(NamedTuple):
    title: str
    rows: Sequence[Row] = ()
    lines: Sequence[str] = ()

    def html(self) -> str:
        """The words go beside the cards where there is room, and under them where not."""
        spoken = "; ".join(f"{row.caption} {row.letters}".strip() for row in self.rows)
        cards = diagram(self.rows, spoken) if self.rows else ""
        title = [f"<b>{escape(self.title)}</b>"] if self.title else []
        lines = [*title, *map(escape, self.lines)]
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
            for lines in ([self.title], self.lines)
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
