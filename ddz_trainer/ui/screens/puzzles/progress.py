"""A learner's skills, and their rating over time."""

from datetime import UTC, datetime

from ddz_trainer.text import say
from ddz_trainer.training.progress import FIRST_RATING, Progress
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.markup import Child, Node, el, stack
from ddz_trainer.ui.kit.parts import empty, figures
from ddz_trainer.ui.kit.plot import Series, line_chart
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.backup import BackupPanels
from ddz_trainer.ui.screens.places import OVERVIEW
from ddz_trainer.ui.screens.puzzles.skills import skills_view
from ddz_trainer.ui.screens.visit import Visit

_DAY = 24 * 3600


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
        ratings, skills = stack(figures(named), _rating_view(progress)), skills_view(progress)
        halves = el("div.halves", skills, ratings) if skills else ratings
        page = el("div.page", halves, self._backup.view())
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
