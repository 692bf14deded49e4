"""Text files as people really save them."""

import re
from pathlib import Path
from typing import BinaryIO

from ddz_trainer.text import InputError
from ddz_trainer.text.system import refusal

MAX_DISK_BYTES = 20_000_000
MAX_UPLOAD_BYTES = 4_000_000
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 gb18030 big5 cp1252"


class FileError(InputError):
    """A file that cannot be used at all."""


def too_large(name: str, limit: int) -> FileError:
    return FileError("files.too_large", name=name, limit=limit // 1_000_000)


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except OSError as error:
        raise FileError("files.unreadable", name=path, cause=refusal(error)) from None


def read_stream(file: BinaryIO, name: str) -> str:
    data = file.read(MAX_DISK_BYTES + 1)
    if len(data) > MAX_DISK_BYTES:
        raise too_large(name, MAX_DISK_BYTES)
    return decoded(data, name)


def decoded(data: bytes, name: str) -> str:
    """The text of a file, with plain line ends. A workbook's sheet comes as CSV."""
    import chardet  # Here, as a visitor who brings no file has no need of it or of openpyxl.

    if data.startswith(b"PK\x03\x04"):
        from ddz_trainer.storage.workbook import as_csv

        return as_csv(data, name)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise FileError("files.workbook", name=name)
    # Some programs pad a file with NULs, which look binary. UTF-32 needs whole groups of four.
    data = data.rstrip(b"\x1a")
    size = len(data.rstrip(b"\0")) // 4 * 4 + 4
    found = chardet.detect(data, include_encodings=_ENCODINGS.split(), max_bytes=size)
    try:
        text = data.decode(found["encoding"] or "utf-8").rstrip("\0\x1a")
    except UnicodeDecodeError:
        raise FileError("files.not_text", name=name) from None
    if "\0" in text:
        raise FileError("files.not_text", name=name)
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", ""))


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise FileError("files.unwritable", name=path, cause=refusal(error)) from None
