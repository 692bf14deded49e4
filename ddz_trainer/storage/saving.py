"""Tables written for a spreadsheet, in which text must stay text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ddz_trainer.storage.files import FileError
from ddz_trainer.text.system import refusal

Rows = Iterable[Sequence[object]]
_FORMULA = re.compile(r"'*[=+\-@]")


def guarded(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell.lstrip()) else cell


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def as_table_text(rows: Rows) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(guarded, row) for row in rows)
    return out.getvalue()


def save_table(path: Path, rows: Rows) -> None:
    """A CSV file gets the mark by which Excel knows UTF-8."""
    try:
        if path.suffix.lower() == ".xlsx":
            from ddz_trainer.storage.workbook import save_workbook

            save_workbook(path, rows)
        else:
            path.write_text(as_table_text(rows), "utf-8-sig", newline="")
    except OSError as error:
        raise FileError("files.unwritable", name=path, cause=refusal(error)) from None
