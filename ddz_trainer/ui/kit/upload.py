"""A button that takes a text file from the visitor."""

import base64
import binascii
from collections.abc import Callable

from ddz_trainer.storage.files import MAX_UPLOAD_BYTES, decoded, too_large
from ddz_trainer.text import InputError
from ddz_trainer.ui.kit.markup import Node, el, problem


class Upload:
    """`take` gets the file's text and name, and returns a report or raises `InputError`."""

    def __init__(self, take: Callable[[str, str], object]) -> None:
        self._take = take
        self._report: object = None
        self._error: InputError | None = None

    def _receive(self, value: str) -> None:
        name, _, encoded = value.partition("/")
        name = name[:80]
        self._report = self._error = None
        try:
            self._report = self._take(decoded(_content(encoded, name), name), name)
        except InputError as error:
            self._error = error

    def button(self, label: str) -> Node:
        field = el("input.unseen", type="file", data_limit=MAX_UPLOAD_BYTES)
        return el("label.button.upload", label, field.on("change", "upload", self._receive))

    def outcome(self) -> Node:
        report = self._report is not None and el("p.note", str(self._report))
        return el("div", report, problem(self._error), aria_live="polite")


def _content(encoded: str, name: str) -> bytes:
    try:
        data = base64.b64decode(encoded, validate=True)
    except binascii.Error:
        # The page sends no content for a file that is over the limit.
        raise too_large(name, MAX_UPLOAD_BYTES) from None
    if len(data) > MAX_UPLOAD_BYTES:
        raise too_large(name, MAX_UPLOAD_BYTES)
    return data
