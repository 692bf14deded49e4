"""A teacher's packs: those given to the server, and the one uploaded in the page."""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ddz_trainer.solver import Solver
from ddz_trainer.storage.store import Store
from ddz_trainer.text import InputError, Message
from ddz_trainer.training.packs import Pack, check_row, load_pack, read_pack

# Version 1 had no limits on titles and notes, and what it kept must still open whole.
_KEY, _FIRST_KEY = "pack.2", "pack.1"
_MOST_KEPT_CHARACTERS = 300_000
_MOST_ROWS = 5_000
_SECONDS_PER_ROW, _SECONDS_PER_SLICE = 2.0, 0.3


class Shelf:
    """The latest upload is kept in the store, if that leaves room for progress."""

    def __init__(self, store: Store, solver: Solver, paths: Sequence[Path]) -> None:
        self._store, self._solver = store, solver
        self._given = [load_pack(path) for path in paths]
        self.uploaded: Pack | None = None
        self.unchecked: list[int] = []

    @property
    def packs(self) -> list[Pack]:
        latest = self._store.read(_KEY)
        name, _, text = (latest or self._store.read(_FIRST_KEY)).partition("\n")
        if self.uploaded is None and text:
            with suppress(InputError):
                self._load(text, name, has_limits=bool(latest))
        return self._given if self.uploaded is None else [*self._given, self.uploaded]

    def _load(self, text: str, name: str, has_limits: bool = True) -> None:
        self.uploaded = read_pack(text, name, _MOST_ROWS, has_limits)
        self.unchecked = list(self.uploaded.puzzles)[::-1]
        self.check_some()

    def take(self, text: str, name: str) -> Message:
        name = " ".join(name.split())
        self._load(text, name)
        is_kept = len(text) <= _MOST_KEPT_CHARACTERS
        self._keep(f"{name}\n{text}" if is_kept else "")
        return Message("packs.kept" if is_kept else "packs.not_kept", name=name)

    def check_some(self) -> None:
        deadline = time.monotonic() + _SECONDS_PER_SLICE
        while self.uploaded is not None and self.unchecked and time.monotonic() < deadline:
            check_row(self.uploaded, self.unchecked.pop(), self._solver, _SECONDS_PER_ROW)

    def remove(self) -> None:
        self.uploaded, self.unchecked = None, []
        self._keep("")

    def _keep(self, record: str) -> None:
        self._store.write(_FIRST_KEY, "")
        self._store.write(_KEY, record)
