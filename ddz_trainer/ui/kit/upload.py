"""A button that takes a text file from the visitor."""

import base64
import binascii
from collections.abc import Callable

from ddz_trainer.storage.files import MAX_UPLOAD_BYTES, decoded, too_large
from ddz_trainer.ui.kit.markup import Node, el, problem


class Upload:
    """`take` gets the file's text and name, and returns a report or raises `ValueError`."""

    def __init__(self, label: str, take: Callable[[str, str], str]) -> None:
        self._label, self._take = label, take
        self._report = self._error = ""

    def _receive(self, value: str) -> None:
        name, _, encoded = value.partition("/")
        name = name[:80]
        self._report = self._error = ""
        try:
            self._report = self._take(decoded(_content(encoded, name), name), name)
        except ValueError as error:
            self._error = str(error)

    def button(self) -> Node:
        field = el("input.unseen", type="file", data_limit=MAX_UPLOAD_BYTES)
        return el(
            "label.button.upload", self._label, field.on("change", self._label, self._receive)
        )

    def outcome(self) -> Node:
        report = self._report and el("p.note", self._report)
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
