"""The top of the teacher's three main screens."""

from ddz_trainer.text import keys_for, say
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.markup import Child, el
from ddz_trainer.ui.kit.menu import link_item
from ddz_trainer.ui.screens.visit import Visit

_TABS = keys_for("teach.tab.{}", ("grid", "work", "class", "files"))


def tabbed(visit: Visit, tab: str, *content: Child, menu: Child = None) -> Child:
    tabs = (
        link(say(_TABS[each]), link_to("teach", each), aria_current=each == tab and "page")
        for each in ("grid", "work", "class" if visit.roster else "files")
    )
    projector = link_item(say("teach.tab.projector"), link_to("teach", "projector"), "presentation")
    top = bar(say("teach.title"), "tools", bool(visit.roster) and projector, menu)
    return [top, el("div.page", el("nav.tabs", tabs, aria_label=say("teach.title")), content)]
