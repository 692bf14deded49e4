"""A player's process, which answers the referee. It is told only what its seat can see.

A request is the name of a method of `Worker`, and its arguments. A reply is JSON, so that nothing
of the player's making is run by the referee.
"""

import json
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import reduction
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NoReturn

import psutil

from ddz_trainer.players.bot import Bot
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.players.player import Player, as_shown
from ddz_trainer.rules import Cards, Play, View, as_play
from ddz_trainer.rules.bidding import Auction
from ddz_trainer.text import InputError, language, say
from ddz_trainer.tournament.loading import Loader, NoPlayerError, is_own

Reply = dict[str, Any]
_LONGEST_TEXT, _MOST_FRAMES, _A_YEAR = 2000, 12, 3e7


def main(connection: Connection, source: Path | bytes, lang: str, referee: int) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The referee hears it, and ends us all.
    if sys.platform != "win32":
        os.setsid()
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.dont_write_bytecode = True
    language.set(lang)
    shipped()
    worker = Worker(connection, Loader(source))
    threading.Thread(target=worker.follow, args=[psutil.Process(referee)], daemon=True).start()
    worker.serve()


def kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


class Worker:
    _player: Player
    _plays: tuple[Play, ...]

    def __init__(self, connection: Connection, loader: Loader) -> None:
        self._connection, self._loader, self._copies = connection, loader, set[int]()

    def serve(self) -> NoReturn:
        try:
            self._connection.send_bytes(b"{}")
            while True:
                method, seconds, arguments = self._connection.recv()
                _end_after(2 * seconds + 10)
                started = time.process_time()
                reply = _guarded(getattr(self, method), *arguments)
                reply["seconds"] = time.process_time() - started
                self._connection.send_bytes(json.dumps(reply).encode())
        finally:
            self._leave()

    def follow(self, referee: psutil.Process) -> None:
        """A referee that was killed has had no time to end a player that hangs."""
        with suppress(psutil.Error):
            while referee.is_running() and referee.status() != psutil.STATUS_ZOMBIE:
                time.sleep(1)
        self._leave()

    def _leave(self) -> NoReturn:
        for leader in *self._copies, os.getpid():
            kill_group(leader)
        os._exit(1)

    def load(self) -> Reply:
        self._loader.load()
        return {}

    def fork(self) -> Reply:
        """A copy of this process, which serves at the connection that the referee sends."""
        assert sys.platform != "win32"
        connection = Connection(reduction.recv_handle(self._connection))
        if not (copy := os.fork()):
            self._connection.close()
            Worker(connection, self._loader).serve()
        os.setpgid(copy, copy)
        connection.close()
        self._copies.add(copy)
        return {"pid": copy}

    def reap(self, copy: int) -> Reply:
        self._copies.discard(copy)
        return {"code": os.waitstatus_to_exitcode(os.waitpid(copy, 0)[1])}

    def sit(self, seed: int) -> Reply:
        self._player, self._plays = self._loader.player(seed), ()
        return {"bids": callable(getattr(self._player, "bid", None))}

    def imports(self) -> Reply:
        modules = self._loader.own_modules()
        return {"files": [file for name, file in modules.items() if name != "_entered"]}

    def bid(self, hand: Cards, auction: Auction) -> Reply:
        return _as_text(self._player.bid(hand, auction), lambda bid: auction.after(bid).bids[-1])

    def choose(
        self, hand: Cards, kitty: Cards, latest: tuple[Play, ...], auction: Auction | None
    ) -> Reply:
        """`latest` has the plays since it was last asked."""
        plays = self._plays = self._plays + latest
        if type(player := self._player) is Bot:
            return _as_text(player.play(View.of(hand, kitty, plays, auction)), as_play)
        return _as_text(player.choose(hand, kitty, plays), as_play)


def _end_after(seconds: float) -> None:
    """Of CPU time. With no referee, nothing else would stop a loop that lets no thread run."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, min(seconds, _A_YEAR))


def _as_text(move: object, read: Callable[[Any], object]) -> Reply:
    try:
        return {"move": str(read(move))}
    except InputError as cause:
        return {"shown": as_shown(move), "refusal": str(cause)[:_LONGEST_TEXT]}


def _guarded(method: Callable[..., Reply], *arguments: object) -> Reply:
    try:
        return method(*arguments)
    except BaseException as error:  # Even `sys.exit` is only a fault of the player's.
        return _fault(error)


def _is_players(frame: traceback.FrameSummary) -> bool:
    """A cell's code has no file, but neither has Python's own, nor what a dataclass writes."""
    file = frame.filename
    is_pythons = file.startswith("<frozen") or (file == "<string>" and frame.name.startswith("__"))
    return is_own(file) or (file.startswith("<") and not is_pythons)


def _fault(error: BaseException) -> Reply:
    told = traceback.TracebackException.from_exception(error)
    frames = list(filter(_is_players, told.stack))
    words = f"{type(error).__name__}: {told}".removesuffix(": ")[:_LONGEST_TEXT]
    if isinstance(error, InputError) and not frames:
        cause = str(error)
    elif frames and Path(frames[-1].filename).is_file():
        place = {"file": Path(frames[-1].filename).name, "line": frames[-1].lineno}
        cause = say("tournament.cause.in_file", error=words, **place)
    elif frames:
        place = {"name": frames[-1].name, "line": frames[-1].lineno}
        cause = say("tournament.cause.in_cell", error=words, **place)
    else:
        cause = words
    lines = [*traceback.format_list(frames[-_MOST_FRAMES:]), words]
    return {
        "fault": "exit" if isinstance(error, SystemExit) else "error",
        "cause": cause,
        "traceback": "".join(lines),
        "is_no_player": isinstance(error, NoPlayerError),
    }
