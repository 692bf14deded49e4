"""The app's frame: the five places, and the screen that is open."""

from functools import partial

from ddz_trainer.solver import is_compiled
from ddz_trainer.text import Message, keys_for, say
from ddz_trainer.text.languages import speaking
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import read_link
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
from ddz_trainer.ui.kit.screen import Screen, Still
from ddz_trainer.ui.screens.places import PICTURES, place_of, target_of
from ddz_trainer.ui.screens.routes import ROUTES, Route, class_screen, notice
from ddz_trainer.ui.screens.visit import Visit

_PLACE_NAMES = keys_for("app.nav.{}", PICTURES)


class Frame(Screen):
    """With `home`, it is one section in a notebook: it starts there, and shows no menu.

    `routes` are added to those of the app, or replace them.
    """

    def __init__(self, visit: Visit, home: str = "", **routes: Route) -> None:
        self._visit, self._home, self._section, self.routes = visit, home, "", ROUTES | routes
        self._screen: Screen | None = None
        self._syncing: Screen = Still()
        if visit.membership:
            from ddz_trainer.ui.screens.pupil.joining import Syncing

            self._syncing = Syncing(visit.membership)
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
            found = class_screen(self._visit, self._follow_link)
        else:
            found = self.routes[name](self._visit, argument) if name in self.routes else None
        self._screen = found or notice(Message("app.unknown_link"), Message("app.go_home"), "")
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
        here = place_of(self._section)
        places = (
            link(
                [el("span.place-icon", icon(picture)), el("span", say(_PLACE_NAMES[name]))],
                target_of(name),
                aria_current=name == here and "page",
            )
            for name, picture in PICTURES.items()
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
