"""How long the dashboard and the review queue take to open in Chromium on a long history.

python -m benchmarks.dashboard [ATTEMPTS]
"""

import random
import shutil
import sys
import time

from playwright.sync_api import sync_playwright

from benchmarks.serving import running_server
from ddz_trainer.training import log
from ddz_trainer.training.packs import library


def history(attempts: int) -> str:
    rng, start = random.Random(1), time.time() - attempts * 1500
    results = [log.Result.WON] * 6 + [log.Result.LOST] * 3 + [log.Result.HELPED]
    return log.written(
        log.PuzzleEvent.of(rng.choice(library()), rng.choice(results), "train", start + 1500 * step)
        for step in range(attempts)
    )


def main(attempts: int = 20_000) -> None:
    text = history(attempts)
    print(f"{attempts} attempts, {len(text) / attempts:.0f} bytes each")
    with running_server() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

        def open_at(link: str, heading: str) -> float:
            page.goto("about:blank")
            time.sleep(4)  # Lets the server heat the next kernel.
            started = time.perf_counter()
            page.goto(f"{server.url}#{link}")
            page.wait_for_selector(f"h1:text('{heading}')")
            return time.perf_counter() - started

        open_at("puzzles=progress", "Your progress")
        empty = open_at("puzzles=progress", "Your progress")
        page.evaluate("text => localStorage.setItem('ddz.progress.old', text)", text)
        full = open_at("puzzles=progress", "Your progress")
        print(f"loading at the dashboard: {full:.2f} s, against {empty:.2f} s with no history")
        open_at("analyse", "Analysis")
        for link, heading in ("puzzles=progress", "Your progress"), ("puzzles=review", "Review"):
            started = time.perf_counter()
            page.evaluate("link => { location.hash = link }", link)
            page.wait_for_selector(f"h1:text('{heading}')")
            print(f"opening #{link} from within the app: {time.perf_counter() - started:.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
