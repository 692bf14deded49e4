"""Data that users stored with commit c634431. The app made all of it."""

import shutil
from pathlib import Path

import pytest

from ddz_trainer import load_pack
from ddz_trainer.hosts.voila.address import kept_token
from ddz_trainer.widgets import App
from tests.released.samples import opened, static_site, stored_in, words

SAMPLES = Path(__file__).with_name("c634431")
SERVED = stored_in(SAMPLES / "browser.json")
ON_SITE = stored_in(SAMPLES / "static-site.json") | {"language": "en"}
SHEET, SITES_SHEET = "9cf494ec1428f03bd82ff811", "7bdc23967bb98688bfc09e2f"


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    shutil.copy(SAMPLES / "scoresheets.sqlite3", tmp_path)
    monkeypatch.setenv("DDZ_DATA", str(tmp_path))
    return tmp_path


def test_progress_opens_whole_with_the_missed_puzzle_under_way():
    assert "1032 Rating 2 Puzzles solved" in words(opened(App, "puzzles=progress", SERVED))
    assert len(opened(App, "puzzles", SERVED).hand) == 5
    assert len(opened(App, "puzzles=review", SERVED).hand) == 6


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("progress.txt", "1032 Rating 2 Puzzles solved"),
        ("progress-packed.txt", "937 Rating 3 Puzzles solved 1 Best streak"),
        ("handed-in.txt", "937 Rating 3 Puzzles solved 1 Best streak"),
    ],
)
def test_exported_progress_opens_whole(name, figures):
    page = opened(App, "puzzles=progress")
    page.upload(name, (SAMPLES / name).read_bytes())
    assert figures in words(page) and "damaged" not in page.text


def test_the_uploaded_pack_is_there():
    text = opened(App, "puzzles=packs", SERVED).text
    assert "week1.csv" in text and "单张" in text


@pytest.mark.parametrize("name", ["pack.csv", "pack.xlsx"])
def test_a_saved_pack_loads(name):
    first, second = load_pack(SAMPLES / name)
    assert (first.title, first.note) == ("=单张", "Line one\nline two")
    assert str(second.position) == "379/57J"


def test_one_game_is_over_and_one_goes_on():
    assert "-6" in opened(App, "puzzles=history", SERVED).text
    page = opened(App, "play", SERVED)
    assert page.link == "play=8" and len(page.hand) == 16 and "pair of 2s" in page.text


def test_the_score_sheet_is_among_the_recent_ones_and_opens_whole():
    page = opened(App, "score", SERVED)
    assert f"score={SHEET}" in page.links().values()
    page.go(f"score={SHEET}")
    assert "东 +8 South -4 West -4" in words(page)


def test_a_sites_sheet_opens_with_its_half_entered_round_and_its_redo():
    page = opened(static_site, "score", ON_SITE)
    assert f"score={SITES_SHEET}" in page.links().values()
    page.go(f"score={SITES_SHEET}")
    assert "base 1 × rob 2 = 2" in page.text
    page.act("cancel")
    assert "东 +6 South -6 West 0" in words(page) and "South pays 东 3" in words(page)
    page.act("redo 3")
    assert "东 +4 South -8 West +4" in words(page)


def test_settings_totals_stars_and_drafts_are_kept():
    page = opened(static_site, "play", ON_SITE)
    chosen = {each["data-key"] for each in page.controls() if each.get("aria-pressed") == "true"}
    assert chosen == {"level 2", "rob"} and "true" in [
        each.get("value") for each in page.controls()
    ]
    assert "+6" in page.text and "+12" not in page.text
    page.go("puzzles=history")
    page.act("starred")
    assert page.target("Reopen") == "analyse=357/358"
    page.go("record")
    assert "Hand 1: 333467889TTJQKA2B" in [each.get("value") for each in page.controls()]
    assert "学习记录" in opened(static_site, "puzzles=progress", ON_SITE | {"language": "zh"}).text


def test_bookmarks_a_streak_and_a_lessons_endgame_go_on():
    page = opened(static_site, "learn=straights", ON_SITE)
    assert page.link == "learn=straights,3"
    page.go("learn=shed-low,1")
    assert len(page.hand) == 3
    page.go("puzzles=streak")
    assert "Streak: 1" in page.text and len(page.hand) == 4


def test_homework_is_still_set_and_its_link_still_opens():
    assert "You have done 1 of 3" in opened(static_site, "", ON_SITE).text
    link = (SAMPLES / "homework-link.txt").read_text().strip()
    assert "You have done 0 of 3" in opened(static_site, link).text


def test_the_work_that_a_teacher_was_choosing_is_kept():
    page = opened(static_site, "assign", stored_in(SAMPLES / "setting-work.json"))
    assert {"unset the-goal", "unset 357/358", "unset 377/2"} <= set(page.actions())


def test_a_class_opens_with_its_work_and_marks(data, monkeypatch):
    shutil.copy(SAMPLES / "class.sqlite3", data)
    monkeypatch.setenv("DDZ_TEACHER", "key")
    teacher = opened(App, "teach=key")
    teacher.act("export")
    rows = [each["text"] for each in teacher.commands if each["do"] == "download"][-1].split("\n")
    assert rows[0].endswith("Three singles,单张")
    assert rows[1].startswith("Ace,0,") and "1 wrong try" in rows[1]
    assert rows[2].startswith("大王,1,")


def test_a_classs_browsers_are_still_known(data, monkeypatch):
    folder = SAMPLES / "classroom"
    shutil.copytree(folder, data, dirs_exist_ok=True)
    assert kept_token(data) == (folder / "token").read_text()
    monkeypatch.setenv("DDZ_TEACHER", kept_token(data, "teacher"))
    teacher, pupil, guest = (stored_in(folder / f"{n}.json") for n in ("teacher", "pupil", "guest"))
    assert "1 pupil chose “Trio”." in opened(App, "teach", teacher).text
    assert "One of us chose “Trio”" in opened(App, "teach=projector", teacher).text
    assert "Ace" in opened(App, "class", pupil).text
    assert "join" not in opened(App, "learn", guest).actions()
