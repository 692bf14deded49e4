"""The class at a glance, and one task in detail."""

from itertools import groupby
from string import ascii_uppercase

from ddz_trainer.classroom.overview import Overview
from ddz_trainer.classroom.tasks import Task
from ddz_trainer.narration.themes import theme_label
from ddz_trainer.text import keys_for, say
from ddz_trainer.training.progress import ThemeRecord
from ddz_trainer.training.standing import STATES, Standing, standing
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row, stack
from ddz_trainer.ui.kit.parts import empty, meter, section, tiles
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.kit.sharing import Export
from ddz_trainer.ui.screens.learn.blocks import scene_view
from ddz_trainer.ui.screens.puzzles.preview import hands_view
from ddz_trainer.ui.screens.teach.ranking import forks_view, ranking_view
from ddz_trainer.ui.screens.teach.tabs import tabbed
from ddz_trainer.ui.screens.teach.teacher_screen import TeacherScreen, task_link
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.scene import Scene

_SIGNS = {
    "trying": "ellipsis",
    "stuck": "circle-alert",
    "right": "check",
    "helped": "lightbulb",
    "late": "check",
}
_KEY = ("right", "late", "helped", "trying", "stuck")
_GROUPS = keys_for("teach.group.{}", STATES)
_MOST_MISTAKES, _MOST_OF_A_TASK, _MOST_THEMES = 4, 8, 4
_SLICE = 0.3


def pupil_link(id: str, name: str, style: str = "") -> Node:
    return link(el("bdi", name), link_to("teach", f"pupil,{id}"), style)


class Grid(TeacherScreen):
    def __init__(self, visit: Visit, overview: Overview) -> None:
        super().__init__(visit, overview)
        self._export = Export(visit.browser, "class.csv", lambda _: overview.as_csv())

    def timer(self) -> Timer:
        ranking = self.overview.ranking
        return Timer(0.05, self._replay) if ranking and ranking.unchecked else super().timer()

    def _replay(self) -> None:
        if self.overview.ranking:
            self.overview.ranking.check(_SLICE)

    def draw(self) -> Child:
        overview = self.overview
        ranking, in_class = overview.ranking, bool(self.visit.roster)
        if not overview.pupils:
            first = link(
                say("teach.invite" if in_class else "teach.hand_in"),
                link_to("teach", "class" if in_class else "files"),
                "button.primary",
            )
            nobody = empty(
                "users", say("teach.nobody" if in_class else "teach.files.nobody"), first
            )
            return tabbed(self.visit, "grid", self.refusal(), nobody)
        views: list[Child] = [self._tasks_view() if overview.tasks.set or not ranking else None]
        if ranking:
            table = ranking_view(ranking, overview.names, pupil_link)
            forks = forks_view(ranking, self.project_button)
            views.append(el("div.class-view", table, forks, data_key="challenge"))
        content = self.refusal(), self._export.view(), self.set_field(), views
        return tabbed(self.visit, "grid", content, menu=self._export.buttons(say("teach.export")))

    def _tasks_view(self) -> Node:
        overview = self.overview
        count, in_class = len(overview.pupils), bool(self.visit.roster)
        grid, names, columns = overview.grid(), overview.names, overview.columns
        stuck = [
            pupil_link(id, names[id], "button.small")
            for id, cells in grid.items()
            if any(c.state == "stuck" for c in cells)
        ]
        mistakes = overview.mistakes(columns)[:_MOST_MISTAKES]
        joined = say("teach.pupils" if in_class else "teach.files.pupils", count=count)
        status = (
            row(el("b", say("teach.stuck")), stuck) if stuck else quiet(say("teach.none_stuck"))
        )
        marks = el(
            "section.panel.stack",
            el("div.row.spread", el("h2", joined), status, data_key="stuck"),
            _table(columns, grid, names),
            _key_view(),
            not overview.tasks.set and quiet(say("teach.nothing_set")),
        )
        wrong = map(self.mistake_view, mistakes) if mistakes else quiet(say("teach.no_mistakes"))
        side = el("div.page", section(say("teach.mistakes"), wrong), self._themes_view())
        return el("div.class-view", marks, side, data_key="tasks")

    def _themes_view(self) -> Child:
        weak = list(self.overview.weak_themes().items())[:_MOST_THEMES]
        results = [_theme_result(key, each, link_to("teach", f"work,{key}")) for key, each in weak]
        return bool(results) and section(say("teach.weak"), tiles(results))


