"""The static site, served from a subfolder by a plain file server."""

import gzip
import io
import json
import re
import shutil
import zipfile
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from benchmarks.serving import file_server
from ddz_trainer import explain, solve
from ddz_trainer.challenge.computer import played_out
from ddz_trainer.challenge.lines import steps
from ddz_trainer.challenge.results import Result
from ddz_trainer.game import Bot, Game
from ddz_trainer.game.saved import SavedGame
from ddz_trainer.hosts.site import contents, early, folder
from ddz_trainer.hosts.site.build import SiteBuild
from ddz_trainer.hosts.site.pages import STATIC, Pages
from ddz_trainer.training.choosing import daily
from ddz_trainer.training.library import library
from tests.browser.test_game import hurried, take_a_turn
from tests.browser.test_hosting import firefox, solve_a_puzzle
from tests.browser.visitor import CLASS_HOST
from tests.challenge.playing import SHORT
from tests.cli.test_commands import ddz
from tests.course.test_lessons import write_lesson
from tests.dealing import random_position
from tests.hosts.test_serving import until
from tests.solver.test_solver import HARD

IS_KEPT = "navigator.serviceWorker.ready.then(() => true)"
INSTALLING = """navigator.serviceWorker.ready.then((it) => it.update()).then((it) =>
  new Promise((done) => (it.installing.onstatechange = ({ target: { state } }) =>
    ["activated", "redundant"].includes(state) && done(state))))"""


@pytest.fixture(scope="module")
def built(chromium, tmp_path_factory):
    root, own = tmp_path_factory.mktemp("www"), tmp_path_factory.mktemp("lessons")
    write_lesson(own / "第一课.ipynb", "# Our own", "import statistics; statistics.mean([40, 44])")
    (pack := root / "week1.csv").write_text("position,title\n379/57J,Ours\n")
    run = ddz("site", "--out", root / "a" / "ddz", "--puzzles", pack, "--lessons", own)
    assert run.returncode == 0, run.stderr
    return root


@pytest.fixture(scope="module")
def url(built):
    with file_server(built) as address:
        yield f"{address}a/ddz/"


def test_a_lesson_a_puzzle_and_a_game_and_then_a_reload_with_no_server(built, arrive):
    with file_server(built) as address:
        learner, asked = arrive(360, f"{address}a/ddz/"), []
        learner.page.context.on("request", lambda request: asked.append(request.url))
        learner.page.add_init_script("(navigator.storage ?? {}).persist = () => (window.asked = 1)")
        learner.open("learn", "kickers,3").press("Not a play")
        expect(learner.status).to_contain_text("Right")
        assert learner.page.evaluate("window.asked")
        learner.open("puzzle", "777999TTJ/457TAAA222B").press("Show the plan")
        expect(learner.button("Hide the plan")).to_be_visible()
        learner.open("puzzle", "3344K/5A").play("33")
        learner.page.goto(f"{learner.url}#play=33&level=6")
        learner.sees("Against level 6")
        for _ in range(3):
            take_a_turn(learner)
        [saved] = (text for key, text in learner.storage().items() if ".game.2." in key)
        game = SavedGame(**json.loads(saved)).game()
        assert len(game.plays) > 3  # WebAssembly has made the plays that this machine makes.
        assert list(game.plays) == [Bot(6).play(game.view(n)) for n in range(len(game.plays))]
        learner.page.evaluate(IS_KEPT)
        assert [each for each in asked if not each.removeprefix("blob:").startswith(address)] == []
    hand = learner.hand.get_by_role("button").count()
    expect(learner.reload().hand.get_by_role("button")).to_have_count(hand)
    learner.open("puzzle", "3344K/5A").win("3344K/5A")
    learner.open("learn", "第一课").sees("42")
    learner.open("puzzles", "packs").sees("Ours")
    learner.upload("Upload a pack", "a.csv", "牌局,标题\n357/358,第一周的题目".encode("gb18030"))
    learner.sees("第一周的题目")
    learner.open("score").sees("stays on this one device")
    learner.open("analyse", str(HARD)).press("Cancel")
    expect(learner.page.locator("footer")).to_have_count(0)
    session = learner.page.context.new_cdp_session(learner.page)
    assert session.send("Page.getAppManifest")["errors"] == []


def test_a_challenge_is_played_alike_on_the_site_and_in_the_served_app(url, arrive):
    challenge = SHORT._replace(picks=SHORT.picks[1:])
    game, seen, links = played_out(Game(challenge.seeds[0]), 5), [], []
    players = arrive(url=url), arrive()
    for player, name in zip(players, ("Site", "Served"), strict=True):
        hurried(player.open("challenge", challenge.code)).follow(re.compile("Start deal 1"))
        for before, move in steps(game):
            if before.turn == 0:
                player.type(move) if before.landlord is not None else player.press("Pass")
        player.sees("You first differed")
        seen.append([player.page.locator(f".ddz-{part}").inner_text() for part in ("log", "duel")])
        seen[-1] += [text for key, text in player.storage().items() if "challenge-cache" in key]
        player.follow("See the results")
        player.page.get_by_label("Nickname").fill(name)
        player.press("Make the link")
        links.append(player.button("Copy your result's link").get_attribute("data-copy"))
        assert links[-1].endswith(Result(challenge, name, [game]).text())
    assert seen[0] == seen[1] and len(seen[0]) == 3  # The last is all of level 6's line.
    for player, link in zip(players, reversed(links), strict=True):
        player.open("result", link.partition("#result=")[2]).sees("has been checked and added")


