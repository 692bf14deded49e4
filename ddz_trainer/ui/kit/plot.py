"""Small line charts, drawn in the page's own colours."""

from collections.abc import Sequence
from typing import NamedTuple

from ddz_trainer.ui.kit.markup import Node, el

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 400, 180, 44, 10, 10, 26
_MOST_POINTS = 300


class Series(NamedTuple):
    name: str
    points: Sequence[tuple[float, float]]


class Stop(NamedTuple):
    """A point of a `chance_chart`, and the button that chooses it."""

    chance: float
    fell_from: float
    button: Node


def chance_chart(stops: Sequence[Stop], label: str) -> Node:
    """A low strip from no chance to a certainty. Each stop's button is a whole column of it."""

    def place(number: int, chance: float) -> str:
        return f"{number + 0.5},{100 - 100 * chance:.0f}"

    def column(stop: Stop) -> Node:
        stop.button.attributes["style"] = f"--chance:{stop.chance:.0%};--from:{stop.fell_from:.0%}"
        return stop.button

    points = " ".join(place(number, stop.chance) for number, stop in enumerate(stops))
    picture = el(
        "svg.chart",
        el("line", x1=0, x2=len(stops), y1=50, y2=50),
        el("polyline", points=points),
        viewBox=f"0 0 {len(stops) or 1} 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    return el("div.chance-chart", picture, map(column, stops), role="group", aria_label=label)


def sparkline(values: Sequence[float]) -> Node:
    """The shape of a series, to stand beside its latest value."""
    low, spread = min(values), max(values) - min(values) or 1
    points = " ".join(f"{n},{(low - value) / spread * 100:.0f}" for n, value in enumerate(values))
    box = {"viewBox": f"0 -100 {max(len(values) - 1, 1)} 100", "preserveAspectRatio": "none"}
    return el("svg.sparkline", el("polyline", points=points), aria_hidden="true", **box)


def band_chart(points: Sequence[tuple[float, float]], low: float, high: float) -> Node:
    """A sparkline within a band: each point is a value, and how far off that may be."""

    def path(sign: int) -> list[str]:
        return [f"{n},{-value - sign * reach:.0f}" for n, (value, reach) in enumerate(points)]

    band = el("polygon", points=" ".join([*path(1), *reversed(path(-1))]))
    box = f"0 {-high:.0f} {len(points) - 1} {high - low:.0f}"
    frame = {"viewBox": box, "preserveAspectRatio": "none", "aria_hidden": "true"}
    return el("svg.sparkline.band", band, el("polyline", points=" ".join(path(0))), **frame)


def line_chart(lines: Sequence[Series], label: str, ends: tuple[str, str]) -> Node:
    """`ends` label the two ends of the x axis. Lines differ in dash as well as colour."""
    xs, ys = ([point[axis] for line in lines for point in line.points] for axis in (0, 1))
    left, right, low, high = min(xs), max(xs), min(ys), max(max(ys), min(ys) + 2)

    def y_of(value: float) -> float:
        return _TOP + (high - value) / (high - low) * (_HEIGHT - _TOP - _BOTTOM)

    def place(x: float, y: float) -> str:
        across = (x - left) / (right - left or 1)
        return f"{_LEFT + across * (_WIDTH - _LEFT - _RIGHT):.1f},{y_of(y):.1f}"

    def path(points: Sequence[tuple[float, float]]) -> str:
        thinned = [*points[: -1 : 1 + len(points) // _MOST_POINTS], points[-1]]
        return " ".join(place(*point) for point in thinned)

    floor = f"{place(right, low)} {place(left, low)}"
    middle = 0 if low < 0 < high and min(-low, high) > (high - low) / 8 else (low + high) / 2
    chart = el(
        "svg.chart",
        (
            [
                el("line", x1=_LEFT, x2=_WIDTH - _RIGHT, y1=y_of(level), y2=y_of(level)),
                el("text", str(level), x=_LEFT - 6, y=y_of(level) + 4, text_anchor="end"),
            ]
            for level in sorted({round(low), round(middle), round(high)})
        ),
        el("text", ends[0], x=_LEFT, y=_HEIGHT - 6),
        el("text", ends[1], x=_WIDTH - _RIGHT, y=_HEIGHT - 6, text_anchor="end"),
        len(lines) == 1 and el("polygon", points=f"{path(lines[0].points)} {floor}"),
        (el(f"polyline.series-{n}", points=path(line.points)) for n, line in enumerate(lines)),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=label,
    )
    keys = (
        el("span", el("svg.chart.key", el(f"polyline.series-{n}", points="0,5 30,5")), line.name)
        for n, line in enumerate(lines)
    )
    return el("figure.stack.tight", chart, len(lines) > 1 and el("div.row.quiet", keys))
