"""What `Pack.save` and the miner write loads again, and replaces nothing of another kind."""

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ddz_trainer.storage.limits import FileError
from ddz_trainer.storage.tables import COLUMNS
from ddz_trainer.training.mining.mine import MinedPack
from ddz_trainer.training.packs import Pack, load_pack
from ddz_trainer.training.puzzle import Puzzle

NAMES = "a.csv", "a.xlsx", "a.tsv"
TEXTS = st.lists(st.sampled_from([*"'\"=,;\t\r\n #7题\u2028", "007", "3/4", "position"])).map(
    "".join
)


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=25)
@given(texts=st.tuples(TEXTS, TEXTS, TEXTS))
def test_any_text_comes_back(tmp_path_factory, name, texts):
    pack = Pack.of([Puzzle("3/4", 900, (), *texts), "3/4/5", "3344/5 ban=pair,trio"])
    loaded = load_pack(pack.save(tmp_path_factory.getbasetemp() / name))
    assert (list(loaded), loaded.problems) == (list(pack), [])


def test_a_position_that_looks_like_a_date_stays_text_in_a_spreadsheet(tmp_path):
    lines = Pack.of(["3/4/5", "357/358"]).save(tmp_path / "a.csv").read_text("utf-8").split()
    assert lines[1:] == [",'3/4/5,,,,", ",357/358,,,,"]


@pytest.mark.parametrize("name", NAMES[:2])
@pytest.mark.parametrize(
    ("details", "cause"),
    [
        ({"title": "x" * 201}, "row 3.*The title has 201 characters"),
        ({"note": "a\0b"}, r"row 3: The note has the character U\+0000"),
        ({"id": "\ud800"}, r"row 3: The id has the character U\+D800"),
        ({"rating": 7}, "row 3.*The rating “7”"),
        ({"themes": ["luck"]}, "row 3.*“luck” is not a theme"),
    ],
)
def test_what_would_not_load_is_refused_and_the_old_file_stays(tmp_path, name, details, cause):
    before = Pack.of(["357/358"]).save(path := tmp_path / name).read_bytes()
    with pytest.raises(FileError, match=f"not saved.*{cause}"):
        Pack.of(["5/6", Puzzle("3/4", **details)]).save(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("write", [Pack.of(["3/4"]).save, MinedPack])
def test_no_file_of_another_kind_is_replaced_or_imitated(tmp_path, write):
    (tmp_path / "a.csv").write_text("name,mark\nTom,7\n")
    book = openpyxl.Workbook()
    book.active.append(["name", "mark"])
    book.save(tmp_path / "a.xlsx")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for name, cause in [("a.csv", "left alone"), ("a.xlsx", "left alone"), ("a.xls", "End the")]:
        with pytest.raises(FileError, match=cause):
            write(tmp_path / name)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("name", NAMES)
def test_the_miner_starts_and_adds_to_a_pack_in_the_format_of_its_name(tmp_path, name):
    puzzles, path = [Puzzle("3/4", 900, id="12e345"), Puzzle("5/6", id="001234")], tmp_path / name
    assert MinedPack(path).puzzles == []
    for known, puzzle in enumerate(puzzles):
        pack = MinedPack(path)
        assert pack.puzzles == puzzles[:known]
        pack.add(puzzle)
    assert list(load_pack(path)) == puzzles
    assert path.read_bytes().startswith(b"PK") == name.endswith(".xlsx")


def test_the_miner_leaves_a_workbook_whose_formulas_would_lose_their_values(tmp_path):
    book = openpyxl.Workbook()
    for row in COLUMNS, ["a", "3/4", "=900+1"]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(FileError, match="left alone"):
        MinedPack(tmp_path / "a.xlsx")
