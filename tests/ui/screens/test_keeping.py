"""Backups, shared links, and a sheet that is only being watched."""

import base64

import pytest

from ddz_trainer.scoresheet.book import SheetBook
from ddz_trainer.storage.database import Database
from ddz_trainer.training import log
from ddz_trainer.training.library import library
from ddz_trainer.training.log import PuzzleEvent, Result
from ddz_trainer.widgets import App
from tests.scoresheet.test_book import WIN
from tests.ui.driver import Driver


def attempts(count):
    puzzles = library()
    return log.written(
        PuzzleEvent.of(puzzles[n * 7 % len(puzzles)], Result.WON, "train", 1_700_000_000 + 50 * n)
        for n in range(count)
    )


def text_in_box(page):
    return next(each["value"] for _, each, _ in page.nodes() if "readonly" in each)


def test_60000_attempts_are_imported_and_fit_in_a_browsers_storage():
    page, data = Driver(App(), "puzzles=progress"), attempts(60_000).encode()
    for offset in range(0, len(data), 500_000):
        piece = base64.b64encode(data[offset : offset + 500_000]).decode()
        page.tap("upload", f"progress.txt/{len(data)}/{offset}/{piece}")
    assert "Imported 60000 new records" in page.text
    assert len(data) > 4_000_000 > sum(map(len, page.stored.values()))


def test_progress_can_be_moved_as_text():
    first = Driver(App(), "puzzles=progress", {"progress.a": attempts(3)})
    first.act("text")
    second = Driver(App(), "puzzles=progress")
    second.act("paste", text_in_box(first))
    second.act("take")
    assert "Imported 3 new records" in second.text


@pytest.mark.parametrize(("is_safari", "count"), [(True, 1), (False, 150)])
def test_a_backup_is_asked_for_until_one_is_made(is_safari, count):
    def home(count):
        return Driver(App(), "", {"progress.a": attempts(count)}, isForgetful=is_safari)

    assert "Export a backup" not in home(count - 1).text
    page = home(count)
    assert "Export a backup" in page.text and ("Safari" in page.text) == is_safari
    page.go(page.target("Export a backup"))
    page.act("export")
    page.go("")
    assert "Export a backup" not in page.text


def test_a_link_that_could_not_be_copied_is_shown_with_the_token(monkeypatch):
    monkeypatch.setenv("DDZ_TOKEN", "secret")
    page = Driver(App(), "analyse=3/4", address="http://class/")
    page.act("copy", "false")
    assert text_in_box(page) == "http://class/?token=secret#analyse=3/4"
    assert "Link copied" not in page.text
    page.act("copy", "true")
    assert "Link copied" in page.text


def test_a_watched_sheet_is_drawn_again_only_when_it_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("DDZ_DATA", str(tmp_path))
    book = SheetBook(Database(tmp_path))
    sheet = book.create("abc")
    page = Driver(App(), f"score={sheet}")
    tree = page.page.tree
    page.fire("look")
    assert page.page.tree is tree
    book.save(sheet, book.lock(sheet), WIN)
    page.fire("look")
    assert "+2" in page.text


@pytest.mark.parametrize(
    ("kept", "message"),
    [
        ("ddz-trainer progress 1\npuz", "is damaged"),
        ("ddz-trainer progress 9\nnew", "a newer version"),
    ],
)
def test_training_goes_on_beside_a_log_that_cannot_be_read_and_leaves_it_alone(kept, message):
    page = Driver(App(), "puzzle=377/2", {"progress.x": kept})
    page.play("77")
    assert message in page.text
    page.go("puzzles=progress")
    assert "1 Puzzles solved" in page.text and "progress.x" not in page.stored


def test_a_browser_in_traditional_chinese_has_its_short_big5_titles_read():
    page = Driver(App(), "puzzles=packs", languages=["zh-TW", "en"])
    page.upload("a.csv", "position,title\n357/358,中間".encode("big5"))
    assert "中間" in page.text
