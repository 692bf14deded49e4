"""A tournament in words and tables, for a notebook and for the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import pairwise
from textwrap import indent
from typing import NamedTuple

from ddz_trainer.drawing.diagram import columns
from ddz_trainer.text import keys_for, listed, say, sentences
from ddz_trainer.tournament.decisions import GAMES_SEEN, Decision
from ddz_trainer.tournament.games import LEAST_PENALTY, Forfeit
from ddz_trainer.tournament.outcome import Outcome
from ddz_trainer.tournament.referee import STAND_IN
from ddz_trainer.tournament.standings import Mean, Standing

_SHOWN = "rank", "name", "points", "lead", "wins", "forfeits"
_SAVED = "margin lead_margin games other game deal alone seat two alones others kind cause"
HEADS = keys_for("tournament.head.{}", (*_SHOWN, *_SAVED.split()))
_KINDS = keys_for("tournament.kind.{}", ("error", "illegal", "time", "exit"))
_NONE, _MOST_NAMED_COLUMNS, _MOST_IN_TERMINAL = "–", 6, 12
# Both are see-through, so that they suit a light page and a dark one.
_GAIN, _LOSS = "background:#2e9e6b40", "background:#d9534f40"
_RULE = "border-bottom:1px solid #8885"


class Cell(NamedTuple):
    text: str
    style: str = ""
    tip: str = ""


class Table(NamedTuple):
    """The second column has the names."""

    heads: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def text(self) -> str:
        rows = [self.heads, *([cell.text for cell in row] for row in self.rows)]
        widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]

        def padded(place: int, text: str) -> str:
            gap = " " * (widths[place] - columns(text))
            return text + gap if place == 1 else gap + text

        return "\n".join("  ".join(map(padded, range(len(row)), row)).rstrip() for row in rows)

    def html(self) -> str:
        def tag(name: str, place: int, cell: Cell) -> str:
            side = "left" if place == 1 else "right"
            style = f"text-align:{side};padding:.3em .7em;white-space:nowrap;max-width:none;{_RULE}"
            tip = f' title="{escape(cell.tip)}"' if cell.tip else ""
            return f'<{name} style="{style};{cell.style}"{tip}>{escape(cell.text)}</{name}>'

        head = "".join(tag("th", place, Cell(text)) for place, text in enumerate(self.heads))
        rows = ("".join(tag("td", *each) for each in enumerate(row)) for row in self.rows)
        body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
        return (
            '<div style="overflow-x:auto"><table style="margin:0 0 .5em;font-size:inherit;'
            'border-collapse:collapse;table-layout:auto;font-variant-numeric:tabular-nums">'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
        )


def _standings(outcome: Outcome) -> Table:
    def row(each: Standing) -> list[Cell]:
        is_scored = each.points is not None and each.margin is not None
        points = Mean(each.points or 0, each.margin or 0) if is_scored else _NONE
        wins = _NONE if each.wins is None else f"{each.wins:.0%}"
        cells = each.rank or _NONE, each.name, points, each.lead or _NONE, wins, each.forfeits
        return [Cell(str(cell)) for cell in cells]

    return Table([say(HEADS[head]) for head in _SHOWN], list(map(row, outcome.standings)))


def _cross(outcome: Outcome) -> Table | None:
    """With two players it would only repeat the standings. With many, a column has a number."""
    names = [each.name for each in outcome.standings if each.rank]
    is_roomy = len(names) <= _MOST_NAMED_COLUMNS

    def cell(name: str, other: str) -> Cell:
        if not (mean := outcome.cross.get((name, other))):
            return Cell(_NONE)
        style = (_GAIN if mean.points > 0 else _LOSS) if mean.is_clear else ""
        brief = f"{mean.points:+z.1f}{'*' if mean.is_clear else ' '}"
        return Cell(str(mean) if is_roomy else brief, style, f"{name} – {other}: {mean}")

    numbers = [str(number) for number in range(1, len(names) + 1)]
    rows = [
        [Cell(number), Cell(name), *(cell(name, other) for other in names)]
        for number, name in zip(numbers, names, strict=True)
    ]
    heads = ["", say(HEADS["name"]), *(names if is_roomy else numbers)]
    return Table(heads, rows) if len(names) > 2 else None


def _cross_about(table: Table) -> str:
    is_roomy = len(table.rows) <= _MOST_NAMED_COLUMNS
    return say("tournament.cross.about" if is_roomy else "tournament.cross.starred")


def _title(outcome: Outcome) -> str:
    counts = {"players": len(outcome.names), "deals": outcome.deals, "games": len(outcome.games)}
    return say("tournament.title", **counts)


def _verdict(outcome: Outcome) -> str:
    leads = [(a, b) for a, b in pairwise(outcome.standings) if a.lead]
    if not leads:
        return say("tournament.verdict.none")
    close = [(a.name, b.name) for a, b in leads if a.lead and not a.lead.is_clear]
    first, second = (each.name for each in leads[0])
    if (first, second) in close:
        return say("tournament.verdict.close", first=first, second=second)
    return say("tournament.verdict.first" if close else "tournament.verdict.all", first=first)


def absences(causes: Mapping[str, str]) -> list[str]:
    return [say("tournament.note.absent", name=name, cause=why) for name, why in causes.items()]


def _notes(outcome: Outcome) -> Iterator[str]:
    yield from absences(outcome.absent)
    for name in (each.name for each in outcome.standings if not each.rank):
        is_withdrawn = name in outcome.withdrawn
        key = "tournament.note.withdrawn" if is_withdrawn else "tournament.note.unranked"
        yield say(key, name=name)
    if silent := [name for name in outcome.names if name in outcome.without_bid]:
        yield say("tournament.note.no_bid", names=listed(silent), level=STAND_IN)
    if count := sum(not game.bids for game in outcome.games):
        yield say("tournament.note.all_passed", count=count)


def first_forfeits(outcome: Outcome) -> list[tuple[str, Forfeit]]:
    """The first of each kind for each player, under a line that counts them."""
    alike: dict[tuple[str, str], list[Forfeit]] = {}
    for forfeit in outcome.forfeits:
        alike.setdefault((forfeit.player, forfeit.kind), []).append(forfeit)

    def line(first: Forfeit, count: int) -> str:
        fields = {"name": first.player, "number": first.number, "cause": first.cause}
        return say("tournament.forfeit", count=count, kind=say(_KINDS[first.kind]), **fields)

    return [(line(each[0], len(each)), each[0]) for each in alike.values()]


def _forfeits_about() -> str:
    return say("tournament.forfeits.about", least=LEAST_PENALTY, level=STAND_IN)


def as_text(outcome: Outcome) -> str:
    """Of the decisions, only each player's worst."""
    parts = [_title(outcome), _standings(outcome).text()]
    parts.append("\n".join([_verdict(outcome), say("tournament.about"), *_notes(outcome)]))
    if (cross := _cross(outcome)) and len(cross.rows) <= _MOST_IN_TERMINAL:
        parts.append(f"{_cross_about(cross)}\n{cross.text()}")
    if forfeits := [f"  {line}" for line, _ in first_forfeits(outcome)]:
        parts.append("\n".join([_forfeits_about(), *forfeits]))
    worst = [
        f"{name}\n{indent(sentences([each.title, *each.lines[1:2]]), '  ')}"
        for name, decisions in outcome.costliest.items()
        for each in decisions[:1]
    ]
    if worst:
        parts.append("\n".join([say("tournament.costliest.title"), indent("\n".join(worst), "  ")]))
    return "\n\n".join(parts)


