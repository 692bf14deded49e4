"""The static site beside the served app: a first visit, return visits and verdicts.

python -m benchmarks.static_site [VISITS] [PUZZLES]

Chromium's own throttle leaves workers alone. So for the fourfold slowdown, the browser's processes
are stopped for three quarters of every 20 ms. The served app's server is not slowed.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.serving import DDZ, file_server, running_server
from ddz_trainer.training.packs import library

_LINKS = ("puzzles", "learn=the-goal,2", "puzzle=357/358", "play=7")
_WHEN = """(selector) => new Promise((done) => {
  const look = () => document.querySelector(selector) && done(performance.now());
  const changes = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document, changes);
  look();
})"""
_PLAY = "() => (document.querySelector('[data-action$=\"/play\"]').click(), performance.now())"
_SETTLED = ".ddz[data-live]:not([data-waiting])"


def _browser_processes() -> list[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    return [each for each in children if "chrom" in each.name()]


@contextmanager
def slowed() -> Iterator[None]:
    def throttle() -> None:
        while not is_over.is_set():
            with suppress(psutil.NoSuchProcess):
                processes = _browser_processes()
                for _ in range(25):
                    for signal, seconds in ("suspend", 0.015), ("resume", 0.005):
                        for process in processes:
                            with suppress(psutil.NoSuchProcess):
                                getattr(process, signal)()
                        time.sleep(seconds)

    is_over, thread = threading.Event(), threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def playable_after(page: Page, url: str) -> float:
    page.goto("about:blank")
    time.sleep(4)  # The server warms another kernel.
    page.goto(url, wait_until="commit")
    return float(page.evaluate(_WHEN, f"{_SETTLED} .ddz-card")) / 1000


def verdict_after(page: Page, link: str, play: str) -> float:
    page.evaluate("(link) => (location.hash = link)", link)
    page.wait_for_selector(f"{_SETTLED} .ddz-coach:not(.ddz-wins, .ddz-loses)", state="attached")
    for rank in play:
        page.locator(f"[data-card^='{rank}'][aria-pressed=false]").first.dispatch_event("click")
    page.wait_for_selector(_SETTLED)
    timed = f"async (it) => {{ const start = ({_PLAY})(); return await ({_WHEN})(it) - start; }}"
    return float(page.evaluate(timed, ".ddz-coach:is(.ddz-wins, .ddz-loses)"))


def measure(page: Page, url: str, visits: int, puzzles: int) -> dict[str, float]:
    first, rng = playable_after(page, f"{url}#{_LINKS[0]}"), Random(1)
    returns = [playable_after(page, f"{url}#{_LINKS[n % len(_LINKS)]}") for n in range(visits)]
    verdicts = [
        verdict_after(page, f"puzzle={each.position}", str(rng.choice(each.position.legal_plays())))
        for each in rng.sample(library(), puzzles)
    ]
    return {
        "first visit, s": first,
        "return visit, median s": statistics.median(returns),
        "verdict, median ms": statistics.median(verdicts),
        "verdict, 95th percentile ms": statistics.quantiles(verdicts, n=20)[-1],
    }


def main(visits: int = 8, puzzles: int = 40) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        subprocess.run([*DDZ, "site", "--out", folder], check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with running_server() as server, file_server(Path(folder)) as site:
            for name, pace in ("full speed", nullcontext), ("fourfold slowdown", slowed):
                figures = []
                for url in server.url, site:
                    with browser.new_context() as context, pace():
                        figures.append(measure(context.new_page(), url, visits, puzzles))
                for what, served in figures[0].items():
                    own = figures[1][what]
                    print(
                        f"{name}, {what}: served {served:.2f}, site {own:.2f}, {own / served:.1f}x"
                    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
