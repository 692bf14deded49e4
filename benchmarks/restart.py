"""A class plays a challenge on a server that is killed halfway, and started again.

python -m benchmarks.restart [PUPILS] [DEALS]

At the kill, some pupils have finished and never come back, some are between deals, and the rest
are tapping. Every mark in the teacher's export must then be what its pupil played for.
"""

import asyncio
import csv
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
from tornado.websocket import WebSocketClosedError

from benchmarks.learner import Learner
from benchmarks.serving import Server, free_port, running_server
from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.computer import advanced
from ddz_trainer.challenge.lines import LEARNER, attempts, line_of, points_of, steps
from ddz_trainer.classroom.work import work_in
from ddz_trainer.players.bot import Bot
from ddz_trainer.players.player import moved
from ddz_trainer.rules import Game, Play
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.storage.database import Database
from ddz_trainer.training.journal import Journal
from ddz_trainer.ui.screens.challenge.tiles import challenge_link


def meant_game(seed: str, pupil: int) -> Game:
    game, player = Game(seed), Bot(1 + pupil % 5, pupil)
    while not game.is_over:
        game = moved(game, player) if game.turn == LEARNER else advanced(game)
    return game


class Pupil(Learner):
    def __init__(self, url: str, number: int, challenge: Challenge) -> None:
        super().__init__(url)
        self.nickname, self._challenge = f"pupil {number}", challenge
        self.games = [meant_game(seed, number) for seed in challenge.seeds]

    def kept(self) -> list[Game]:
        """As far as their browser has each deal."""
        (store := BrowserStore()).records.update(self.stored)
        return attempts(Journal(store).progress, self._challenge)

    async def _wait(self) -> None:
        while timer := self.timer("send", "advance"):
            await self.act(timer[0])

    async def play_up_to(self, deals: int) -> None:
        for deal, game in enumerate(self.games[:deals]):
            await self.tell(type="link", link=challenge_link(self._challenge, deal + 1))
            await self._wait()
            for before, move in [*steps(game)][len(line_of(self.kept()[deal])) :]:
                if before.turn == LEARNER:
                    is_bid = before.landlord is None
                    await (self.act(f"bid {move}") if is_bid else self.play(Play.parse(move)))
                    await self._wait()


def kill(server: Server) -> list[psutil.Process]:
    """With every other kernel, as in a power cut. Gives the kernels that must end by themselves."""
    kernels = server.kernels()
    for process in server.process, *kernels[::2]:
        process.kill()
    return kernels[1::2]


async def until_killed(server: Server, pupils: list[Pupil], deals: int) -> list[psutil.Process]:
    async def start(pupil: Pupil, deals: int) -> None:
        with suppress(ConnectionError, WebSocketClosedError):
            await pupil.play_up_to(deals)

    await asyncio.gather(*(each.arrive("") for each in pupils))
    await asyncio.gather(*(each.join(each.nickname) for each in pupils))
    await asyncio.gather(*(start(each, deals) for each in pupils[::5]))
    await asyncio.gather(*(start(each, 1) for each in pupils[1::5]))
    tapping = [each for number, each in enumerate(pupils) if number % 5 > 1]
    playing = asyncio.gather(*(start(each, deals) for each in tapping))
    while not all(each.kept()[0].is_over for each in tapping[::2]):
        await asyncio.sleep(0.5)
    orphans = kill(server)
    await playing
    return orphans


def state_of(pupil: Pupil) -> str:
    begun = [game for game in pupil.kept() if line_of(game)]
    if not all(game.is_over for game in begun):
        return "in a deal"
    return "finished" if len(begun) == len(pupil.games) else "between deals"


async def lesson(folder: Path, count: int, deals: int) -> None:
    options, port = ("--classroom", "--host=127.0.0.1", "--data", folder), free_port()
    with running_server(*options, port=port) as server:
        await (teacher := Learner(server.url)).arrive(server.teachers_link.partition("#")[2])
        await teacher.tell(type="link", link="teach=work")
        for name, value in ("challenge", ""), ("deals", str(deals)), ("make", ""):
            await teacher.act(name, value)
        while timer := teacher.timer("choose"):
            await teacher.act(timer[0])
        challenge = work_in(Database(folder, "class.sqlite3")).challenge
        assert challenge
        pupils = [Pupil(server.url, number, challenge) for number in range(count)]
        orphans = await until_killed(server, pupils, deals)
        print(f"at the kill: {dict(Counter(map(state_of, pupils)))}")
    started, left = time.monotonic(), [each for each in pupils if state_of(each) != "finished"]
    with running_server(*options, port=port) as server:
        await asyncio.gather(*(each.arrive("") for each in left))
        print(f"{len(left)} were back {time.monotonic() - started:.0f} s after the restart")
        await asyncio.gather(*(each.play_up_to(deals) for each in left))
        await teacher.arrive("teach")
        await teacher.act("export")
        print(f"errors logged: {server.output.count('Traceback') + server.output.count('ERROR')}")
    rows = {row["Pupil"]: row for row in csv.DictReader(teacher.downloaded[1:].splitlines())}
    right = sum(
        rows[pupil.nickname][f"Deal {number}"] == str(points_of(game))
        for pupil in pupils
        for number, game in enumerate(pupil.games, start=1)
    )
    print(f"marks that are right: {right} of {count * deals}, in {len(rows)} rows")
    print(f"kernels left by the first server: {sum(map(psutil.Process.is_running, orphans))}")


def main(count: int = 30, deals: int = 5) -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(lesson(Path(folder), count, deals))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
