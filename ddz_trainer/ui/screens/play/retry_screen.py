"""A reviewed game, played again from one turn with the other hands hidden."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.game import Game
from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.text import say
from ddz_trainer.training.variations import read_line, written
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, quiet
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.screens.play.playing import Playing
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.stage import Heading


class RetryScreen(Playing):
    """Its plays are kept in its link, as `line`, and nowhere else."""

    def __init__(
        self,
        visit: Visit,
        games: GamesUnderWay,
        start: Game,
        line: str,
        link_with: Callable[[str], str],
        leave: Callable[[], object],
    ) -> None:
        self._start, self._link_with, self._leave = start, link_with, leave
        game = start
        for play in read_line(start.position, line):
            game = game.play(play)
        super().__init__(visit, games.aside(game))
        self.heading = self._heading
        self.show()

    def link(self) -> str:
        return self._link_with(written(self.games.game.plays[len(self._start.plays) :]) or "-")

    def _start_again(self) -> None:
        self.act(partial(self.games.take_up, self._start, self.games.level))

    def _heading(self) -> Heading:
        is_live, label = not self.games.game.is_over, say("table.try_again")
        again = is_live and item("restart", label, self._start_again, "rotate-ccw")
        title = say("review.retry_title", turn=len(self._start.plays) + 1)
        return Heading(title, self._leave, menu=again)

    def ending(self) -> Child:
        return quiet(say("review.retry_about"))

    def ways_on(self) -> Child:
        leave = button("review", say("review.retry_back"), self._leave)
        return [leave, button("again", say("table.try_again"), self._start_again, "primary")]
