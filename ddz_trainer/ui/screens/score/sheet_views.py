"""The parts of a score sheet that keep no state."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.scoresheet.sheet import Sheet, payments
from ddz_trainer.text import say
from ddz_trainer.text.names import signed
from ddz_trainer.ui.kit.controls import text_field
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, tight
from ddz_trainer.ui.kit.plot import Series, line_chart
from ddz_trainer.ui.kit.sharing import is_local, qr_code


def name_fields(names: list[str], change: Callable[[int, str], None], **attributes: str) -> Node:
    return tight(
        text_field(
            f"name {n}", say("score.player", number=n + 1), name, partial(change, n), **attributes
        )
        for n, name in enumerate(names)
    )


def totals_view(sheet: Sheet) -> Node:
    figures = (
        el(
            f"p.{'ahead' * (0 < total == max(sheet.totals))}",
            el("span", name),
            " ",
            el("b", signed(total)),
        )
        for name, total in zip(sheet.names, sheet.totals, strict=True)
    )
    return el(
        "div.totals",
        figures,
        role="group",
        aria_label=say("score.totals"),
        aria_live="polite",
        style=f"--digits:{max(len(signed(total)) for total in sheet.totals)}",
    )


def rounds_view(sheet: Sheet, most: int, edit: Callable[[int, int], Node]) -> Node:
    """Newest first. `edit` makes the button for a round, from its id and its number."""
    running, rows = sheet.running_totals, []
    for number, (key, each) in reversed(list(enumerate(sheet.rounds.items(), start=1))[-most:]):
        cells = (
            el(
                "td",
                player == each.landlord
                and el(
                    "span.crown",
                    icon("crown"),
                    role="img",
                    aria_label=say("score.form.won.landlord"),
                ),
                el(f"b.{'won' if points > 0 else 'lost'}", signed(points)),
                el("span.quiet", signed(running[number][player])),
            )
            for player, points in enumerate(each.points)
        )
        rows.append(el("tr", el("th", edit(key, number), scope="row"), cells, data_key=key))
    head = el(
        "tr",
        (el("th", text, scope="col", title=text) for text in (say("score.round"), *sheet.names)),
    )
    return el("table.rounds", el("thead", head), el("tbody", rows))


def plot_view(sheet: Sheet) -> Node:
    running = sheet.running_totals
    lines = [
        Series(name, [(number, totals[player]) for number, totals in enumerate(running)])
        for player, name in enumerate(sheet.names)
    ]
    ends = say("score.plot.start"), say("score.plot.end", number=len(sheet.rounds))
    return line_chart(lines, say("score.plot.label"), ends)


def payments_view(sheet: Sheet) -> Child:
    if sheet.point_value is None:
        return quiet(say("score.value.about"))
    lines = [
        say("score.pays", payer=sheet.names[payer], payee=sheet.names[payee], amount=f"{amount:f}")
        for payer, payee, amount in payments(sheet.totals, sheet.point_value)
    ]
    return [el("p", el("b", line)) for line in lines or [say("score.level")]]


def joining_view(url: str) -> Child:
    local = is_local(url) and el("p.note", say("score.join.local"))
    return [qr_code(url, say("score.join.qr")), el("p", el("code", url)), local]
