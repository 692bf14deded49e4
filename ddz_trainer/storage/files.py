"""Text files and tables as people really save them."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ddz_trainer.text import InputError

MAX_DISK_BYTES = 20_000_000
MAX_UPLOAD_BYTES = 4_000_000
_HEADER_WITHIN_LINES = 50
_END = "\x03"

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


class FileError(InputError):
    """A file that cannot be used at all."""


class CsvRow(NamedTuple):
    number: int
    """The line of the file on which it starts."""
    cells: dict[str, str]
    extra: list[str]
    """Cells beyond the last column of the header."""


def too_large(name: str, limit: int) -> FileError:
    return FileError("files.too_large", name=name, limit=limit // 1_000_000)


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except OSError as error:
        raise FileError("files.unreadable", name=path, cause=error.strerror) from None


def read_stream(file: BinaryIO, name: str) -> str:
    data = file.read(MAX_DISK_BYTES + 1)
    if len(data) > MAX_DISK_BYTES:
        raise too_large(name, MAX_DISK_BYTES)
    return decoded(data, name)


def decoded(data: bytes, name: str) -> str:
    """The text of a file, with plain line ends."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise FileError("files.workbook", name=name)
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise FileError("files.not_text", name=name) from None
    text = text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise FileError("files.not_text", name=name)
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", ""))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 5:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    if _decodes(data, "utf-8"):
        return "utf-8"
    # Chinese puts bytes above 127 in runs; accented Latin letters mostly stand alone.
    runs = re.findall(rb"[\x80-\xff]+", data)
    is_chinese = sum(len(run) for run in runs if len(run) > 1) > sum(len(run) == 1 for run in runs)
    return "gb18030" if is_chinese and _decodes(data, "gb18030") else "cp1252"


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def find_table(text: str, key_column: str, name: str) -> Iterator[CsvRow] | None:
    """The rows under the first line that has the key column, or None if there is no such line."""
    lines = text.split("\n")
    for place, line in enumerate(lines[:_HEADER_WITHIN_LINES]):
        for delimiter in sorted(",;\t|", key=lambda mark: -line.count(mark)):
            header = [cell.strip().strip("\"'").strip().lower() for cell in line.split(delimiter)]
            if key_column not in header:
                continue
            if twice := next((cell for cell in header if cell and header.count(cell) > 1), None):
                raise FileError("files.column_twice", name=name, column=twice)
            return _rows("\n".join(lines[place + 1 :]), place + 1, header, delimiter, name)
    return None


def _rows(
    text: str, skipped: int, header: list[str], delimiter: str, name: str
) -> Iterator[CsvRow]:
    # With one column there is nothing to split, and a comma may be part of the cell.
    # A quote that is never closed swallows the rest of the file, and with it this last line.
    source = io.StringIO(f"{text}\n{_END}")
    reader = csv.reader(
        source, delimiter=delimiter if header[1:] else "\x1f", skipinitialspace=True
    )
    number = skipped + 1
    with suppress(csv.Error):
        for row in reader:
            if row == [_END]:
                return
            if row and row[-1].endswith(_END):
                break
            cells = [cell.strip() for cell in row]
            if any(cells) and [cell.lower() for cell in cells] != header:
                extra = [cell for cell in cells[len(header) :] if cell]
                yield CsvRow(number, dict(zip(header, cells, strict=False)), extra)
            number = skipped + reader.line_num + 1
    raise FileError("files.open_quote", name=name, line=number)


def position_lines(text: str, name: str) -> Iterator[tuple[int, str]]:
    """The numbered positions of a file: its `position` column if it has one, else its lines."""
    if (rows := find_table(text, "position", name)) is not None:
        lines = ((row.number, row.cells.get("position", "")) for row in rows)
    else:
        lines = ((number, line) for number, line in enumerate(text.split("\n"), start=1))
    for number, line in lines:
        line = line.strip().strip(",;").strip().strip('"')
        if line and not line.startswith("#"):
            yield number, line