def test_work_goes_out_as_a_link_and_progress_moves_to_the_served_app(url, arrive):
    pupil = arrive(url=url.replace("127.0.0.1", CLASS_HOST)).open("assign")
    pupil.press("Packs")
    pupil.page.get_by_label("week1.csv").check()
    pupil.page.goto(pupil.button("Copy the link for pupils").get_attribute("data-copy"))
    pupil.sees("Set by your teacher")
    pupil.follow(re.compile("Ours"))
    pupil.win("379/57J")
    pupil.press("Back to Today")
    pupil.page.get_by_text("Hand it in").click()
    pupil.page.get_by_label("Nickname").fill("Ace")
    pupil.press("Make the file")
    other = arrive().open()
    other.upload("Import progress", "ace.txt", handed_in := pupil.download("Save the file"))
    other.sees("Imported 3 new records.")
    pupil.open("teach").follow("Add a handed-in file")
    pupil.upload("Add a handed-in file", "ace.txt", handed_in)
    pupil.press("Add it")
    pupil.sees("were added for Ace")
    pupil.follow("The class")
    pupil.sees("1 pupil has handed in")


@contextmanager
def python_held_up(page):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    yield
    expect(page.locator(".ddz[data-live]")).to_have_count(0)
    until(lambda: page.wait_for_timeout(50) or held)
    held[0].continue_()
    page.context.unroute("**/*.wasm")
    page.wait_for_selector(".ddz[data-live]:not([data-waiting])", timeout=60_000)


def test_the_days_puzzle_is_played_before_python_has_come_and_no_tap_is_lost(url, arrive):
    learner, position = arrive(360, url), daily(datetime.now(UTC).date()).position
    page, play = learner.page, position.legal_plays()[0]
    with python_held_up(page):
        page.goto(url)
        page.get_by_role("link", name="Puzzle of the day").click()
        for rank in str(play):
            page.locator(f"[data-card^='{rank}'][aria-pressed=false]").first.dispatch_event("click")
        page.locator(".ddz-table").evaluate("(table) => (window.earlyTable = table)")
        for _ in range(3):
            page.locator("[data-action$='/play']").click()
        expect(page.locator("#ddz-notice p")).to_have_css("opacity", "1")
    expect(page.locator(".ddz-coach:is(.ddz-wins, .ddz-loses)")).to_contain_text(
        re.compile("wins" if explain(position, play).wins else "loses")
    )
    assert page.evaluate("location.hash") == "#puzzles=daily"
    assert page.evaluate("earlyTable.isConnected")
    expect(page.locator("#ddz-notice")).to_be_hidden()
    with python_held_up(page := arrive(360, url).page):
        under_way = f"localStorage['ddz.puzzle.2.daily {position}'] = '[]'"
        page.add_init_script(f"if (location.host) {under_way}")
        page.goto(f"{url}#puzzles=daily")
        expect(page.get_by_role("navigation")).to_be_visible()
        expect(page.locator("[data-card]")).to_have_count(0)


def test_the_short_path_is_begun_before_python_has_come(url, arrive):
    page = arrive(360, url).page
    with python_held_up(page):
        page.goto(url)
        page.locator("[href='#start']").click()
        page.wait_for_timeout(500)
        page.get_by_role("button", name="Continue").click()
        expect(page.get_by_text("Step 2 of")).to_be_attached()
        read = page.locator("main").inner_text()
    assert page.locator("main").inner_text() == read
    assert page.evaluate("location.hash") == "#start=2"


def test_after_the_days_that_were_drawn_today_opens_without_its_puzzle(url, arrive):
    page = arrive(360, url).page
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(early.DAYS + 1))
    with python_held_up(page):
        page.goto(url)
        expect(page.locator("[href='#start']")).to_be_visible()
        expect(page.locator(".ddz-daily")).to_have_count(0)
    expect(page.locator(".ddz-daily")).to_be_visible()


def test_the_first_screen_shows_at_once_and_a_failed_download_can_be_tried_again(url, arrive):
    page = arrive(360, url, locale="zh-CN").page
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.goto(url)
    expect(page.locator("#ddz-notice")).to_contain_text("没下载完")
    expect(page.get_by_role("heading", level=1)).to_contain_text("斗地主教练")
    expect(page.locator(".ddz-card svg").first).to_be_visible()
    page.context.unroute("**/*.wasm")
    page.get_by_role("button", name="重试").click()
    page.wait_for_selector(".ddz[data-live]", timeout=60_000)
    old = arrive(url=url).page
    old.add_init_script("delete window.DecompressionStream")
    old.goto(url)
    expect(old.get_by_role("status")).to_contain_text("too old")