def as_html(outcome: Outcome) -> str:
    parts = [_heading(_title(outcome)), _line(_verdict(outcome)), _standings(outcome).html()]
    parts += [_line(say("tournament.about"), is_quiet=True), *map(_line, _notes(outcome))]
    if cross := _cross(outcome):
        parts += [_heading(say("tournament.cross.title")), cross.html()]
        parts.append(_line(_cross_about(cross), is_quiet=True))
    if forfeits := first_forfeits(outcome):
        parts.append(_heading(say(HEADS["forfeits"])))
        parts += [_fold(line, _forfeit(forfeit)) for line, forfeit in forfeits]
        parts.append(_line(_forfeits_about(), is_quiet=True))
    if costly := {name: each for name, each in outcome.costliest.items() if each}:
        parts.append(_heading(say("tournament.costliest.title")))
        parts += [_fold(name, "".join(map(_decision, each))) for name, each in costly.items()]
        parts.append(_line(say("tournament.costliest.about", games=GAMES_SEEN), is_quiet=True))
    # Or a notebook would set a name between dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _heading(text: str) -> str:
    return f'<p style="margin:1em 0 .4em;font-size:1.1em"><b>{escape(text)}</b></p>'


def _line(text: str, is_quiet: bool = False) -> str:
    quiet = ";opacity:.75;font-size:.9em" if is_quiet else ""
    return f'<p style="margin:.4em 0;max-width:52em{quiet}">{escape(text)}</p>'


def _fold(summary: str, inside: str) -> str:
    return (
        f'<details><summary style="cursor:pointer;padding:.2em 0">{escape(summary)}</summary>'
        f'<div style="margin:0 0 .8em 1.1em">{inside}</div></details>'
    )


def _forfeit(forfeit: Forfeit) -> str:
    texts = filter(None, [forfeit.traceback, forfeit.record])
    return "".join(f'<pre style="margin:.5em 0">{escape(text)}</pre>' for text in texts)


def _decision(decision: Decision) -> str:
    title = f'<p style="margin:1em 0 .3em"><b>{escape(decision.title)}</b></p>'
    return title + decision.figure().html()
