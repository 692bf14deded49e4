"""The app's frame, and the screen that each link leads to."""

from collections.abc import Callable

from ddz_trainer.rules import RulesError
from ddz_trainer.solver import is_compiled
from ddz_trainer.text import keys_for, say
from ddz_trainer.ui.kit.browser import link_to, read_link
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.markup import Child, Node, el, new_page, problem, quiet, row, stack, tight
from ddz_trainer.ui.kit.screen import Screen, Still
from ddz_trainer.ui.screens.analyse.board import Analysis
from ddz_trainer.ui.screens.analyse.helper import HelpScreen
from ddz_trainer.ui.screens.home import Home
from ddz_trainer.ui.screens.learn.school import learn_screen
from ddz_trainer.ui.screens.play.game_screen import game_screen
from ddz_trainer.ui.screens.play.record_screen import RecordScreen
from ddz_trainer.ui.screens.puzzles import modes
from ddz_trainer.ui.screens.puzzles.hub import Hub
from ddz_trainer.ui.screens.score.start_screen import score_screen
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.reference import Reference

_MENU = keys_for("app.nav.{}", ("learn", "puzzles", "analyse", "play", "score"))
_SECTIONS = {"puzzle": "puzzles", "rules": "learn", "help": "analyse", "record": "play"}
Route = Callable[[Visit, str], Screen | None]


def _notice(message: str, label: str, target: str) -> Screen:
    way_on = row(link(label, target, "button"))
    return Still(stack(el("h1", say("app.sorry")), problem(message), way_on))


def _puzzle_screen(visit: Visit, text: str) -> Screen:
    try:
        return modes.linked(visit, text)
    except RulesError as error:
        message = say("app.bad_position", cause=error)
        return _notice(message, say("app.mend_position"), link_to("analyse", text[:1000]))


ROUTES: dict[str, Route] = {
    "": lambda visit, _: Home(visit),
    "learn": learn_screen,
    "rules": lambda _visit, _: Reference(),
    "score": score_screen,
    "play": game_screen,
    "record": RecordScreen,
    "puzzles": Hub,
    "puzzle": _puzzle_screen,
    "help": lambda visit, text: HelpScreen(visit.browser, visit.solver, text),
    "analyse": lambda visit, text: Analysis(visit.browser, visit.solver, text),
}


class Frame(Screen):
    """With `home`, it is one section in a notebook: it starts there, and shows no menu.

    `routes` are added to those of the app, or replace them.
    """

    def __init__(self, visit: Visit, home: str = "", **routes: Route) -> None:
        self._visit, self._home, self._section, self.routes = visit, home, "", ROUTES | routes
        self._screen: Screen | None = None
        visit.browser.on_link = self._follow_link

    def _follow_link(self) -> None:
        browser = self._visit.browser
        browser.link = browser.link or self._home
        name, argument, _ = read_link(browser.link)
        found = self.routes[name](self._visit, argument) if name in self.routes else None
        self._screen = found or _notice(say("app.unknown_link"), say("app.go_home"), "")
        self._section = _SECTIONS.get(name, name)
        self.renew()

    def draw(self) -> Child:
        if self._screen is None:
            return quiet(say("app.loading"))
        page = new_page("div", self.serial, self._screen.view())
        warnings = tight(map(problem, self._visit.journal.warnings))
        if self._home:
            is_away = self._section != read_link(self._home)[0]
            back = is_away and row(link(say("app.back"), self._home, "button.small"))
            return tight(el("div", back), warnings, page)
        main = el("main", warnings, page, tabindex=-1, data_focus_home=True)
        footer = not is_compiled() and el("footer.quiet", say("app.interpreted"))
        return el("div.frame", self._menu(), main, footer)

    def _menu(self) -> Node:
        brand: Child = [say("app.mark"), el("span", say("app.name"))]
        sections = (
            link(say(_MENU[name]), name, aria_current=name == self._section and "page")
            for name in _MENU
        )
        return el(
            "header.top",
            link(brand, "", "brand", aria_label=say("app.home")),
            el("nav", sections, aria_label=say("app.menu")),
            button("theme", "◐", self._visit.browser.switch_theme, aria_label=say("app.theme")),
        )
