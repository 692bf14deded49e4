"""The app's frame, and the screen that each link leads to."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from ddz_trainer.rules import RulesError
from ddz_trainer.solver import is_compiled
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to, read_link
from ddz_trainer.ui.kit.markup import Child, Node, Screen, button, el, link, problem
from ddz_trainer.ui.screens.analyse.board import Analysis
from ddz_trainer.ui.screens.home import Home
from ddz_trainer.ui.screens.learn.school import School
from ddz_trainer.ui.screens.play.game_screen import GameScreen
from ddz_trainer.ui.screens.puzzles import modes
from ddz_trainer.ui.screens.puzzles.hub import Hub
from ddz_trainer.ui.screens.score.sheet_screen import SheetScreen
from ddz_trainer.ui.screens.score.start_screen import score_screen
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.reference import Reference

SECTIONS = ("learn", "puzzles", "analyse", "play", "score")


class Notice:
    def __init__(self, message: str, label: str, target: str) -> None:
        self._parts = problem(message), el("div.row", link(label, target, "button"))

    def view(self) -> Node:
        return el("div.stack", el("h1", say("app.sorry")), self._parts)


class Frame:
    """With `home`, it is one section in a notebook: it starts there, and shows no menu."""

    def __init__(self, visit: Visit, home: str = "", packs: Sequence[Path] = ()) -> None:
        self._visit, self._home, self._packs = visit, home, packs
        self._school = School(visit)
        self.screen: Screen | None = None
        self._section, self._visits = "", 0
        visit.browser.on_link = self._open

    @cached_property
    def _hub(self) -> Hub:
        return Hub(self._visit, self._packs)

    def _open(self) -> None:
        visit = self._visit
        if isinstance(self.screen, SheetScreen):
            self.screen.close()
        visit.browser.link = visit.browser.link or self._home
        name, argument = read_link(visit.browser.link)
        routes: dict[str, Callable[[], Screen | None]] = {
            "": lambda: Home(visit),
            "learn": lambda: self._school.open(argument),
            "rules": Reference,
            "score": lambda: score_screen(visit, argument),
            "play": lambda: GameScreen(visit, argument),
            "puzzles": lambda: self._hub.open(argument),
            "puzzle": lambda: self._puzzle(argument),
            "analyse": lambda: Analysis(visit.browser, visit.solver, argument),
        }
        unknown = Notice(say("app.unknown_link"), say("app.go_home"), "")
        self.screen = (routes[name]() if name in routes else None) or unknown
        self._section = {"puzzle": "puzzles", "rules": "learn"}.get(name, name)
        self._visits += 1

    def _puzzle(self, text: str) -> Screen:
        try:
            return modes.linked(self._visit, text)
        except RulesError as error:
            message = say("app.bad_position", cause=error)
            return Notice(message, say("app.mend_position"), link_to("analyse", text[:1000]))

    def view(self) -> Node:
        if self.screen is None:
            return el("p.quiet", say("app.loading"))
        page = el(
            "div",
            self.screen.view(),
            data_key=self._visits,
            data_reveal="top",
            tabindex=-1,
            data_focus_start=True,
        )
        warnings = el("div.stack.tight", map(problem, self._visit.store.warnings))
        if self._home:
            is_away = self._section != read_link(self._home)[0]
            back = is_away and el("div.row", link(say("app.back"), self._home, "button.small"))
            return el("div.stack.tight", el("div", back), warnings, page)
        return el(
            "div.frame",
            self._menu(),
            el("main", warnings, page, tabindex=-1, data_focus_home=True),
            not is_compiled() and el("footer.quiet", say("app.interpreted")),
        )

    def _menu(self) -> Node:
        brand: Child = [say("app.mark"), el("span", say("app.name"))]
        sections = (
            link(
                say(f"app.nav.{name}"), name, aria_current="page" if name == self._section else None
            )
            for name in SECTIONS
        )
        return el(
            "header.top",
            link(brand, "", "brand", aria_label=say("app.home")),
            el("nav", sections, aria_label=say("app.menu")),
            button("◐", self._visit.browser.switch_theme, aria_label=say("app.theme")),
        )
