"""Advice in the coach's panel, with its plays or bids side by side."""

from collections.abc import Sequence

from ddz_trainer.narration.advice import Hint, Meter
from ddz_trainer.ui.kit.markup import Child, el
from ddz_trainer.ui.table.coach_panel import Said


def meters_view(meters: Sequence[Meter]) -> Child:
    rows = (
        el(
            f"p.meter.{'better' * each.is_best}",
            el("span", f" {each.name}"),
            el("i", style=f"--chance:{each.share:.0%}"),
            " ",
            el("b", each.figure),
        )
        for each in meters
    )
    return bool(meters) and el("div.meters", rows)


def hinted(hint: Hint, mood: str = "", caption: str = "") -> Said:
    """`caption` says what the meters show."""
    about = bool(hint.meters) and caption and el("p.quiet.caption", f" {caption}")
    reason = hint.reason and el("p", f" {hint.reason}")
    return Said(hint.headline, [reason, about, meters_view(hint.meters)], mood)
