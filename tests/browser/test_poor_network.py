"""Slow lines, gaps, double taps, and a browser that will not copy."""

import re
import time

from playwright.sync_api import expect

from benchmarks.serving import running_server
from ddz_trainer.text import say
from tests.browser.test_score_sheet import enter_round, start_sheet, totals
from tests.rules.test_pasted import READABLE
from tests.training.test_saved_packs import SAVED

# Holds back or drops what the page's socket sends, and drops what it receives.
LINE = """
window.line = { delay: 0, sends: true, hears: true };
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) {
  if (line.sends) setTimeout(() => send.call(this, data), line.delay);
};
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(hear) { set.call(this, (event) => line.hears && hear(event)); },
});
"""


def on_a_poor_line(visitor):
    visitor.page.add_init_script(LINE)
    return visitor


def double_tap(visitor, name, gap):
    visitor.open_menu_for(name)
    button = visitor.button(name).first
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(2):
        visitor.page.mouse.click(box["x"] + 20, box["y"] + 15)
        visitor.page.wait_for_timeout(gap)
    visitor.page.wait_for_timeout(500)
    visitor.wait()


def test_a_double_tap_with_a_slow_answer_skips_one_puzzle(arrive):
    learner = on_a_poor_line(arrive()).open("puzzles")
    learner.page.evaluate(
        "() => { line.delay = 300; window.kept = new Set(); const { setItem } = Storage.prototype;"
        " Storage.prototype.setItem = function (k, v) { kept.add(k); setItem.call(this, k, v) } }"
    )
    double_tap(learner, say("puzzles.skip"), gap=100)
    assert learner.page.evaluate("kept.size") == 1


def test_a_sheet_bears_double_taps_a_reload_and_a_gap_in_the_network(arrive):
    keeper = on_a_poor_line(arrive(width=360)).open("score")
    start_sheet(keeper)
    for _ in range(2):
        enter_round(keeper)
        keeper.reload().sees("base 2 × bomb 2 × spring 2 = 8")
        double_tap(keeper, "Save", gap=150)
        expect(keeper.button("Add a round")).to_be_enabled()
    double_tap(keeper, "Undo last round", gap=150)
    expect(totals(keeper)).to_contain_text("+16")

    other = arrive().open("score", keeper.page.url.split("=")[-1])
    keeper.page.evaluate("line.hears = false")
    other.press("Redo round")
    expect(keeper.page.get_by_role("alert")).to_contain_text("connection to the trainer was lost")
    keeper.page.evaluate("line.hears = true")
    expect(totals(keeper)).to_contain_text("+32")
    expect(keeper.page.get_by_role("alert")).to_have_count(0)


def test_a_play_is_made_and_stored_though_its_message_and_then_its_answer_are_lost(arrive):
    learner = on_a_poor_line(arrive()).open("puzzle", start := "3355779/2")
    for cards, lost in ("33", "sends"), ("55", "hears"):
        learner.page.evaluate(f"line.{lost} = false")
        learner.select(cards)
        learner.unhurried(learner.button("Play")).click()
        learner.page.wait_for_timeout(500)
        learner.page.evaluate(f"line.{lost} = true")
        learner.wait()
    before = learner.position(start)
    assert len(before.hands[0]) == 3 and learner.reload().position(start) == before


def test_a_first_load_may_take_over_30_seconds_and_one_that_is_stuck_starts_again(arrive):
    slow, stuck, held = arrive(), arrive(), []
    slow.page.route("**/voila.js*", lambda route: held.append(route), times=1)
    slow.page.goto(f"{slow.url}#learn", wait_until="commit")
    started = time.monotonic()
    stuck.page.route("**/voila.js*", lambda route: route.abort(), times=1)
    stuck.open("learn").sees("Lesson 1 of")
    slow.page.wait_for_timeout(max(0, 35 - (time.monotonic() - started)) * 1000)
    expect(slow.page.get_by_role("status")).to_contain_text("The connection is slow")
    slow.page.evaluate("window.isFirstLoad = true")
    held[0].continue_()
    assert slow.loaded().page.evaluate("window.isFirstLoad")


def test_a_page_whose_kernel_dies_while_it_loads_starts_again(arrive):
    with running_server() as server:
        learner, held = arrive(url=server.url), []
        learner.page.route("**/voila.js*", lambda route: held.append(route), times=1)
        learner.page.goto(f"{server.url}#learn", wait_until="commit")
        while not held:
            learner.page.wait_for_timeout(50)
        for kernel in server.kernels():
            kernel.kill()
        held[0].continue_()
        learner.loaded().sees("Lesson 1 of")
        assert "Traceback" not in server.output
    learner.errors.clear()  # Jupyter's own complaints about the lost connection.


def test_a_full_class_lets_a_link_with_a_hash_in_later_and_shares_links_with_the_token(arrive):
    with running_server("--max-learners", "1", "--token", "secret") as server:
        first = arrive(url=f"{server.url}?token=secret").open()
        second = arrive(url=server.url, sharing=first)
        second.page.clock.install()
        second.page.goto(f"{server.url}#score")
        expect(second.page.get_by_role("heading")).to_have_text("The class is full")
        first.page.goto("about:blank")
        second.page.clock.fast_forward(15_000)
        start_sheet(second.loaded())
        second.sees(f"{server.url}?token=secret#score=")
        second.page.evaluate(
            "() => { document.execCommand = () => false;"
            " navigator.clipboard.writeText = () => Promise.reject() }"
        )
        second.press("Copy link")
        expect(second.page.get_by_label("Copy it from here")).to_have_value(
            f"{server.url}?token=secret#{second.page.url.partition('#')[2]}"
        )
        second.page.goto("about:blank")


def test_shared_positions_and_a_workbook_are_read_in_the_page(arrive):
    player = arrive().open("analyse")
    field = player.page.get_by_label("Position", exact=True)
    for text in (each for each in READABLE if "\n" in each):
        field.fill(text)
        field.press("Enter")
        player.wait()
        player.press("Edit the position")
        expect(field).to_have_value(re.compile(rf"^{re.escape(READABLE[text])}( me=\w+)?$"))
    player.open("puzzles", "packs")
    player.upload("Upload a pack", "week.xlsx", (SAVED / "workbook.xlsx").read_bytes())
    player.reload().sees("三张单牌")
    player.sees("row 5")
