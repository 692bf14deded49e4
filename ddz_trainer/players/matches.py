"""A match between two players. Each deal is played from both sides, so that luck cancels out."""

import math
import os
import statistics
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from ddz_trainer.drawing.figure import Drawn, Figure
from ddz_trainer.players.player import Player, moved, name_of, seated
from ddz_trainer.rules import Side
from ddz_trainer.rules.arguments import as_whole
from ddz_trainer.rules.bidding import Bid
from ddz_trainer.rules.deal import Dealt, as_seed, shuffled
from ddz_trainer.rules.game import Game
from ddz_trainer.text import InputError, say

Entrant = Player | int | Callable[[str], Player]
"""A player, a level, or a function that makes a fresh player from a deal's seed."""
_Outcome = tuple[list[bool], list[float]]
_Result = TypeVar("_Result")
_Z_95 = 1.96
_SECONDS_TO_END = 5


@dataclass(frozen=True, repr=False)
class MatchResult(Drawn):
    """As the first player sees it."""

    first: str
    second: str
    wins: tuple[tuple[bool, bool], ...]
    """For each deal, whether it won as the landlord and as the peasants."""
    seconds: tuple[float, ...]
    """Its CPU time for each play at which it had a choice."""

    @property
    def games(self) -> int:
        """Two for each deal."""
        return len(Side) * len(self.wins)

    @property
    def share(self) -> float:
        """Of all the games, how many it won, from 0 to 1."""
        return (self.as_landlord + self.as_peasants) / 2

    @property
    def as_landlord(self) -> float:
        """Its share as the landlord."""
        return statistics.fmean(won for won, _ in self.wins)

    @property
    def as_peasants(self) -> float:
        """Its share as the two peasants."""
        return statistics.fmean(won for _, won in self.wins)

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval, over deals."""
        deals, spread = len(self.wins), statistics.stdev(sum(pair) / 2 for pair in self.wins)
        # If all deals ended alike, up to 3 in that many might still have ended otherwise.
        return _Z_95 * spread / math.sqrt(deals) if spread else min(1.5 / deals, 0.5)

    @property
    def interval(self) -> tuple[float, float]:
        """In which its true share lies, with 95% confidence."""
        return max(self.share - self.margin, 0), min(self.share + self.margin, 1)

    def figure(self) -> Figure:
        low, high = self.interval
        sides = say("game.contest.sides", landlord=self.as_landlord, peasants=self.as_peasants)
        key = "game.contest.better" if low > 0.5 else "game.contest.worse"
        key = "game.contest.unclear" if low <= 0.5 <= high else key
        return Figure(str(self), lines=[sides, say(key, first=self.first)])

    def __str__(self) -> str:
        (low, high), names = self.interval, {"first": self.first, "second": self.second}
        return say(
            "game.contest.result", share=self.share, games=self.games, low=low, high=high, **names
        )

    def __repr__(self) -> str:
        return f"<MatchResult {self.first} v {self.second}: {self.share:.1%} ± {self.margin:.1%}>"


def play_match(
    first: Entrant,
    second: Entrant,
    deals: int = 100,
    *,
    seed: str | int = "match",
    progress: bool = True,
    processes: int | None = 1,
) -> MatchResult:
    """There is no bidding. `processes=None` uses every core."""
    deals, processes = as_deals(deals), as_processes(processes)
    seeds = [f"{as_seed(seed)}{number}" for number in range(deals)]
    names = name_of(seated(first, "", "first")), name_of(seated(second, "", "second"))
    with _outcomes(partial(_both_ways, first, second), seeds, processes) as results:
        wins, seconds = zip(*(with_progress(results, deals) if progress else results), strict=True)
    return MatchResult(*names, tuple(map(tuple, wins)), tuple(t for each in seconds for t in each))


def as_deals(given: object) -> int:
    if (deals := as_whole(given, "deals")) < 2:
        raise InputError("game.contest.too_few")
    return deals


def as_processes(given: object) -> int | None:
    processes = None if given is None else as_whole(given, "processes")
    if processes is not None and processes < 1:
        raise InputError("game.contest.no_processes")
    return processes


def with_progress(results: Iterable[_Result], total: int) -> Iterator[_Result]:
    from tqdm.auto import tqdm

    is_off = "TQDM_DISABLE" in os.environ or None  # None means off unless someone sees it.
    yield from tqdm(results, say("game.contest.playing"), total, leave=False, disable=is_off)


@contextmanager
def _outcomes(
    play: Callable[[str], _Outcome], seeds: Sequence[str], processes: int | None
) -> Iterator[Iterable[_Outcome]]:
    if processes == 1 or not _can_be_copied(play):
        yield map(play, seeds)
        return
    # Unlike multiprocessing, loky sends a class of a notebook whole, and notices a worker's death.
    from loky import ProcessPoolExecutor

    executor, threads = ProcessPoolExecutor(processes), set(threading.enumerate())
    try:
        # Not `map`, which cancels what is left after a fault, while the shutdown is failing it.
        futures = [executor.submit(play, seed) for seed in seeds]
        yield (future.result() for future in futures)
    finally:
        executor.shutdown(kill_workers=True)
        # It frees the pool's locks as it ends, and loky warns of a leak if Python's exit cuts in.
        for thread in set(threading.enumerate()) - threads:
            if thread.name == "QueueFeederThread":
                thread.join(_SECONDS_TO_END)


def _can_be_copied(play: object) -> bool:
    import cloudpickle

    try:
        cloudpickle.dumps(play)
    except Exception as error:  # A player's own way of being pickled may raise anything.
        warnings.warn(say("game.contest.one_process", cause=error), stacklevel=5)
        return False
    return True


def _both_ways(first: Entrant, second: Entrant, seed: str) -> _Outcome:
    wins, seconds = [], []
    for side in Side:
        ours, theirs = seated(first, seed, "first"), seated(second, seed, "second")
        # With its number, the seed may be longer than `Game` takes.
        game = Game("", dealt=Dealt.of(*shuffled(seed)), shows_bids=False).bid(Bid.THREE)
        while not game.is_over:
            is_ours = game.position.turn.side is side
            has_choice, started = len(game.position.legal_plays()) > 1, time.process_time()
            game = moved(game, ours if is_ours else theirs)
            seconds += [time.process_time() - started] * (is_ours and has_choice)
        wins.append(game.position.winner is side)
    return wins, seconds
