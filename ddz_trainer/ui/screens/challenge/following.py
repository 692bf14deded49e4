"""What follows a deal's end: level 6 plays it, and then the learner's mistakes go to Today."""

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.lines import LEARNER, first_attempt
from ddz_trainer.challenge.shelf import Shelf
from ddz_trainer.coach.review import Review
from ddz_trainer.training.journal import Journal
from ddz_trainer.ui.kit.screen import Screen, Timer
from ddz_trainer.ui.screens.play.judging import Judging

_SLICE = 0.2


class FollowUp(Screen):
    """It takes up whatever an earlier screen left undone. `first` is the seed most wanted."""

    def __init__(self, journal: Journal, challenge: Challenge, first: str = "") -> None:
        self._journal, self._handed_on = journal, set[str]()
        self.shelf, self.judging = Shelf(journal), Judging(journal)
        self._first, self._seeds = first, sorted(challenge.seeds, key=lambda seed: seed != first)
        self.review: Review | None = None
        """Of the deal most wanted, once it is under way."""

    def timer(self) -> Timer | None:
        is_due = any(self.shelf.is_over(s) for s in self._seeds if s not in self._handed_on)
        return Timer(0, self._follow) if is_due else None

    def _follow(self) -> None:
        if seed := next(filter(self.shelf.is_waiting, self._seeds), None):
            self.shelf.play_champion(seed, _SLICE)
            return
        for game in (first_attempt(self._journal.progress, seed) for seed in self._seeds):
            if game.is_over and game.seed not in self._handed_on:
                self._handed_on.add(game.seed)
                if game.seed == self._first:
                    self.review = self.judging.review(game, LEARNER)
                else:
                    self.judging.take(game, LEARNER)
