"""The app's frame, and the screen that each link leads to."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.classroom.homework import take_homework
from ddz_trainer.classroom.work import work_of_link
from ddz_trainer.rules import RulesError
from ddz_trainer.solver import is_compiled
from ddz_trainer.text import InputError, Message, keys_for, say
from ddz_trainer.text.languages import speaking
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to, read_link
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import (
    Child,
    Node,
    el,
    flattened,
    new_page,
    problem,
    quiet,
    row,
    tight,
)
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.parts import empty
from ddz_trainer.ui.kit.screen import Screen, Still
from ddz_trainer.ui.screens.analyse.board import Analysis
from ddz_trainer.ui.screens.analyse.helper import HelpScreen
from ddz_trainer.ui.screens.backup import BackupScreen
from ddz_trainer.ui.screens.learn.course_map import learn_screen
from ddz_trainer.ui.screens.play.game_screen import game_screen
from ddz_trainer.ui.screens.play.record_screen import RecordScreen
from ddz_trainer.ui.screens.pupil.joining import ClassScreen, Syncing
from ddz_trainer.ui.screens.pupil.shared_device import DeviceScreen
from ddz_trainer.ui.screens.pupil.work_list import set_puzzle
from ddz_trainer.ui.screens.puzzles import modes
from ddz_trainer.ui.screens.puzzles.routes import puzzles_screen
from ddz_trainer.ui.screens.puzzles.run_screen import OVERVIEW
from ddz_trainer.ui.screens.score.start_screen import score_screen
from ddz_trainer.ui.screens.teach.routes import teachers_screen
from ddz_trainer.ui.screens.teach.setting_work import board_tool
from ddz_trainer.ui.screens.today import Today
from ddz_trainer.ui.screens.tools import Tools
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.reference import Reference

_PLACES = {
    "today": "sun",
    "learn": "graduation-cap",
    "puzzles": "puzzle",
    "play": "spade",
    "tools": "layout-grid",
}
_PLACE_NAMES = keys_for("app.nav.{}", _PLACES)
_TARGETS = {"today": "", "puzzles": OVERVIEW}
_PLACE_OF = {"": "today", "work": "today", "puzzle": "puzzles", "rules": "learn"}
Route = Callable[[Visit, str], Screen | None]


def _notice(message: Message, label: Message, target: str) -> Screen:
    def draw() -> Child:
        notice = empty("circle-alert", str(message), link(str(label), target, "button.primary"))
        return [bar(say("app.sorry")), el("div", notice, role="alert")]

    return Still(draw)


def _puzzle_screen(visit: Visit, text: str) -> Screen:
    try:
        return modes.linked(visit, text)
    except RulesError as error:
        message = Message("app.bad_position", cause=error)
        return _notice(message, Message("app.mend_position"), link_to("analyse", text[:1000]))


def _class_screen(visit: Visit, go_on: Callable[[], object]) -> Screen | None:
    if visit.is_teacher:
        return teachers_screen(visit, "class")
    return ClassScreen(visit.membership, go_on) if visit.membership else None


def _device_screen(visit: Visit, _: str) -> Screen | None:
    """A pupil in a class leaves the device from the page that has their code."""
    if visit.membership and visit.membership.pupil:
        return _class_screen(visit, partial(visit.browser.go, ""))
    return DeviceScreen(visit)


def _assignment_screen(visit: Visit, text: str) -> Screen | None:
    """With no text it is the teacher's, who makes the link."""
    if visit.roster:
        return _notice(Message("work.link.in_class"), Message("app.go_home"), "")
    if not text:
        return teachers_screen(visit, "work")
    try:
        take_homework(visit.journal, work_of_link(text), lambda: visit.course)
    except InputError as error:
        return _notice(error, Message("app.go_home"), "")
    visit.browser.relink("")
    return Today(visit)


