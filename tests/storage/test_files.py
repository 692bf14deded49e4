from itertools import product
from random import Random

import pytest

from ddz_trainer.storage.files import decoded
from ddz_trainer.storage.limits import FileError
from ddz_trainer.training.library import library


def pack_text(title, rows):
    lines = (f"{each.position},{title.format(n)}" for n, each in enumerate(library()[:rows], 1))
    return "\n".join(["position,title", *lines, ""])


TITLES = {
    "gbk": ["第{}题", "练习{}", "残局{}", "例{}", "顺子", "先出小牌", "繁體的題目{}"],
    "cp950": ["第{}題", "題目{}", "幫助你的隊友先走"],
    "cp1252": ["Übung {}", "élan", "Don’t pass", "Niño {}", "Größe zählt", "Wait…"],
}
WIDE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"


@pytest.mark.parametrize("encoding", [*TITLES, *WIDE])
def test_short_titles_are_read_in_packs_of_any_length(encoding, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "UTF-8")
    for title, rows in product(TITLES.get(encoding, ["第{}题", "Zoë", "One"]), (1, 5, 30, 300)):
        assert decoded((text := pack_text(title, rows)).encode(encoding), "pack") == text


def test_where_big5_is_the_systems_encoding_it_settles_a_doubt(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp950")
    for title in "練習{}", "殘局{}", "例{}":
        assert decoded((text := pack_text(title, 5)).encode("cp950"), "pack") == text


def test_a_title_far_down_is_read():
    text = "position,title\n" + "357/358,\n" * 30_000 + "3/4,第一题"
    assert decoded(text.encode("gbk"), "pack") == text


@pytest.mark.parametrize("encoding", ["gbk", *WIDE])
@pytest.mark.parametrize("padding", [b"\x1a", bytes(4), bytes(511)], ids=len)
def test_padding_is_dropped(encoding, padding):
    text = pack_text("第{}题", 4)
    assert decoded(text.encode(encoding) + padding, "pack") == text


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n", "is a picture"),
        (b"\xff\xd8\xff\xe0", "is a picture"),
        (b"GIF89a", "is a picture"),
        (b"BM6\0\0\0", "is a picture"),
        (b"RIFF\0\1\0\0WEBPVP8 ", "is a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "is a picture"),
        (b"%PDF-1.7\n", "type PDF"),
        (b"SQLite format 3\0", "type SQLITE"),
        (b"", "not a text file"),
    ],
)
def test_a_file_that_is_no_text_is_called_what_it_is(start, cause):
    with pytest.raises(FileError, match=cause):
        decoded(start + Random(1).randbytes(2000), "file")


def test_a_pdf_of_plain_characters_is_one_too_but_text_that_starts_like_a_picture_is_text():
    with pytest.raises(FileError, match="type PDF"):
        decoded(b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n", "file")
    assert decoded(b"BMW: 3 4", "file") == "BMW: 3 4"
