"""A learner's rating over time, their strong and weak themes, and export and import."""

from datetime import UTC, datetime

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.text import say
from ddz_trainer.training.progress import FIRST_RATING, Progress, ThemeRecord
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Node, button, el, link
from ddz_trainer.ui.kit.plot import Series, line_chart
from ddz_trainer.ui.kit.upload import Upload
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.coach_panel import theme_label

_CLEAR_EDGE = 0.05
_DAY = 24 * 3600


class Dashboard:
    def __init__(self, visit: Visit) -> None:
        self._store = visit.store
        self._import = Upload(say("progress.import"), lambda text, _name: visit.store.merge(text))

    def view(self) -> Node:
        progress = self._store.progress
        figures = {
            "rating": round(progress.rating),
            "solved": len(progress.solved),
            "best_streak": progress.best_streak,
        }
        return el(
            "div.stack",
            el("h1", say("progress.title")),
            el(
                "div.figures",
                (
                    el("p.panel", el("b", f"{value:}"), el("span.quiet", say(f"progress.{name}")))
                    for name, value in figures.items()
                ),
            ),
            el("div.halves", _rating_view(progress), self._transfer_view()),
            _themes_view(progress),
        )

    def _transfer_view(self) -> Node:
        return el(
            "section.panel.stack",
            el("h2", say("progress.keep")),
            el("p", say("progress.keep_about")),
            el(
                "div.row", button(say("progress.export"), self._store.export), self._import.button()
            ),
            self._import.outcome(),
        )


def _rating_view(progress: Progress) -> Node:
    title, ratings = el("h2", say("progress.over_time")), progress.ratings
    if not ratings:
        return el("section.panel.stack", title, el("p", say("progress.no_ratings")))
    first, last = (datetime.fromtimestamp(ratings[end][0], UTC).date() for end in (0, -1))
    points: list[tuple[float, float]] = [(ratings[0][0] - 1, FIRST_RATING), *ratings]
    # Over a few days, sittings would be vertical lines on a true time axis.
    if ratings[-1][0] - ratings[0][0] < 14 * _DAY:
        points = [(number, rating) for number, (_, rating) in enumerate(points)]
    label = say(
        "progress.chart", first=FIRST_RATING, last=round(progress.rating), count=len(ratings)
    )
    ends = say("progress.day", day=first), say("progress.day", day=last)
    return el("section.panel.stack", title, line_chart([Series("", points)], label, ends))


def _themes_view(progress: Progress) -> Node:
    records = {key: progress.themes.get(key, ThemeRecord()) for key in THEMES}
    groups: dict[str, list[Node]] = {"weak": [], "strong": [], "other": []}
    for key, record in sorted(records.items(), key=lambda item: -abs(item[1].edge)):
        is_clear = abs(record.edge) > _CLEAR_EDGE or record.attempts >= 30
        group = "other" if not is_clear else "strong" if record.edge > 0 else "weak"
        tally = say("progress.tally", wins=record.wins, attempts=record.attempts)
        detail = el("span.quiet", tally if record.attempts else say("progress.untried"))
        tile = link([el("b", theme_label(key)), detail], link_to("puzzles", key), "tile.panel")
        groups[group].append(tile)
    return el(
        "div.stack",
        (
            [el("h2", say(f"progress.themes.{name}")), el("div.tiles", tiles)]
            for name, tiles in groups.items()
            if tiles
        ),
        el("p.quiet", say("progress.themes.about")),
    )
