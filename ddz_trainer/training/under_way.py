"""The puzzles that are under way. Each has a record of its own, so that tabs do not collide."""

import json
import time
from contextlib import suppress
from typing import NamedTuple

from ddz_trainer.rules import Play
from ddz_trainer.rules.questions import Posed, read_posed
from ddz_trainer.solver import Solver
from ddz_trainer.storage.records import read_record
from ddz_trainer.storage.store import Store
from ddz_trainer.training.journal import Journal

# The version is in the key, so that a later format is left alone.
_PREFIX = "puzzle.2."


class UnderWay(NamedTuple):
    position: Posed
    plays: list[Play]
    mode: str
    since: int
    """What the log has of this puzzle from this time on belongs to this attempt."""
    touched: float = 0.0


class _Stored(NamedTuple):
    position: str
    plays: str
    mode: str
    since: int
    touched: float


def _read(text: str) -> UnderWay | None:
    with suppress(ValueError):
        if kept := read_record(_Stored, text):
            line = [Play.parse(play) for play in kept.plays.split()]
            return UnderWay(read_posed(kept.position), line, *kept[2:])
    return None


def in_every_place(store: Store) -> list[tuple[str, UnderWay]]:
    """Each with its place."""
    found = ((key, _read(text)) for key, text in store.under(_PREFIX).items())
    return [(key.removeprefix(_PREFIX).partition(" ")[0], each) for key, each in found if each]


class PuzzlesUnderWay(NamedTuple):
    """Where puzzles are worked. `place` names the way of training that resumes them."""

    journal: Journal
    solver: Solver
    place: str

    def all(self) -> list[UnderWay]:
        """The latest first."""
        texts = self.journal.store.under(f"{_PREFIX}{self.place} ").values()
        found = filter(None, map(_read, texts))
        return sorted(found, key=lambda each: -each.touched)

    def keep(self, state: UnderWay) -> None:
        plays = " ".join(map(str, state.plays))
        text = json.dumps(_Stored(str(state.position), plays, state.mode, state.since, time.time()))
        self.journal.store.write(self._key(state.position), text)

    def clear(self, position: Posed) -> None:
        self.journal.store.write(self._key(position), "")

    def _key(self, position: Posed) -> str:
        return f"{_PREFIX}{self.place} {position}"
