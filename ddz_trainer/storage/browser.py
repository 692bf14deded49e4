"""A copy of the app's part of localStorage, which the page keeps in step."""

from collections.abc import Callable

from ddz_trainer.storage.store import Store


class BrowserStore(Store):
    """`send` takes each new record to the page. Without it, records are only kept in memory."""

    def __init__(self, send: Callable[[str, str], object] | None = None) -> None:
        self.records: dict[str, str] = {}
        self._send = send

    def under(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self.records.items() if text and key.startswith(prefix)}

    def write(self, key: str, text: str) -> None:
        if self._send and self.records.get(key, "") != text:
            self._send(key, text)
        self.records[key] = text
