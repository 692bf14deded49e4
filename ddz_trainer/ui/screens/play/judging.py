"""Finished games, judged a little at a time, so that they feed the learner's training."""

import time

from ddz_trainer.coach.review import Review
from ddz_trainer.rules import Game
from ddz_trainer.text import say
from ddz_trainer.training.from_games import game_key, mistakes_in, take_review
from ddz_trainer.training.journal import Journal
from ddz_trainer.ui.kit.markup import Child, quiet
from ddz_trainer.ui.kit.screen import Screen, Timer

_SLICE = 0.2


class Judging(Screen):
    """It goes on while the next game is being played."""

    def __init__(self, journal: Journal) -> None:
        self._journal, self._waiting = journal, dict[str, Review]()
        self._mistakes: dict[str, int] = {}

    def take(self, game: Game, player: int) -> None:
        if game_key(game, player) not in self._journal.progress.games:
            self.review(game, player)

    def review(self, game: Game, player: int) -> Review:
        """It fills in over time, even for a game that has been judged before."""
        return self._waiting.setdefault(game_key(game, player), Review(game, player))

    def timer(self) -> Timer | None:
        return Timer(0.05, self._judge) if self._waiting else None

    def _judge(self) -> bool:
        (key, review), *_ = self._waiting.items()
        deadline = time.monotonic() + _SLICE
        while not review.is_judged and time.monotonic() < deadline:
            review.judge_next()
        if review.is_judged:
            take_review(self._journal, self._waiting.pop(key))
            self._mistakes[key] = len([*mistakes_in(review)])
        return True

    def note(self, game: Game, player: int) -> Child:
        count = self._mistakes.get(game_key(game, player), 0)
        return count > 0 and quiet(say("review.come_back", count=count))
