import pytest

from ddz_trainer import Position
from ddz_trainer.storage.files import decoded
from ddz_trainer.storage.limits import MAX_DISK_BYTES, FileError
from ddz_trainer.training.packs import load_pack, read_pack, write_pack
from ddz_trainer.training.puzzle import Puzzle

CLEAN = """position,title,rating,themes
357/358,中间的牌,1200,lead-middle
"3344/5 ban=pair,trio","Say ""no""; twice",,
"""
PUZZLES = [
    Puzzle(Position.parse("357/358"), 1200, ("lead-middle",), title="中间的牌"),
    Puzzle(Position.parse("3344/5 ban=pair,trio"), title='Say "no"; twice'),
]
SEMICOLONS = """Position ; Title ; RATING ; Themes
357/358;中间的牌;1.200,00;Lead-Middle
3344/5 ban=pair,trio;"Say ""no""; twice";;
"""
SAVED = {
    "plain": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "gbk": CLEAN.encode("gbk"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-be"),
    "semicolons": SEMICOLONS.encode(),
    "tabs": SEMICOLONS.replace(";", "\t").replace("\t twice", "; twice").encode(),
    "title and blank rows": f"My position list,,,\n\n{CLEAN},,,\n\n".encode(),
    "separator line": f"sep=;\n{SEMICOLONS}".encode(),
    "no last line end": CLEAN.rstrip().encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_pack_reads_the_same_however_it_was_saved(way):
    pack = read_pack(decoded(SAVED[way], "pack"), "pack")
    assert (list(pack.puzzles.values()), pack.problems) == (PUZZLES, [])


def test_western_accents_are_not_taken_for_chinese():
    assert decoded("position,title\n3/4,élan".encode("cp1252"), "pack").endswith("élan")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("3/4/2005,,", "turned into a date"),
        ("3/4,hard,", "rating “hard”"),
        ("3/4,,luck", "“luck” is not a theme"),
        (",1200,", "position is missing"),
        ("3/4 ban=pair,trio,900,block", "more cells than columns"),
        ("753/358,,", "already in row 2"),
        ('"3/4,,', "never closed"),
    ],
)
def test_a_bad_row_is_reported_and_good_rows_still_load(row, cause):
    pack = read_pack(f"position,rating,themes\n357/358,,\n{row}\n", "pack")
    [problem] = pack.problems
    assert list(pack.puzzles) == [2]
    assert str(problem.error).startswith("pack, row 3") and cause in str(problem.error)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no header"),
        (b"position\n", "no puzzles"),
        (b"position,Position\n3/4,5/6", "two columns"),
        (b"PK\x03\x04", "Save the sheet as CSV"),
        (b"\x89PNG\r\n\x1a\n\x00\x81\x8d" + b"x" * 40, "is a picture"),
        (b"x" * (MAX_DISK_BYTES + 1), "limit of 20 MB"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_pack_is_refused(tmp_path, data, cause):
    (tmp_path / "pack.csv").write_bytes(data)
    with pytest.raises(FileError, match=cause):
        load_pack(tmp_path / "pack.csv")


def test_a_written_pack_reads_back(tmp_path):
    write_pack(tmp_path / "pack.csv", PUZZLES)
    assert list(load_pack(tmp_path / "pack.csv").puzzles.values()) == PUZZLES


@pytest.mark.parametrize("typed", ["1200", "1,200", "1 200", "1200.0", "1.200E+03", "1,2e3"])
def test_a_rating_is_read_as_spreadsheets_write_it(typed):
    assert read_pack(f"position;rating\n3/4;{typed}", "pack").puzzles[2].rating == 1200
