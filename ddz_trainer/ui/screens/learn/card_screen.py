"""The end of the short path: the rules to keep, and the way to a first free game."""

from ddz_trainer.course.start import Milestone, furthest, reach
from ddz_trainer.game.under_way import fresh_seed
from ddz_trainer.text import say
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.markup import Child, el
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.reference import card_view, print_button


class CardToKeep(Screen):
    def __init__(self, visit: Visit) -> None:
        self._browser, self._game = visit.browser, link_to("play", fresh_seed(), back="today")
        if furthest(visit.journal.progress) is Milestone.PLAYED:
            reach(visit.journal, Milestone.FINISHED)
        visit.browser.relink(link_to("start", "card"))

    def draw(self) -> Child:
        top = el("div.keep", el("p", say("start.keep")), print_button(self._browser))
        go = link(say("start.to_free_game"), self._game, "button.primary")
        page = el("div.page", top, card_view(), el("div.foot.one-way", go))
        return el("div.focused", bar(say("reference.title"), ""), page)