ROUTES: dict[str, Route] = {
    "": lambda visit, _: Today(visit),
    "tools": lambda visit, _: Tools(visit),
    "backup": lambda visit, _: BackupScreen(visit),
    "learn": learn_screen,
    "rules": lambda _visit, _: Reference(),
    "score": score_screen,
    "play": game_screen,
    "record": RecordScreen,
    "puzzles": puzzles_screen,
    "puzzle": _puzzle_screen,
    "help": lambda visit, text: HelpScreen(visit.browser, visit.solver, text),
    "analyse": lambda visit, text: Analysis(
        visit.browser, visit.solver, text, more=board_tool(visit)
    ),
    "work": lambda visit, text: set_puzzle(visit, text) if text else Today(visit),
    "class": lambda visit, _: _class_screen(visit, partial(visit.browser.go, "")),
    "device": _device_screen,
    "teach": teachers_screen,
    "assign": _assignment_screen,
}


class Frame(Screen):
    """With `home`, it is one section in a notebook: it starts there, and shows no menu.

    `routes` are added to those of the app, or replace them.
    """

    def __init__(self, visit: Visit, home: str = "", **routes: Route) -> None:
        self._visit, self._home, self._section, self.routes = visit, home, "", ROUTES | routes
        self._screen: Screen | None = None
        self._syncing = Syncing(visit.membership) if visit.membership else Still()
        visit.browser.on_link = self._follow_link

    def notice_storage(self) -> None:
        """What is open here is the last holder's, and must not be saved as the new one's."""
        if self._visit.device.has_changed_hands():
            self._visit.browser.relink("")
            self._follow_link()

    def _follow_link(self) -> None:
        browser = self._visit.browser
        self._visit.device.has_changed_hands()
        browser.link = browser.link or self._home
        name, argument, _ = read_link(browser.link)
        if membership := self._visit.membership:
            membership.sync()
        if membership and membership.must_choose and name not in ("teach", "class", "score"):
            found = _class_screen(self._visit, self._follow_link)
        else:
            found = self.routes[name](self._visit, argument) if name in self.routes else None
        self._screen = found or _notice(Message("app.unknown_link"), Message("app.go_home"), "")
        self._section = name
        self.renew()

    def draw(self) -> Child:
        if self._screen is None:
            return quiet(say("app.loading"))
        page = new_page("div", self.serial, self._screen.view())
        warnings = tight(map(problem, self._visit.journal.warnings), self._syncing.view())
        if self._home:
            return el("div.cell", el("div", self._keep_within(page)), warnings, page)
        if end := page.find("menu-end"):
            end.children = flattened([self.own(self._settings())])
        top = not end and bar(say("app.name"), None, self._settings())
        footer = not is_compiled() and el("footer.quiet", say("app.interpreted"))
        main = el("main", top, warnings, page, footer, tabindex=-1, data_focus_home=True)
        return el("div.frame", main, self._places())

    def _keep_within(self, page: Node) -> Child:
        """A section's arrow never leads out of it. Gives a way home for a page that has none."""
        section, arrow = read_link(self._home)[0], page.find("back")
        if self._section != section:
            if arrow is None:
                return row(link(say("app.back"), self._home, "button.small"))
            if "href" in arrow.attributes:
                arrow.attributes["href"] = f"#{self._home}"
        elif arrow and read_link(arrow.attributes.get("href", f"#{section}")[1:])[0] != section:
            arrow.attributes["hidden"] = ""
        return None

    def _places(self) -> Node:
        here = self._section if self._section in _PLACES else _PLACE_OF.get(self._section, "tools")
        places = (
            link(
                [el("span.place-icon", icon(picture)), el("span", say(_PLACE_NAMES[name]))],
                _TARGETS.get(name, name),
                aria_current=name == here and "page",
            )
            for name, picture in _PLACES.items()
        )
        brand = el("span.brand", say("app.mark"), lang="zh-CN", aria_hidden="true")
        return el("nav.places", brand, places, aria_label=say("app.menu"))

    def _settings(self) -> Child:
        """Each language has its own id, so that a double tap does not switch there and back."""
        browser, code = self._visit.browser, self._visit.browser.next_language
        with speaking(code):
            choose = partial(browser.choose_language, code)
            language = item(f"language {code}", say("app.language.switch"), choose, "languages")
            language.attributes["lang"] = say("app.language.tag")
        return [language, item("theme", say("app.theme"), browser.switch_theme, "sun-moon")]
