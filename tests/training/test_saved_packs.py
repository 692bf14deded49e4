"""Packs and lists as spreadsheets really save them, and their limits."""

import io
import json
import re
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from ddz_trainer import Solver, load_pack
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.storage.files import decoded
from ddz_trainer.storage.limits import FileError
from ddz_trainer.text import InputError
from ddz_trainer.training.library import library
from ddz_trainer.training.lists import positions_in
from ddz_trainer.training.packs import read_pack
from ddz_trainer.training.uploads import PackList

SAVED = Path(__file__).with_name("saved")
READINGS = json.loads((SAVED / "readings.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", READINGS)
def test_each_file_reads_as_stated(name):
    pack, bad = load_pack(str(SAVED / name)), READINGS[name].get("bad rows", {})
    assert [[str(each.position), each.title] for each in pack] == READINGS[name]["puzzles"]
    assert [str(problem.row) for problem in pack.problems] == list(bad)
    for problem, cause in zip(pack.problems, bad.values(), strict=True):
        assert f"row {problem.row} (“" in str(problem)
        assert ("into a date" in str(problem)) == ("date" in cause)


@pytest.mark.parametrize(("name", "title"), [("gbk", "第{}题"), ("big5", "第{}題")])
def test_short_chinese_titles_under_english_headers(name, title):
    titles = [each.title for each in load_pack(SAVED / f"short-{name}.csv")]
    assert titles == [title.format(number) for number in range(1, 31)]


def test_with_no_path_it_is_the_library():
    assert tuple(load_pack()) == library()


def test_a_link_keeps_its_line_when_a_cell_above_has_line_breaks():
    assert list(load_pack(SAVED / "break-in-cell.csv").puzzles) == [2, 6]


DATES = "3/4/2005 2005/3/4 03/04 3/4/05 03/04/45 4-Mar Mar-45 04.03.2005 3月4日"


@pytest.mark.parametrize("cell", [*DATES.split(), "3/4/2005 0:00", "2005-03-04 00:00:00"])
def test_a_date_is_never_loaded_as_a_deal(cell):
    [problem] = read_pack(f"position\n{cell}", "pack").problems
    assert "into a date" in str(problem)


def test_deals_that_only_look_a_little_like_dates_are_loaded():
    assert len(read_pack("position\n5/6/48\n10/3\n30/40\n3-4-5/6-7\nA/J", "pack")) == 5


def test_a_workbook_may_have_a_cover_sheet_gaps_and_numbers():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Week 1"])
    sheet = book.create_sheet()
    for row in [[], [None, "Position", "Rating"], [None, "357/358", 900], [], [None, date.today()]]:
        sheet.append(row)
    book.save(data)
    pack = read_pack(decoded(data.getvalue(), "pack"), "pack")
    assert [each.rating for each in pack] == [900] and pack.problems[0].row == 5


def workbook(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for state, *rows in sheets:
        (sheet := book.create_sheet()).sheet_state = state
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_never_loaded(state):
    hidden, shown = (state, ["position"], ["3/4"]), ("visible", ["position"], ["5/6"])
    [puzzle] = read_pack(decoded(workbook(hidden, shown), "pack"), "pack")
    assert str(puzzle.position) == "5/6"
    with pytest.raises(FileError, match="only the hidden sheet “Sheet1”"):
        decoded(workbook(hidden), "pack")


def test_a_formula_with_no_value_is_reported_unless_its_column_is_ignored():
    rows = ["position", "title", "sum"], ['="3/4"'], ["5/6", "=A3"], ["7/8", "Good", "=1+1"]
    text = decoded(workbook(("visible", *rows)), "pack")
    pack = read_pack(text, "pack")
    assert [each.title for each in pack] == ["Good"] and len(pack.problems) == 2
    assert "row 2" in str(pack.problems[0]) and "The position is a formula" in str(pack.problems[0])
    assert "row 3" in str(pack.problems[1]) and "The title is a formula" in str(pack.problems[1])
    assert "is a formula" in str(next(positions_in(text, "pack")))


def test_a_formula_is_read_by_its_value_even_if_that_is_empty_or_an_error():
    data, typed = io.BytesIO(), workbook(("visible", ["position"], ["=B2"], ["=B3"], ["=B4"]))
    values = {2: ("str", "3/4"), 3: ("str", ""), 4: ("e", "#REF!")}
    with zipfile.ZipFile(io.BytesIO(typed)) as old, zipfile.ZipFile(data, "w") as new:
        for name in old.namelist():
            xml = old.read(name).decode()
            for row, (kind, value) in values.items():
                cell = f'<c r="A{row}" t="{kind}"><f>B{row}</f><v>{value}</v></c>'
                xml = re.sub(f'<c r="A{row}">.*?</c>', cell, xml)
            new.writestr(name, xml)
    pack = read_pack(decoded(data.getvalue(), "pack"), "pack")
    assert list(pack.puzzles) == [2] and [each.row for each in pack.problems] == [4]


@pytest.mark.parametrize(
    ("size", "cause"), [(9, "not a kind of workbook"), (21 * 10**6, "unpacks")]
)
def test_an_archive_that_is_no_workbook_or_is_too_large_inside_is_refused(size, cause):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a", bytes(size))
    with pytest.raises(FileError, match=cause):
        decoded(data.getvalue(), "pack")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"3/45,{'x' * 201},", "The title has 201 characters, and the limit is 200"),
        (f"3/45,,{'x' * 2001}", "The note has 2,001 characters"),
        (f"3/45,,{'x' * 200_000}", "row 3: a cell has more than"),
        (f'3/45,,"{"x" * 200_000}', "row 3: a quotation mark"),
        (f"3/{'x!' * 400},,", "is not a card"),
    ],
    ids=range(5),
)
def test_a_long_cell_is_named_for_what_it_is_and_quoted_briefly(row, cause):
    pack = read_pack(f"position,title,note\n357/358,,\n{row}", "pack")
    [problem] = pack.problems
    assert len(pack) == 1 and cause in str(problem) and len(str(problem)) < 250


def test_too_many_columns_are_refused_but_empty_ones_do_not_count():
    assert len(read_pack(f"position{',' * 300}\n357/358", "pack")) == 1
    with pytest.raises(FileError, match="more than 100 columns"):
        read_pack(f"position{',x' * 100}\n357/358", "pack")


def test_the_upload_limit_counts_rows_and_not_line_ends():
    pack_list = PackList(BrowserStore(), Solver(), [])
    pack_list.take("position,title\n" + "357/358,\n" * 5000 + ",\n\n" * 5000, "pack")
    assert len(pack_list.all[0]) == 1
    with pytest.raises(InputError, match="5,000 rows"):
        pack_list.take("position\n" + "357/358\n" * 5001, "pack")


def test_a_list_may_hold_positions_that_take_several_lines():
    text = "3 | 4\n5 vs 6\n\n地主：77\n农民：88\n禁手：炸弹\n\n9/T\nJJ\n"
    *good, bad = map(str, positions_in(text, "list"))
    assert good == ["3/4", "5/6", "77/88 ban=bomb", "9/T"] and bad.startswith("list, line 9:")
