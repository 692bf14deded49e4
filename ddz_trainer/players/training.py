"""The evaluator's training: it plays itself, and learns from who wins."""

import io
import json
import math
import mmap
import random
import zipfile
from array import array
from collections.abc import Sequence

from ddz_trainer.drawing.chart import chart
from ddz_trainer.players.auctions import stage_table
from ddz_trainer.players.engine.features import INPUTS
from ddz_trainer.players.engine.network import (
    BIASES,
    NARROW,
    NETWORKS,
    OUTPUT,
    SECOND,
    WEIGHTS,
    WIDE,
)
from ddz_trainer.players.evaluator import Evaluator, engine
from ddz_trainer.players.matches import Entrant, MatchResult, play_match
from ddz_trainer.rules import Cards, Play, View
from ddz_trainer.rules.arguments import as_whole
from ddz_trainer.rules.bidding import Auction, Bid
from ddz_trainer.solver.engine.basics import zeros
from ddz_trainer.text import InputError, say

ROUND = 1000
"""The games between changes in the rate of learning."""


class _NetworkPlayer:
    _evaluator: Evaluator

    def choose(self, hand: Cards, kitty: Cards, history: Sequence[Play]) -> Play:
        return next(iter(self._evaluator.plays(View.of(hand, kitty, history))))

    def bid(self, hand: Cards, auction: Auction) -> Bid:
        return next(iter(self._evaluator.bids(hand, auction)))


class Trained(_NetworkPlayer):
    """A network that learns no more, and so can be copied to another process."""

    def __init__(self, weights: "array[int]") -> None:
        self._weights, self._evaluator = weights, Evaluator(engine().Network(weights))

    def __reduce__(self) -> tuple[object, ...]:
        return Trained, (self._weights,)


class Training(_NetworkPlayer):
    """A new network that learns from `games` against itself, in ever shorter steps.

    It is also a player, which makes the play that it now likes best, with no search. A seed gives
    the same network on the same kind of processor.
    """

    def __init__(self, games: int, seed: int = 1) -> None:
        if not hasattr(engine(), "Trainee"):
            raise InputError("players.no_compiler")
        self.games, self.seed, self.played = as_whole(games, "games"), as_whole(seed, "seed"), 0
        self.results: dict[int, MatchResult] = {}
        """Of `measure`, by the games played until then."""
        # A mapping starts on a page, so that no vector of weights lies across two cache lines.
        self._weights = memoryview(mmap.mmap(-1, 4 * NETWORKS * WEIGHTS)).cast("f")
        self._seen = zeros("d", NETWORKS * (INPUTS + 1))
        self._weights[:] = _untrained(random.Random(self.seed))
        self._trainee = engine().Trainee(self._weights, self._seen)
        self._evaluator = Evaluator(self._trainee)
        self._self_play = engine().SelfPlay(self.seed, stage_table())

    @property
    def name(self) -> str:
        return say("players.name")

    def measure(self, opponent: Entrant = 3, deals: int = 100) -> MatchResult:
        """A match on the same deals each time. The training draws these results as a chart."""
        self.results[self.played] = play_match(self, opponent, deals, progress=False)
        return self.results[self.played]

    def __repr__(self) -> str:
        return f"<Training: {self.played:,} of {self.games:,} games>"

    def _repr_svg_(self) -> str | None:
        shares = {games: result.share for games, result in self.results.items()}
        opponents = [result.second for result in self.results.values()]
        return chart(say("players.chart", opponent=opponents[-1]), shares) if shares else None

    def play(self, games: int) -> None:
        """Go on for about so many more, but not past the end."""
        end = min(self.played + as_whole(games, "games"), self.games)
        while self.played < end:
            self._trainee.rate = 0.01 * (1 - self.played / self.games) ** 1.5 + 0.0001
            self._self_play.train(self._trainee, ROUND)
            self.played += ROUND

    def weights(self) -> "array[int]":
        """In integers, as they are used in play. An input that was never on has none."""
        whole = array("h")
        for number in range(NETWORKS):
            real = self._weights[number * WEIGHTS :][:WEIGHTS]
            for row in range(INPUTS):
                scale = 256 if self._seen[number * (INPUTS + 1) + row] else 0
                whole.extend(round(each * scale) for each in real[row * WIDE :][:WIDE])
            second = (
                each for unit in range(NARROW) for each in real[SECOND + unit : BIASES : NARROW]
            )
            whole.extend(round(each * 1024) for each in (*second, *real[BIASES:]))
        return whole

    def saved(self) -> bytes:
        """All that `resume` needs."""
        state = {"seed": self.seed, "played": self.played, "dice": self._self_play.dice.state}
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            archive.writestr("state.json", json.dumps(state))
            archive.writestr("weights", bytes(self._weights))
            archive.writestr("seen", bytes(self._seen))
        return data.getvalue()

    def resume(self, data: bytes, name: object) -> None:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                state = json.loads(archive.read("state.json"))
                memoryview(self._weights).cast("B")[:] = archive.read("weights")
                memoryview(self._seen).cast("B")[:] = archive.read("seen")
            seed, self.played = state["seed"], int(state["played"])
            self._self_play.dice.state = state["dice"]
        except (zipfile.BadZipFile, KeyError, ValueError, TypeError):
            raise InputError("players.not_training", name=name) from None
        if seed != self.seed:
            raise InputError("players.other_seed", name=name, seed=seed)


def _untrained(rng: random.Random) -> "array[float]":
    weights = array("f")
    for _ in range(NETWORKS):
        weights.extend(rng.gauss(0, 0.03) for _ in range(SECOND))
        weights.extend(rng.gauss(0, math.sqrt(2 / WIDE)) for _ in range(SECOND, BIASES))
        weights.extend([0] * NARROW)
        weights.extend(rng.gauss(0, 0.2) for _ in range(NARROW))
        weights.extend([0] * (WEIGHTS - OUTPUT - NARROW))
    return weights
