"""An .xlsx workbook, read as the CSV that a spreadsheet would save of it, or written."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from ddz_trainer.storage.files import MAX_DISK_BYTES, FileError
from ddz_trainer.storage.tables import MOST_COLUMNS, find_table


def as_csv(data: bytes, name: str) -> str:
    """The first sheet with a column of positions, or else the first sheet."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_DISK_BYTES:
                raise FileError("files.too_large_inside", name=name, limit=MAX_DISK_BYTES // 10**6)
        with warnings.catch_warnings(action="ignore"):  # Of styles, which play no part.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            with closing(book):
                sheets = [_text_of(sheet) for sheet in book.worksheets]
        return next((each for each in sheets if find_table(each, name)), sheets[0])
    except FileError:
        raise
    except Exception:  # openpyxl has no one error for a file that it cannot read.
        raise FileError("files.workbook", name=name) from None


def _text_of(sheet: Any) -> str:
    sheet.reset_dimensions()  # Some programs record them wrongly.
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    for cells in sheet.iter_rows(values_only=True):
        used = max((place for place, cell in enumerate(cells, 1) if cell is not None), default=0)
        writer.writerow(cells[: min(used, MOST_COLUMNS + 1)])
    return out.getvalue()


def save_workbook(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """All but whole numbers are text, so that 3/4 is no date and =1 no formula."""
    book = openpyxl.Workbook()
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            cell = book.worksheets[0].cell(number, column)
            if isinstance(value, int):
                cell.value = value
            else:
                cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", str(value))
                cell.data_type, cell.number_format = "s", "@"
    book.save(path)
