"""The short path's game, on a chosen deal, where the coach has a word on every turn."""

from ddz_trainer.course.start import Milestone, reach
from ddz_trainer.game.guide import Note, notes, told_earlier
from ddz_trainer.game.saved import GUIDED_SEED
from ddz_trainer.game.under_way import FIRST_LEVEL, GamesUnderWay
from ddz_trainer.rules.bidding import Style
from ddz_trainer.text import say
from ddz_trainer.text.names import shape_name
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.markup import Child
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.screens.play import board
from ddz_trainer.ui.screens.play.playing import Playing
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.coach_panel import Said
from ddz_trainer.ui.table.stage import Heading


class GuidedScreen(Playing):
    shows_chances = False

    def __init__(self, visit: Visit) -> None:
        games = GamesUnderWay(visit.browser.store)
        games.open(GUIDED_SEED, level=str(FIRST_LEVEL), style=Style.POINTS)
        super().__init__(visit, games)
        self.heading = self._heading
        reach(visit.journal, Milestone.AT_TABLE)
        self.show()

    def link(self) -> str:
        return link_to("start", "game")

    def notice_storage(self) -> None:
        if self.games.catch_up():
            self.show()

    def show(self) -> None:
        super().show()
        if self.games.game.is_over:
            reach(self._visit.journal, Milestone.PLAYED)
            self.log_notes()

    def rules_to_explain(self) -> list[Note]:
        """Whatever the log says, so that the game teaches as much when it is played again."""
        game, learner = self.games.game, self.games.learner
        return notes(game, learner, told_earlier(game, learner))

    def _heading(self) -> Heading:
        again = item("replay", say("table.retry"), self._start_again, "rotate-ccw")
        return Heading(say("start.ahead.game"), "", menu=again)

    def _start_again(self) -> None:
        self.act(self.games.replay)

    def said(self) -> Said:
        said = super().said()
        if said.mood != "idle":
            return said
        is_due = self.games.game.turn == self.games.learner
        return Said("", self._next_step() if is_due else said.headline)

    def _next_step(self) -> str:
        if self.games.game.landlord is None:
            return say("start.advice.bid")
        if not (last := self.position.last):
            return say("start.advice.lead")
        if not self._answers:
            return say("start.advice.none")
        if last.seat.side is self.seat.side:
            return say("start.advice.partner")
        if last.play.is_bomb:
            return say("start.advice.bomb")
        key = "start.advice.only_bomb" if self._answers[0].is_bomb else "start.advice.answer"
        return say(key, shape=shape_name(last.play.shape))

    def ending(self) -> Child:
        return board.payouts_view(self.games, with_totals=False)

    def ways_on(self) -> Child:
        return link(say("learn.continue"), link_to("start", "card"), "button.primary")
