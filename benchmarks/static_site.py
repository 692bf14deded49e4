"""The static site beside an earlier build of it: how soon a card can be selected, and is judged.

python -m benchmarks.static_site EARLIER_SITE [VISITS]

EARLIER_SITE is a folder that `ddz site --out` wrote at another commit. The visitor opens the day's
puzzle, selects a play as soon as there are cards, and presses Play as soon as they are selected.

Chromium's own throttle leaves workers alone. So for the fourfold slowdown, the browser's processes
are stopped for three quarters of every 20 ms.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.serving import DDZ, file_server
from ddz_trainer.training.choosing import daily

_VISIT = """async (ranks) => {
  const when = (selector) => new Promise((done, fail) => {
    setTimeout(fail, 120000, `No ${selector}`);
    const look = () => document.querySelector(selector) && done(performance.now() / 1000);
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(look).observe(document, changes);
    look();
  });
  const cards = await when("[data-on=select] [data-card]");
  const tap = (selector) => document.querySelector(selector).click();
  for (const rank of ranks) tap(`[data-card^='${rank}'][aria-pressed=false]`);
  tap("[data-action$='/play']");
  return [cards, await when(".ddz-coach:is(.ddz-wins, .ddz-loses)")];
}"""
_STAY_SECONDS = 10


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


def visit(page: Page, url: str) -> list[float]:
    """Seconds from opening the link until there are cards to select, and until the verdict."""
    play = daily(datetime.now(UTC).date()).endgame.legal_plays()[0]
    page.goto(f"{url}#puzzles=daily", wait_until="commit")
    return list(page.evaluate(_VISIT, str(play)))


def leave(page: Page) -> None:
    """After a short stay. The puzzle is forgotten, so that the next visit meets it afresh."""
    time.sleep(_STAY_SECONDS)
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    time.sleep(1)


def main(earlier: Path, visits: int = 5) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        subprocess.run([*DDZ, "site", "--out", folder], check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with file_server(earlier) as old, file_server(Path(folder)) as new:
            for name, pace in ("full speed", nullcontext), ("fourfold slowdown", slowed):
                times: dict[tuple[str, str], list[list[float]]] = defaultdict(list)
                for url in [old, new] * visits:
                    with browser.new_context() as context:
                        page = context.new_page()
                        for kind in "first", "return":
                            with pace():
                                times[kind, url].append(visit(page, url))
                            if kind == "first":
                                leave(page)
                for kind in "first", "return":
                    for place, what in enumerate(("cards", "verdict")):
                        was, now = (
                            statistics.median(each[place] for each in times[kind, url])
                            for url in (old, new)
                        )
                        figures = f"earlier {was:.2f} s, now {now:.2f} s, {now / was:.2f}x"
                        print(f"{name}, {kind} visit, {what}: {figures}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
