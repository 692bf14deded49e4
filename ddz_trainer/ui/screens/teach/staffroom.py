"""The way in to the teacher's screens, and the tabs round them."""

from ddz_trainer.classroom.overview import Overview
from ddz_trainer.text import Message, keys_for, say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.markup import Child, el, problem, stack, tight
from ddz_trainer.ui.kit.screen import Screen, Still
from ddz_trainer.ui.screens.teach.grid import Grid, TaskScreen
from ddz_trainer.ui.screens.teach.office import Office
from ddz_trainer.ui.screens.teach.projecting import Projection
from ddz_trainer.ui.screens.teach.pupil_screen import PupilScreen
from ddz_trainer.ui.screens.teach.setting_work import SettingWork
from ddz_trainer.ui.screens.visit import Visit

_TABS = keys_for("teach.tab.{}", ("grid", "work", "class", "projector"))


def teachers_screen(visit: Visit, argument: str) -> Screen | None:
    membership = visit.membership
    if membership and membership.admit_teacher(argument):
        visit.browser.relink("teach")  # So that the key is not on show in the address bar.
        argument = ""
    if not (membership and membership.is_teacher):
        why = Message("teach.locked" if membership else "teach.no_class")
        return Still(lambda: stack(el("h1", say("app.sorry")), problem(why)))
    overview = Overview(membership.roster, lambda: visit.course)
    match argument.split(",", 1):
        case ["" | "grid"]:
            return _Tabbed("grid", Grid(visit, overview))
        case ["task", key]:
            return _Tabbed("", TaskScreen(visit, overview, key))
        case ["pupil", id]:
            return _Tabbed("", PupilScreen(visit, overview, id))
        case ["work", *theme]:
            return _Tabbed("work", SettingWork(visit, membership.roster.store, *theme))
        case ["class"]:
            return _Tabbed("class", Office(visit, overview))
        case ["projector"]:
            return Projection(visit, overview)
    return None


class _Tabbed(Screen):
    def __init__(self, tab: str, screen: Screen) -> None:
        self._tab, self._screen = tab, screen

    def draw(self) -> Child:
        tabs = (
            link(say(_TABS[tab]), link_to("teach", tab), aria_current=tab == self._tab and "page")
            for tab in _TABS
        )
        return tight(el("nav.tabs", tabs, aria_label=say("teach.title")), self._screen.view())
