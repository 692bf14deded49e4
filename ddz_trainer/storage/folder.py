"""Records as files in a folder, which only their owner can read."""

from pathlib import Path
from urllib.parse import quote, unquote

from ddz_trainer.storage.store import Store, StoreError
from ddz_trainer.text.system import refusal


class FolderStore(Store):
    def __init__(self, folder: Path) -> None:
        self._folder, self.name = folder, str(folder)

    def under(self, prefix: str) -> dict[str, str]:
        keys = (unquote(path.name) for path in self._folder.glob(f"{quote(prefix, safe='')}*"))
        return {key: text for key in keys if (text := self.read(key))}

    def read(self, key: str) -> str:
        path = self._folder / quote(key, safe="")
        try:
            return path.read_text(encoding="utf-8") if path.exists() else ""
        except (OSError, UnicodeError) as error:
            raise StoreError("files.unreadable", name=path, cause=error) from error

    def write(self, key: str, text: str) -> None:
        path = self._folder / quote(key, safe="")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            raise StoreError("files.unwritable", name=path, cause=refusal(error)) from error
