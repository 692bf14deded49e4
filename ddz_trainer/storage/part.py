"""A part of a store, which acts as a whole one."""

from ddz_trainer.storage.store import Store


class StorePart(Store):
    def __init__(self, whole: Store, prefix: str) -> None:
        self._whole, self._prefix, self.name = whole, prefix, prefix

    def under(self, prefix: str) -> dict[str, str]:
        records = self._whole.under(self._prefix + prefix)
        return {key.removeprefix(self._prefix): text for key, text in records.items()}

    def write(self, key: str, text: str) -> None:
        self._whole.write(self._prefix + key, text)
