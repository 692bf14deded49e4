"""What the learner's and the teacher's views of a challenge share."""

from collections.abc import Callable, Sequence

from ddz_trainer.challenge.table import Row
from ddz_trainer.text import say
from ddz_trainer.text.names import signed
from ddz_trainer.ui.kit.markup import Child, Node, el


def results_view(
    rows: Sequence[Row],
    deal_view: Callable[[int], Child] = str,
    name_view: Callable[[Row], Child] = lambda row: el("bdi", row.name),
    own: str = "",
) -> Node:
    """`deal_view` heads the column of a deal, given its number."""

    def line(row: Row) -> Node:
        place = el("span.place", str(row.place or ""))
        name = el("th", el("div", place, " ", name_view(row)), scope="row")
        cells = _cell(row.total, "sum"), map(_cell, row.points)
        return el(f"tr.{'yours' * (row.id == own)}", name, cells, data_key=row.id)

    deals = (el("th", deal_view(n + 1), scope="col") for n in range(len(rows[0].points)))
    titles = (
        el("th", each, scope="col") for each in (say("challenge.player"), say("challenge.total"))
    )
    table = el("table.results", el("thead", el("tr", titles, deals)), el("tbody", map(line, rows)))
    return el("div.sideways", table, tabindex=0, role="region", aria_label=say("challenge.results"))


def _cell(points: int | None, style: str = "") -> Node:
    if points is None:
        dot = el("span", "·", aria_hidden="true")
        return el("td.quiet", dot, el("span.unseen", say("challenge.no_result")))
    return el(f"td.{style}.{'minus' * (points < 0)}", signed(points))
