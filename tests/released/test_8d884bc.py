"""Data that users stored with commit 8d884bc."""

import shutil
from pathlib import Path

import pytest

from ddz_trainer.widgets import App
from tests.released.samples import opened, stored_in

SAMPLES = Path(__file__).with_name("8d884bc")
STORED = stored_in(SAMPLES / "browser.json")
SHEET = "dc20d67f29deb6e2a345c881"


@pytest.fixture
def visit(tmp_path, monkeypatch):
    shutil.copy(SAMPLES / "scoresheets.sqlite3", tmp_path)
    monkeypatch.setenv("DDZ_DATA", str(tmp_path))
    return lambda link, stored=STORED: opened(App, link, stored)


def shows_the_progress(page):
    page.go("puzzles=progress")
    assert "1124 Rating 7 Puzzles solved 2 Best streak" in page.text.replace(" (provisional)", "")
    page.go("learn")
    return page.target("6 Straights 1 of ") == "learn=straights"


def test_stored_progress_opens_whole(visit):
    assert shows_the_progress(visit(""))


def test_exported_progress_opens_whole(visit):
    page, data = visit("puzzles=progress", {}), (SAMPLES / "progress.txt").read_bytes()
    page.upload("progress.txt", data)
    assert shows_the_progress(page)


def test_the_uploaded_pack_is_on_the_shelf(visit):
    text = visit("puzzles=packs").text
    assert "week1.csv" in text and "三张单牌" in text


def test_the_puzzle_under_way_goes_on(visit):
    assert len(visit("puzzles=ladder%2C60").hand) == 5


def test_the_game_under_way_goes_on(visit):
    page = visit("play")
    assert len(page.hand) == 19 and "base 3" in page.text
    assert page.commands[-1]["link"] == "play=7"


def test_the_score_sheet_is_among_the_recent_ones_and_opens_whole(visit):
    page = visit("score")
    assert any(node[1].get("href") == f"#score={SHEET}" for node in page.nodes())
    page.go(f"score={SHEET}")
    assert "东 +11 South -1 West -10" in " ".join(page.text.split())
