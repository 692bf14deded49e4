"""Every two players on the same deals, from every seat."""

import math
import signal
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import combinations, product
from os import PathLike
from pathlib import Path
from typing import Self

from loky import cpu_count

from ddz_trainer.players.bot import LEVELS
from ddz_trainer.players.matches import as_deals, as_processes, with_progress
from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.rules.deal import as_seed
from ddz_trainer.solver.solver import checked_seconds
from ddz_trainer.text import InputError, as_language
from ddz_trainer.text.languages import in_force, language, speaking
from ddz_trainer.tournament.entries import Entry, entries_of, printable
from ddz_trainer.tournament.games import GAMES_IN_DEAL, Fixture, PlayedGame
from ddz_trainer.tournament.processes import Fault, Seats
from ddz_trainer.tournament.referee import LONGEST_CAUSE, Referee
from ddz_trainer.tournament.report import absences
from ddz_trainer.tournament.result import TournamentResult

MOST_GAMES, MOST_PROCESSES = 500_000, 64
# A player is withdrawn once it has hung or exited so often, and in over this share of its games.
MOST_STOPS, _STOPS_BORNE = 5, 0.02
_AHEAD = 16


def tournament(
    players: Mapping[str, object] | Iterable[object] | PathLike[str] | str,
    deals: int = 100,
    *,
    seed: str | int = "tournament",
    seconds: float | None = 2,
    progress: bool = True,
    processes: int | None = None,
    lang: str | None = None,
) -> TournamentResult:
    """A round robin with bidding, in which every two players play each deal six times.

    `players` is a dictionary by name, a list, or a folder of Python files, which are run as code.
    Each is a class, an instance, a level or a file. `seconds` is the limit for one move, and
    `processes` is how many games are played at once: one to a core by default.
    """
    with speaking(as_language(lang)):
        deals, seed, limit = as_deals(deals), as_seed(seed), float(checked_seconds(seconds))
        if (lanes := as_processes(processes) or min(cpu_count(), MOST_PROCESSES)) > MOST_PROCESSES:
            raise InputError("tournament.refused.processes", most=MOST_PROCESSES)
        entries = entries_of(players)
        if (games := _games(len(entries), deals)) > MOST_GAMES:
            most = MOST_GAMES // _games(len(entries), 1)
            raise InputError("tournament.refused.games", games=games, limit=MOST_GAMES, most=most)
        with _RoundRobin(entries, limit, lanes) as robin:
            robin.admit()
            results = robin.play(seed, deals)
            if progress:
                if sys.stderr and sys.stderr.isatty():  # While there is time to stop and mend them.
                    sys.stderr.writelines(f"{line}\n" for line in absences(robin.absent))
                results = with_progress(results, _games(len(robin.entries), deals))
            played = tuple(game for game in results if game)
        return TournamentResult(
            tuple(robin.entries),
            deals,
            seed,
            played,
            robin.absent,
            frozenset(robin.withdrawn),
            frozenset(robin.silent),
            frozenset(name for name, entry in robin.entries.items() if entry.level == LEVELS[-1]),
        )


def _games(players: int, deals: int) -> int:
    return math.comb(players, 2) * deals * GAMES_IN_DEAL


def _fixtures(names: Iterable[str], seed: str, deals: int) -> Iterator[Fixture]:
    for pair, deal in product(combinations(names, 2), range(1, deals + 1)):
        for seat, (alone, other) in product(PLAYERS, (pair, pair[::-1])):
            yield Fixture(seed, deal, alone, seat, other)


def _start_lane(lang: str) -> None:
    language.set(lang)
    if sys.platform != "win32":  # A process that is still starting then ignores Ctrl-C too.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


class _RoundRobin:
    def __init__(self, entries: Sequence[Entry], seconds: float, lanes: int) -> None:
        self.entries = {entry.name: entry for entry in entries}
        self.absent: dict[str, str] = {}
        self.withdrawn, self.silent = set[str](), set[str]()
        self._count, self._games, self._stops = 0, Counter[str](), Counter[str]()
        self._seats, self._lanes = Seats(entries, seconds, lanes, in_force()), lanes
        self._pool = ThreadPoolExecutor(lanes, initializer=_start_lane, initargs=(in_force(),))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        self._seats.stop()
        self._pool.shutdown()
        self._seats.close()

    def admit(self) -> None:
        """Leave out those that cannot be made. A file that only helps another is no fault."""
        entries = list(self.entries.values())
        trials = list(self._pool.map(self._trial, entries))
        helpers = {file for each in trials if not isinstance(each, Fault) for file in each}
        for entry, fault in zip(entries, trials, strict=True):
            if isinstance(fault, Fault):
                del self.entries[entry.name]
                is_imported = isinstance(entry.source, Path) and entry.source.resolve() in helpers
                if not (is_imported and fault.reply.get("is_no_player")):
                    self.absent[entry.name] = printable(fault.cause)[:LONGEST_CAUSE]
        if len(self.entries) < 2:
            causes = "\n".join(["", *absences(self.absent)])
            raise InputError("tournament.refused.too_few", causes=causes)

    def _trial(self, entry: Entry) -> list[Path] | Fault:
        """The files that it imports."""
        try:
            with self._seats.seat(entry, 0) as (remote, bids):
                if not bids:
                    self.silent.add(entry.name)
                return [Path(file).resolve() for file in remote.ask("imports", math.inf)["files"]]
        except Fault as fault:
            return fault

    def play(self, seed: str, deals: int) -> Iterator[PlayedGame | None]:
        """Games are counted in order, so that a withdrawal comes at the same one on any machine."""
        waiting = deque[Future[PlayedGame | None]]()
        for fixture in _fixtures(self.entries, seed, deals):
            waiting.append(self._pool.submit(self._played, fixture))
            if len(waiting) > _AHEAD * self._lanes:
                yield self._counted(waiting.popleft().result())
        yield from (self._counted(future.result()) for future in waiting)

    def _played(self, fixture: Fixture) -> PlayedGame | None:
        is_off = self.withdrawn.intersection(fixture.names)
        return None if is_off else Referee(fixture, self.entries, self._seats).play()

    def _counted(self, game: PlayedGame | None) -> PlayedGame | None:
        if game is None or self.withdrawn.intersection(game.names):
            return None
        self._games.update(set(game.names))
        self._count += 1
        for name in (each.player for each in game.forfeits if each.kind in ("time", "exit")):
            self._stops[name] += 1
            stops = self._stops[name]
            if stops >= MOST_STOPS and stops > _STOPS_BORNE * self._games[name]:
                self.withdrawn.add(name)
        return game.numbered(self._count)
