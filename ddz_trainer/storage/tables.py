"""Tables and lists as people and spreadsheets really save them."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ddz_trainer.storage.files import FileError

_HEADER_WITHIN_LINES = 50
_END = "\x03"


class CsvRow(NamedTuple):
    number: int
    """The line of the file on which it starts."""
    cells: dict[str, str]
    extra: list[str]
    """Cells beyond the last column of the header."""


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
