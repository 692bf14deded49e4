"""A learner's rating over time, and their strong and weak themes."""

from datetime import UTC, datetime

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.narration.themes import theme_label
from ddz_trainer.text import keys_for, say
from ddz_trainer.training.progress import FIRST_RATING, Progress, ThemeRecord
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, stack
from ddz_trainer.ui.kit.parts import empty, figures, meter, section, tiles
from ddz_trainer.ui.kit.plot import Series, line_chart
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.backup import BackupPanels
from ddz_trainer.ui.screens.puzzles.run_screen import OVERVIEW
from ddz_trainer.ui.screens.visit import Visit

_DAY = 24 * 3600
_STANDINGS = keys_for("progress.themes.{}", ("weak", "strong", "other"))


class ProgressScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        self._journal, self._backup = visit.journal, BackupPanels(visit)

    def draw(self) -> Child:
        progress = self._journal.progress
        rating, hidden = progress.open_hands, progress.hidden_hands
        named: dict[str, object] = {
            say("progress.provisional" if rating.is_provisional else "progress.rating"): round(
                rating.value
            ),
            say("progress.solved"): len(progress.solved),
            say("progress.best_streak"): progress.best_streak,
        }
        if hidden.history:
            named[say("progress.hidden_rating")] = round(hidden.value)
        first = stack(figures(named), _rating_view(progress))
        themes = bool(progress.themes) and _themes_view(progress)
        page = el(
            "div.page", el("div.halves", first, themes) if themes else first, self._backup.view()
        )
        return [bar(say("progress.title"), OVERVIEW), page]


def _rating_view(progress: Progress) -> Node:
    title, ratings = el("h2", say("progress.over_time")), progress.open_hands.history
    if not ratings:
        start = link(say("puzzles.next"), "puzzles", "button.primary")
        return el("section.panel", empty("chart-line", say("progress.no_ratings"), start))
    first, last = (datetime.fromtimestamp(ratings[end][0], UTC).date() for end in (0, -1))
    points: list[tuple[float, float]] = [(ratings[0][0] - 1, FIRST_RATING), *ratings]
    # Over a few days, sittings would be vertical lines on a true time axis.
    if ratings[-1][0] - ratings[0][0] < 14 * _DAY:
        points = [(number, rating) for number, (_, rating) in enumerate(points)]
    label = say(
        "progress.chart", first=FIRST_RATING, last=round(ratings[-1][1]), count=len(ratings)
    )
    ends = say("progress.day", day=first), say("progress.day", day=last)
    return el("section.panel.stack", title, line_chart([Series("", points)], label, ends))


def _themes_view(progress: Progress) -> Node:
    groups: dict[str, list[Node]] = {standing: [] for standing in _STANDINGS}
    tried = [(key, progress.themes[key]) for key in THEMES if key in progress.themes]
    for key, record in sorted(tried, key=lambda item: -abs(item[1].edge)):
        groups[record.standing].append(theme_result(key, record, link_to("puzzles", key)))
    sections = (
        section(say(_STANDINGS[name]), tiles(groups[name])) for name in groups if groups[name]
    )
    return el("div.page", sections, quiet(say("progress.themes.about")))


def theme_result(key: str, record: ThemeRecord, target: str) -> Node:
    """A bar of the share won, with a tick where the rating foretold that it would end."""
    tally = say("progress.tally", wins=record.wins, attempts=record.attempts)
    foretold = f"--foretold:{record.expected_wins / record.attempts:.0%}"
    share = el("span.foretold", meter(record.wins, record.attempts), style=foretold)
    words = el("span.tile-words", el("b", theme_label(key)), share, el("span.quiet", tally))
    return link([words, icon("chevron-right")], target, "tile")