def _key_view() -> Node:
    samples = (Standing(state, int(state == "late")) for state in _KEY)
    items = (el("li", _sign(each), str(each)) for each in samples)
    return el("ul.legend", items, aria_hidden="true")


def _table(columns: list[Task], grid: dict[str, list[Standing]], names: dict[str, str]) -> Node:
    groups = (
        el(
            "th",
            el("span", title or say("puzzles.title")),
            colspan=len([*alike]),
            scope="colgroup",
            title=title,
        )
        for title, alike in groupby(columns, key=lambda task: task.group)
    )
    # A number would be taken for the one that pupils were given, so a puzzle not set has a letter.
    letters = iter(ascii_uppercase)
    numbers = (
        el(
            "th",
            link(
                str(task.number or next(letters)),
                task_link(task),
                aria_label=task.title,
                title=task.title,
            ),
            scope="col",
        )
        for task in columns
    )
    head = el(
        "thead",
        el("tr", el("td"), groups),
        el("tr", el("th", say("teach.pupil"), scope="col"), numbers),
    )
    rows = (
        el("tr", el("th", pupil_link(id, names[id]), scope="row"), map(_cell, cells), data_key=id)
        for id, cells in grid.items()
    )
    done = (
        el("td", str(sum(cell.is_done for cell in column)))
        for column in zip(*grid.values(), strict=True)
    )
    foot = el("tfoot", el("tr", el("th", say("teach.done"), scope="row"), done))
    table = el("table.grid", head, el("tbody", rows), foot)
    return el("div.sideways", table, tabindex=0, role="region", aria_label=say("teach.grid"))


def _theme_result(key: str, record: ThemeRecord, target: str) -> Node:
    """A bar of the share won, with a tick where the rating foretold that it would end."""
    tally = say("progress.tally", wins=record.wins, attempts=record.attempts)
    foretold = f"--foretold:{record.expected_wins / record.attempts:.0%}"
    share = el("span.foretold", meter(record.wins, record.attempts), style=foretold)
    words = el("span.tile-words", el("b", theme_label(key)), share, el("span.quiet", tally))
    return link([words, icon("chevron-right")], target, "tile")


def _sign(cell: Standing) -> Node:
    picture, slips = _SIGNS.get(cell.state), cell.slips > 0 and el("sub", str(cell.slips))
    return el(f"span.sign.is-{cell.state}", picture and icon(picture), slips, aria_hidden="true")


def _cell(cell: Standing) -> Node:
    return el("td", _sign(cell), el("span.unseen", str(cell)), title=str(cell))


class TaskScreen(TeacherScreen):
    def __init__(self, visit: Visit, overview: Overview, key: str) -> None:
        super().__init__(visit, overview)
        self._key = key

    def draw(self) -> Child:
        overview = self.overview
        if (task := overview.tasks.find(self._key)) is None:
            return [bar(say("teach.title"), "teach"), empty("search", say("app.unknown_link"))]
        now, names = overview.roster.clock(), overview.names
        states = {id: standing(m.progress, task.key, now).state for id, m in overview.logs.items()}
        groups = (
            row(
                _sign(Standing(state, 0)),
                el("b", say(_GROUPS[state])),
                (pupil_link(id, names[id], "button.small") for id in states if states[id] == state),
                data_key=state,
            )
            for state in ("stuck", "trying", "new", "late", "helped", "right")
            if state in states.values()
        )
        mistakes = overview.mistakes([task])[:_MOST_OF_A_TASK]
        wrong = [self.mistake_view(each, is_on_its_page=True) for each in mistakes]
        start = task.position
        about = (
            scene_view(Scene.of(start))
            if start
            else el(
                "div.panel.stack",
                el("p", task.exercise.task if task.exercise else ""),
                hands_view(task.question) if task.question else None,
            )
        )
        left = stack(about, el("div.panel.stack.tight", groups))
        right = section(say("teach.mistakes"), wrong or quiet(say("teach.no_mistakes")))
        page = el("div.page", self.refusal(), el("div.halves", left, right))
        return [bar(task.title, "teach"), page]
