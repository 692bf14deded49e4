"""Voilà's scripts, compressed once and not again for each phone in the class."""

import gzip
from functools import lru_cache
from pathlib import Path
from typing import Any

from tornado.web import StaticFileHandler


@lru_cache(maxsize=128)
def _packed(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), compresslevel=6)


class _PackedOnce(StaticFileHandler):
    @property
    def _is_packed(self) -> bool:
        headers = self.request.headers
        is_whole = "gzip" in headers.get("Accept-Encoding", "") and "Range" not in headers
        return is_whole and str(self.absolute_path).endswith(".js")

    def get_content_size(self) -> int:
        if not self._is_packed:
            return super().get_content_size()
        self.set_header("Content-Encoding", "gzip")
        return len(_packed(self.absolute_path))

    def write(self, chunk: Any) -> None:
        """Tornado hands the file over in pieces. The whole goes out in place of the first."""
        if "Content-Encoding" not in self._headers:
            super().write(chunk)
        elif not self._headers_written:
            super().write(_packed(self.absolute_path))


def packed_once(handler: type[StaticFileHandler]) -> type[StaticFileHandler]:
    return type(handler.__name__, (_PackedOnce, handler), {})
