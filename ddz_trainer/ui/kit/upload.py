"""A button that takes a file from the visitor."""

import base64
from collections.abc import Callable

from ddz_trainer.storage.files import decoded
from ddz_trainer.storage.limits import too_large
from ddz_trainer.text import InputError
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Node, el, problem


class Upload:
    """`take` gets the file's text and name, and returns a report or raises `InputError`."""

    def __init__(self, take: Callable[[str, str], object], most_bytes: int) -> None:
        self._take, self._most_bytes, self._data = take, most_bytes, bytearray()
        self._report: object = None
        self._error: InputError | None = None

    def _receive(self, piece: str) -> None:
        """A file comes in pieces, each `NAME/SIZE/OFFSET/BASE64`, to fit the host's messages."""
        try:
            name, size, offset, encoded = piece.split("/", 3)
            self._data[int(offset) :] = base64.b64decode(encoded)
            whole = int(size)
        except ValueError:
            return
        if len(self._data) >= whole or whole > self._most_bytes:
            data, self._data, name = bytes(self._data), bytearray(), name[:80]
            self.run(lambda: self._take(self._text_of(data, whole, name), name))

    def _text_of(self, data: bytes, size: int, name: str) -> str:
        if max(size, len(data)) > self._most_bytes:
            raise too_large(name, self._most_bytes)
        return decoded(data, name)

    def run(self, take: Callable[[], object]) -> None:
        """Show how this goes, as the outcome."""
        self._report = self._error = None
        try:
            self._report = take()
        except InputError as error:
            self._error = error

    def button(self, label: str, style: str = "") -> Node:
        field = el("input.unseen", type="file", data_limit=self._most_bytes)
        field.on("change", "upload", self._receive)
        return el(f"label.button.upload.{style}", icon("upload"), label, field)

    def outcome(self) -> Node:
        words = "" if self._report is None else str(self._report)
        report = words and el("p.note", words, data_key=words, data_reveal=True)
        return el("div", report, problem(self._error), aria_live="polite")
