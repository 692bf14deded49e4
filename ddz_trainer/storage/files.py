"""Text files as people really save them."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

from ddz_trainer.text import InputError

MAX_DISK_BYTES = 20_000_000
MAX_UPLOAD_BYTES = 4_000_000

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


class FileError(InputError):
    """A file that cannot be used at all."""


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
