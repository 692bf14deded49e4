"""How long Today takes to open in Chromium after years of use, and how full the storage is then.

python -m benchmarks.long_history [ATTEMPTS] [GAMES]
"""

import gc
import json
import random
import shutil
import statistics
import sys
import time
from datetime import UTC, datetime
from multiprocessing import get_context

from playwright.sync_api import sync_playwright

from benchmarks.fair_review import finished
from benchmarks.serving import running_server
from ddz_trainer.game.saved import SavedGame
from ddz_trainer.rules import Game
from ddz_trainer.rules.questions import BestPlay
from ddz_trainer.solver import Solver
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.training import log
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.library import FILES, shipped
from ddz_trainer.training.log import PuzzleEvent, Reason, Result
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.ui.kit.page import Page
from ddz_trainer.ui.screens.frame import Frame
from ddz_trainer.ui.screens.routes import load_screens
from ddz_trainer.ui.screens.visit import Visit

_DAY, _A_DAY, _REAL_GAMES = 24 * 3600, 20, 50
_PACKED_EVERY = 130
"""The app packs about twice as often, so this leaves more loose than it would."""
_RESULTS = [Result.WON] * 6 + [Result.LOST] * 3 + [Result.HELPED]
_TRIALS = "lead:1000:1,control:940:0,partner:1130:1,bidding:900:1"
_LOCAL_STORAGE = 5 * 2**20
_STORE = """async (records) => {
  const faults = [];
  const storage = openStorage((fault) => faults.push(fault), new AbortController().signal);
  for (const [key, text] of Object.entries(records)) await storage.write([{ key, text }]);
  const local = Object.entries(localStorage).reduce((sum, [k, t]) => sum + k.length + t.length, 0);
  return { faults, local, ...(await navigator.storage.estimate()) };
}"""


def history(attempts: int, games: int) -> dict[str, str]:
    """As a browser has it from one visit a day. Every game leaves two mistakes."""
    rng, days, store = random.Random(1), attempts // _A_DAY, BrowserStore()
    puzzles = [each for kind in FILES for each in shipped(kind)]
    played = [finished(Game(str(seed)), 2) for seed in range(min(games, _REAL_GAMES))]
    for day in range(days):
        now, events = int(time.time()) - (days - day) * _DAY, list[log.Event]()
        mode = log.workout_mode(Reason.SKILL, datetime.fromtimestamp(now, UTC).date())
        for step in range(_A_DAY):
            event = PuzzleEvent.of(rng.choice(puzzles), rng.choice(_RESULTS), mode, now + step)
            events.append(event._replace(plays="55,pass,pass,9,K,2" * event.result.is_solved))
            if event.result.is_mistake:
                events.append(log.SlipEvent(event.time, f"{step:06x}", event.key, "55,pass,pass,3"))
        for number in range(day * games // days, (day + 1) * games // days):
            game = played[number % len(played)]
            record = SavedGame.of(f"{number:012x}", 2, game)._replace(time=now + 50.0)
            store.write(f"game.2.{record.id}.00000000", json.dumps(record._asdict()))
            events.append(log.GameEvent(now + 60, f"{number:06x}", f"{number:012x}", _TRIALS))
            for view in map(game.view, rng.sample(range(len(game.plays)), 2)):
                assert view.history
                mistake = Puzzle(BestPlay(view.hand, view.history), themes=("lead",))
                events.append(PuzzleEvent.of(mistake, Result.KEPT, "game", now + 60))
        store.write(f"progress.{day:010x}", log.written(events))
        if day % _PACKED_EVERY == 0:
            Journal(store).pack_old()
    return store.under("")


def first_drawing(records: dict[str, str]) -> float:
    """Seconds from a page's greeting to Today, in a Python that has not seen the records."""
    visit = Visit(Solver(), None, is_app=True)
    page, started = Page(Frame(visit), visit.browser), time.perf_counter()
    hello = {"type": "hello", "link": "", "stored": records, "fault": ""}
    tree, _ = page.receive(hello | {"view": "", "number": 1, "done": 0})
    seconds = time.perf_counter() - started
    assert "ddz-plan" in str(tree)
    return seconds


def _as_a_warm_seat() -> None:
    load_screens()
    first_drawing({"progress.a": log.written([log.StartEvent(0, "000000", "rules")])})
    gc.freeze()
    gc.set_threshold(20_000)


def main(attempts: int = 20_000, games: int = 1_000) -> None:
    records = history(attempts, games)
    print(f"{attempts} attempts and {games} games: {sum(map(len, records.values())):,} characters")
    with get_context("spawn").Pool(1, _as_a_warm_seat, maxtasksperchild=1) as pool:
        seconds = statistics.median(pool.apply(first_drawing, [records]) for _ in range(5))
    print(f"reading it all and drawing Today, in Python: {seconds:.2f} s")
    with running_server() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

        def loaded(link: str, selector: str) -> float:
            page.goto("about:blank")
            time.sleep(5)  # Lets the server heat the next kernel.
            started = time.perf_counter()
            page.goto(f"{server.url}#{link}")
            page.wait_for_selector(selector)
            return time.perf_counter() - started

        def opened(link: str, selector: str) -> float:
            started = time.perf_counter()
            page.evaluate("link => { location.hash = link }", link)
            page.wait_for_selector(selector)
            return time.perf_counter() - started

        empty = statistics.median(loaded("", ".ddz-hero") for _ in range(3))
        page.add_script_tag(path="ddz_trainer/ui/static/storage.js")
        space = page.evaluate(_STORE, records)
        print(f"localStorage is {space['local'] / _LOCAL_STORAGE:.0%} full, and", end=" ")
        print(f"the site's other storage {space['usage'] / space['quota']:.2%}", *space["faults"])
        full = statistics.median(loaded("", ".ddz-plan") for _ in range(3))
        print(f"loading the app at Today: {full:.2f} s, against {empty:.2f} s with no history")
        loaded("tools", ".ddz-tile")
        for name, link, selector in (
            ("Today", "", ".ddz-plan"),
            ("its first puzzle", "today", ".ddz-stage"),
            ("the skills", "puzzles=progress", ".ddz-band"),
        ):
            print(f"opening {name} from within the app: {opened(link, selector):.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
