"""The players' processes, from the referee's side. Each seat of each game gets a fresh player.

Where Python forks, a player is loaded once, and each seat is a copy of that process. Where it
spawns, a seat's process is kept, and loads the player again. A pool such as loky's would not do: it
cannot stop one task, nor say whose code ended a worker.
"""

import json
import math
import multiprocessing.resource_tracker
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import reduction
from multiprocessing.connection import Connection

import psutil
from loky.backend import get_context, resource_tracker

from ddz_trainer.text import say
from ddz_trainer.tournament import worker
from ddz_trainer.tournament.clock import Clock, family
from ddz_trainer.tournament.entries import Entry
from ddz_trainer.tournament.worker import Reply

LEAST_TO_LOAD = 20
"""Seconds to import a player, or to make one."""
_LONGEST_REPLY, _LEAST_IDLE = 1_000_000, 24
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # A set of texts then has one order.
    "PYTHONSAFEPATH": "1",  # No file in the current folder stands in for the standard library.
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
}


class Fault(Exception):
    """Of a player. `kind` is `error`, `illegal`, `time` or `exit`."""

    def __init__(self, kind: str, cause: str, reply: Reply | None = None) -> None:
        self.kind, self.cause, self.reply = kind, cause, reply or {}


class Remote:
    """One process. `reap` waits for its end, and gives its exit code."""

    def __init__(self, connection: Connection, pid: int, reap: Callable[[], int | None]) -> None:
        self.connection, self._process, self._reap = connection, psutil.Process(pid), reap
        self.is_ended = False

    def ask(self, method: str, seconds: float, *arguments: object) -> Reply:
        self.send(method, seconds, *arguments)
        return self.reply(seconds)

    def send(self, method: str, seconds: float, *arguments: object) -> None:
        with suppress(OSError):  # The lack of a reply will tell of it.
            self.connection.send((method, seconds, arguments))

    def reply(self, seconds: float) -> Reply:
        clock = Clock(self._process, seconds)
        try:
            while not self.connection.poll(clock.tick):
                if self._process.status() == psutil.STATUS_ZOMBIE:
                    raise EOFError  # Something that it started still holds the connection.
                if seconds < math.inf and clock.is_up() and not self.connection.poll():
                    self.end(is_tidy=False)
                    raise _late(seconds)
            reply: Reply = json.loads(self.connection.recv_bytes(_LONGEST_REPLY))
        except (EOFError, OSError, ValueError, psutil.Error):
            raise _ended(self.end(is_tidy=False)) from None
        if reply.get("seconds", 0) > seconds:
            raise _late(seconds)
        if "fault" in reply:
            raise Fault(reply["fault"], reply["cause"], reply)
        return reply

    def kill(self, is_tidy: bool = False) -> None:
        """Its group has all that a tidy player has started, and is far quicker to find."""
        for process in [self._process] if is_tidy else family(self._process):
            with suppress(psutil.Error):
                process.kill()
        worker.kill_group(self._process.pid)

    def end(self, is_tidy: bool = True) -> int | None:
        if self.is_ended:
            return None
        self.is_ended = True
        self.kill(is_tidy)
        self.connection.close()
        return self._reap()


def _late(seconds: float) -> Fault:
    return Fault("time", say("tournament.cause.time", seconds=seconds))


def _ended(code: int | None) -> Fault:
    if code is None or code < 0:
        return Fault("exit", say("tournament.cause.killed"))
    return Fault("exit", say("tournament.cause.exit", code=code))


def _start_trackers() -> None:
    """loky would start them itself, and they would import a `random.py` in the current folder."""
    is_set = "PYTHONSAFEPATH" in os.environ
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    try:
        resource_tracker.ensure_running()
        if sys.platform != "win32":
            multiprocessing.resource_tracker.ensure_running()
    finally:
        if not is_set:
            del os.environ["PYTHONSAFEPATH"]


class Stopped(Exception):
    """The tournament is over, and starts no more processes."""