def parts_of(site):
    named = {re.sub(r"\.\w{12}(\.bin)?(?=\.|$)", "", p.name): p for p in site.glob("assets/*")}
    downloads = {n: p.read_bytes() for n, p in named.items() if n.startswith(("py", "app", "lib"))}
    lock = json.loads(re.search(r'"lock":(.*?\{\}\})', (site / "index.html").read_text())[1])
    return downloads, lock


def test_an_update_waits_for_the_next_load_and_a_broken_one_is_not_taken(built, arrive, tmp_path):
    site = Path(shutil.copytree(built / "a" / "ddz", tmp_path / "ddz"))
    downloads, lock = parts_of(site)
    changed = gzip.decompress(downloads["app"]).replace(b'hint = "Hint"', b'hint = "Clue"')
    update = Pages(downloads | {"app": gzip.compress(changed, 1)}, lock).files
    with file_server(tmp_path) as address:
        learner = arrive(url=f"{address}ddz/").open("puzzle", "3344K/5A")
        learner.page.evaluate(IS_KEPT)
        folder.publish(site, {name: data for name, data in update.items() if "app." not in name})
        assert learner.page.evaluate(INSTALLING) == "redundant"
        folder.publish(site, update)
        assert learner.page.evaluate(INSTALLING) == "activated"
        learner.play("33")
        expect(learner.button("Hint")).to_be_visible()
    learner.reload().sees("Pair of 3s wins")
    expect(learner.button("Clue")).to_be_visible()


def test_an_emptied_cache_is_filled_again_and_a_new_library_gets_a_new_snapshot(
    built, arrive, tmp_path
):
    site = Path(shutil.copytree(built / "a" / "ddz", tmp_path / "ddz"))
    downloads, lock = parts_of(site)
    with (
        zipfile.ZipFile(io.BytesIO(gzip.decompress(downloads["libraries"]))) as old,
        zipfile.ZipFile(moved := io.BytesIO(), "w") as new,
    ):
        for name in reversed(old.namelist()):
            new.writestr(name, old.read(name))
    empty = """caches.keys().then((names) => Promise.all(
      names.filter((name) => name.startsWith("ddz ")).map((name) => caches.delete(name))))"""
    with file_server(tmp_path) as address:
        learner = arrive(url=f"{address}ddz/").open("puzzles", "packs")
        learner.page.evaluate(IS_KEPT)
        downloads["libraries"] = gzip.compress(moved.getvalue(), 1)
        folder.publish(site, Pages(downloads, lock).files)
        assert learner.page.evaluate(INSTALLING) == "activated"
        learner.page.evaluate(empty)
        learner.reload()
        until(lambda: learner.page.evaluate("caches.match('./').then(Boolean)"))
    learner.reload().upload("Upload a pack", "a.csv", "position,title\n357/358,第1题".encode("gbk"))
    learner.sees("第1题")
    learner.upload("Upload a pack", "a.png", (STATIC / "icon-192.png").read_bytes())
    learner.sees("is a picture")


def test_firefox_solves_a_puzzle(url):
    with firefox() as (driver, _):
        solve_a_puzzle(driver, url)


def test_the_site_is_small_and_has_its_licences(built):
    site = built / "a" / "ddz"
    assert sum(len(gzip.compress(each.read_bytes(), 6)) for each in site.rglob("*.*")) <= 9e6
    licences = (site / "licences.txt").read_text(encoding="utf-8")
    for name in ("ddz-trainer", "Pyodide", "Python", "Cython", *contents.LIBRARIES.split()):
        assert re.search(f"(?m)^=+\n{name}\\b", licences), name


JUDGE = """
import json, pathlib
from ddz_trainer.solver import is_compiled, solve

assert is_compiled()
file = pathlib.Path("/out/positions.json")
found = [[*map(str, solve(each, seconds=None).winning)] for each in json.loads(file.read_text())]
file.write_text(json.dumps(found))
"""


def test_the_webassembly_search_agrees_with_the_native_one(built, tmp_path):
    rng, shop = Random(7), SiteBuild(tmp_path, None)
    positions = [random_position(rng) for _ in range(700)]
    positions += [each.position for each in rng.sample(library(), 300)]
    contents.gather(shop.app, shop.engines, [], [], frozenset())
    (file := shop.out / "positions.json").write_text(json.dumps([*map(str, positions)]))
    (script := tmp_path / "judge.py").write_text(JUDGE)
    shop.run(script)
    assert json.loads(file.read_text()) == [[*map(str, solve(each).winning)] for each in positions]
