"""One deal of a challenge at the table. Each move of the learner's goes into the progress log."""

from ddz_trainer.challenge.code import level_of
from ddz_trainer.challenge.lines import LEARNER, first_attempt, line_of
from ddz_trainer.game.saved import SavedGame
from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.rules.game import Game
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.training.journal import Journal


class Sitting(GamesUnderWay):
    """It has none of the learner's aids, and is in none of their totals."""

    def __init__(self, journal: Journal, seed: str) -> None:
        super().__init__(BrowserStore(), learner=LEARNER)
        self._journal = journal
        self._lay(first_attempt(journal.progress, seed))
        if line_of(self.game):
            self.let_others_act()

    def _lay(self, game: Game) -> None:
        self.game, self.record = game, SavedGame.of(game.seed, level_of(game.seed), game)

    def catch_up(self) -> bool:
        logged = first_attempt(self._journal.progress, self.game.seed)
        line = line_of(logged)
        if is_behind := line_of(self.game)[: len(line)] != line:
            self._lay(logged)
        return is_behind

    def _take(self, game: Game) -> None:
        if self.catch_up():
            return
        if self.game.turn == LEARNER or game.is_over:
            self._journal.record_move(game.seed, ",".join(line_of(game)))
        self._lay(game)