class Seats:
    """For `lanes` games at once, each in a thread. `stop` may be called during them."""

    def __init__(self, entries: Sequence[Entry], seconds: float, lanes: int, lang: str) -> None:
        self._seconds, self._lang, self._most_idle = seconds, lang, max(4 * lanes, _LEAST_IDLE)
        method = multiprocessing.get_start_method(allow_none=True)
        self._forks = (method or multiprocessing.get_all_start_methods()[0]) != "spawn"
        self._originals: dict[str, Remote] = {}
        self._locks = {entry.name: threading.RLock() for entry in entries}
        self._idle: list[tuple[str, Remote]] = []
        self._remotes: list[Remote] = []
        self._loaded: set[Remote] = set()
        self._lock, self._is_stopped = threading.Lock(), False
        _start_trackers()

    def seconds_for(self, entry: Entry) -> float:
        return math.inf if entry.level else self._seconds

    def _to_load(self, entry: Entry) -> float:
        return max(self.seconds_for(entry), LEAST_TO_LOAD)

    @contextmanager
    def seat(self, entry: Entry, seed: int) -> Iterator[tuple[Remote, bool]]:
        """A process with a new player in it, and whether that can bid."""
        remote = self._kept(entry) or (self._copy(entry) if self._forks else self._spawn(entry))
        try:
            if not self._forks:
                remote.ask("load", self._to_load(entry))
            yield remote, remote.ask("sit", self._to_load(entry), seed)["bids"]
        finally:
            if self._forks and not entry.level:
                remote.end()
            elif not remote.is_ended:
                self._keep(entry, remote)

    def _kept(self, entry: Entry) -> Remote | None:
        with self._lock:
            for place, (name, _) in enumerate(self._idle):
                if name == entry.name:
                    return self._idle.pop(place)[1]
        return None

    def _keep(self, entry: Entry, remote: Remote) -> None:
        with self._lock:
            self._idle.append((entry.name, remote))
            oldest = self._idle.pop(0)[1] if len(self._idle) > self._most_idle else None
        if oldest:
            oldest.end()

    def _spawn(self, entry: Entry) -> Remote:
        # Unlike multiprocessing, loky does not run the caller's script again.
        context = get_context("loky")
        ours, theirs = context.Pipe()
        arguments = theirs, entry.source, self._lang, os.getpid()
        process = context.Process(target=worker.main, args=arguments, env=_ENVIRONMENT)

        def reap() -> int | None:
            process.join()
            return process.exitcode  # type: ignore[no-any-return]

        with self._lock, theirs:
            if self._is_stopped:
                raise Stopped
            process.start()
        return self._greeted(Remote(ours, process.pid, reap))

    def _greeted(self, remote: Remote) -> Remote:
        with self._lock:
            self._remotes = [*(each for each in self._remotes if not each.is_ended), remote]
            if self._is_stopped:
                raise Stopped
        remote.reply(math.inf)  # Starting Python is not the player's doing.
        return remote

    def _original(self, entry: Entry) -> Remote:
        original = self._originals.get(entry.name)
        if original is None or original.is_ended:
            original = self._originals[entry.name] = self._spawn(entry)
            try:
                original.ask("load", self._to_load(entry))
            except Fault:
                original.end()
                raise
            self._loaded.add(original)
        return original

    def _copy(self, entry: Entry) -> Remote:
        ours, theirs = multiprocessing.Pipe()
        with self._locks[entry.name], theirs:
            original = self._original(entry)
            original.send("fork", math.inf)
            with suppress(OSError):
                reduction.send_handle(original.connection, theirs.fileno(), 0)
            pid = original.reply(self._to_load(entry))["pid"]

        def reap() -> int | None:
            with self._locks[entry.name], suppress(Fault):
                return int(original.ask("reap", self._to_load(entry), pid)["code"])
            return None

        try:
            return self._greeted(Remote(ours, pid, reap))
        except psutil.Error:
            raise _ended(None) from None

    def stop(self) -> None:
        """Every game under way then ends at once. An original is still needed, for its copies."""
        with self._lock:
            self._is_stopped = True
        for remote in self._remotes:
            if not (remote.is_ended or remote in self._loaded):
                remote.kill()

    def close(self) -> None:
        """Once no thread uses them."""
        for remote in reversed(self._remotes):
            remote.end(is_tidy=False)
