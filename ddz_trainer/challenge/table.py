"""A table of results, for friends or for a class."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    id: str
    name: str
    points: tuple[int | None, ...]
    """None for a deal that has no result, or whose result must not be shown yet."""
    place: int = 0
    """Equal totals share one. 0 for none."""

    @property
    def done(self) -> int:
        return sum(each is not None for each in self.points)

    @property
    def total(self) -> int | None:
        return sum(filter(None, self.points)) if self.done else None


def ranked(rows: Iterable[Row], deals: int) -> list[Row]:
    """Only those with so many results get a place, since totals of fewer do not compare."""
    ordered = sorted(rows, key=lambda row: (-row.done, -(row.total or 0)))
    totals = [row.total for row in ordered if row.done == deals > 0]
    return [
        row._replace(place=totals.index(row.total) + 1) if row.done == deals > 0 else row
        for row in ordered
    ]
