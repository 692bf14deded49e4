"""A class on one server, over loopback: how quick, how large, and what is left behind.

python -m benchmarks.classroom [LEARNERS] [SECONDS] [VISITS]

Each learner makes a play every two to six seconds. One more keeps a whole deal on the
analysis board searching throughout, and the teacher has the class's grid open.
"""

import asyncio
import json
import random
import re
import shutil
import statistics
import sys
import time

from playwright.sync_api import sync_playwright

from benchmarks.learner import Learner
from benchmarks.serving import Server, running_server
from ddz_trainer import Position, solve
from ddz_trainer.hosts.voila.kernels import SPARE_SEATS
from ddz_trainer.training.choosing import LADDER_LEVELS, ladder
from ddz_trainer.ui.table.scene import faces_for

_WHOLE_DEAL = "33344567899TJJQQQA22/345667899TJJKKAAR/45567788TTQKKA22B"


async def solve_puzzles(learner: Learner, rng: random.Random, until: float) -> list[float]:
    waits = []
    while time.monotonic() < until:
        level = rng.randint(1, LADDER_LEVELS)
        await learner.tell(type="link", link=f"puzzles=ladder,{level}")
        key = f"puzzle.2.ladder {ladder()[level - 1].position}"
        while time.monotonic() < until and (state := learner.stored[key]):
            if timer := learner.timer():
                await asyncio.sleep(timer[1])
                await learner.act(timer[0])
                continue
            start, line, *_ = json.loads(state)
            position = Position.parse(start)
            for made in line.split():
                position = position.after(made)
            solution = solve(position)
            if not solution.winning:
                break
            await asyncio.sleep(rng.uniform(2, 6))
            plays = solution.losing if solution.losing and rng.random() < 0.2 else solution.winning
            play, held = (
                rng.choice(plays),
                re.findall(r'"data-card": "(\w+)"', json.dumps(learner.tree)),
            )
            await learner.act("select", "=" + " ".join(faces_for(play.cards, tuple(held))))
            started = time.perf_counter()
            await (learner.act("pass") if play.is_pass else learner.act("select", "!"))
            waits.append(time.perf_counter() - started)
            assert re.search("ddz-coach ddz-stack ddz-(wins|loses)", json.dumps(learner.tree))
    return waits


async def hog(learner: Learner, until: float) -> None:
    await learner.tell(type="link", link=f"analyse={_WHOLE_DEAL}")
    while time.monotonic() < until:
        name, delay = learner.timer() or ("resume", 0.0)
        await asyncio.sleep(delay)
        await learner.act(name)


async def watch(teacher: Learner, until: float) -> None:
    while time.monotonic() < until and (timer := teacher.timer()):
        await asyncio.sleep(timer[1])
        await teacher.act(timer[0])
    assert "ddz-grid" in json.dumps(teacher.tree)


async def lesson(server: Server, count: int, seconds: int, scripts: list[str]) -> None:
    async def come_in(learner: Learner, nickname: str) -> None:
        await learner.arrive("", scripts)
        await learner.join(nickname)

    teacher, searcher, *pupils = learners = [Learner(server.url) for _ in range(count + 2)]
    await teacher.arrive(server.teachers_link.partition("#")[2])
    await come_in(searcher, "searcher")
    started = time.monotonic()
    await asyncio.gather(*(come_in(each, f"pupil {n}") for n, each in enumerate(pupils)))
    print(f"{count} arriving at once had all joined after {time.monotonic() - started:.1f} s")
    until = time.monotonic() + seconds
    solving = [solve_puzzles(each, random.Random(n), until) for n, each in enumerate(pupils)]
    results, *_ = await asyncio.gather(
        asyncio.gather(*solving), hog(searcher, until), watch(teacher, until)
    )
    waits = [wait * 1000 for result in results for wait in result]
    high = statistics.quantiles(waits, n=20)[-1]
    print(
        f"{len(waits)} verdicts: median {statistics.median(waits):.0f} ms,",
        f"95th percentile {high:.0f} ms",
    )
    sizes = [each.memory_full_info().pss / 2**20 for each in (server.process, *server.kernels())]
    print(
        f"PSS: {sum(sizes) / len(sizes[1:]):.0f} MiB a seat, server included;",
        f"largest kernel {max(sizes[1:]):.0f} MiB",
    )
    await asyncio.gather(*(learner.leave() for learner in learners))


async def come_and_go(server: Server, visits: int) -> None:
    for _ in range(visits // 2):
        pair = [Learner(server.url), Learner(server.url)]
        await asyncio.gather(*(learner.arrive("puzzles") for learner in pair))
        await asyncio.gather(*(learner.leave() for learner in pair))


def lone_visitor(server: Server) -> list[str]:
    """Gives the scripts that the page fetched."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        page.goto(f"{server.url}#puzzle=357/358")
        page.get_by_role("button", name="Look round").click()
        page.get_by_role("button", name="5 of").click()
        seconds = time.perf_counter() - started
        total = (
            "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
        )
        print(
            f"a lone visitor: a card clicked after {seconds:.1f} s;",
            f"first load {page.evaluate(total) / 1e6:.2f} MB",
        )
        names = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
        page.goto("about:blank")
    return [name for name in names if "/voila/" in name and ".js" in name]


def main(count: int = 30, seconds: int = 60, visits: int = 100) -> None:
    with running_server("--classroom", "--host=127.0.0.1") as server:
        started = time.monotonic()
        while "are warm" not in server.output:
            time.sleep(0.5)
        print(f"the seats were warm after {time.monotonic() - started:.0f} s")
        asyncio.run(lesson(server, count, seconds, lone_visitor(server)))
        asyncio.run(come_and_go(server, visits))
        time.sleep(6)
        left = len(server.kernels()) - SPARE_SEATS
        print(f"left after {count + 3 + visits} visits: {left} kernels, beside the spare ones")
        print(f"errors logged: {server.output.count('Traceback') + server.output.count('ERROR')}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
