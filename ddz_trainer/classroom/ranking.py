"""A class's results in a challenge. Each is replayed from a pupil's log before it counts."""

import math
import time
from collections.abc import Mapping

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.computer import is_genuine
from ddz_trainer.challenge.forks import Fork, costliest_fork
from ddz_trainer.challenge.lines import attempts, points_of
from ddz_trainer.challenge.table import Row, ranked
from ddz_trainer.rules.game import Game
from ddz_trainer.text import say
from ddz_trainer.training.progress import Progress


class Ranking:
    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self._games: dict[str, list[Game]] = {}
        self._verdicts: dict[Game, bool] = {}
        self._forks: dict[int, Fork | None] = {}
        self.unchecked: list[Game] = []

    def take(self, pupils: Mapping[str, Progress]) -> None:
        """By id."""
        self._games = {id: attempts(progress, self.challenge) for id, progress in pupils.items()}
        ended = (game for games in self._games.values() for game in games if game.is_over)
        self.unchecked = [game for game in ended if game not in self._verdicts]
        self._forks = {}

    def check(self, seconds: float = math.inf, seed: str = "") -> None:
        """With a seed, only that deal."""
        deadline = time.monotonic() + seconds
        for game in [each for each in self.unchecked if seed in ("", each.seed)]:
            self._verdicts[game], self._forks = is_genuine(game), {}
            if time.monotonic() > deadline:
                break
        self.unchecked = [game for game in self.unchecked if game not in self._verdicts]

    def rows(self, names: Mapping[str, str]) -> list[Row]:
        rows = (
            Row(
                id, names[id], tuple(points_of(g) if self._verdicts.get(g) else None for g in games)
            )
            for id, games in self._games.items()
        )
        return ranked(rows, len(self.challenge.picks))

    def refused(self, id: str) -> list[int]:
        """The numbers of the deals in which the computer's moves are not its own."""
        return [n for n, game in enumerate(self._games[id], 1) if self._verdicts.get(game) is False]

    def fork(self, deal: int) -> Fork | None:
        """`deal` is from 0."""
        if deal not in self._forks:
            games = (each[deal] for each in self._games.values())
            self._forks[deal] = costliest_fork(filter(self._verdicts.get, games))
        return self._forks[deal]

    def still_to_finish(self, deal: int) -> int:
        return sum(not games[deal].is_over for games in self._games.values())

    def titles(self) -> list[str]:
        deals = (say("challenge.deal", number=n + 1) for n in range(len(self.challenge.picks)))
        return [say("challenge.export.place"), say("challenge.export.total"), *deals]

    def cells(self, row: Row) -> list[object]:
        """For the export, under `titles`."""
        cells: list[object] = [row.place or None, row.total, *row.points]
        for number in self.refused(row.id):
            cells[number + 1] = say("challenge.export.refused")
        return ["" if each is None else each for each in cells]
