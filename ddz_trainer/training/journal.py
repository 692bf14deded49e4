"""The progress log, as it is kept in a store."""

import secrets
import time
from collections.abc import Sequence

from ddz_trainer.storage.store import Store
from ddz_trainer.text import Message, keys_for
from ddz_trainer.training import log
from ddz_trainer.training.log import Event, ExerciseEvent, PuzzleEvent, Result
from ddz_trainer.training.packs import Puzzle
from ddz_trainer.training.progress import Progress

_PREFIX = "progress."
_EVENTS_PER_KEY = 200
_FAULTS = keys_for("progress.fault.{}", ("damaged", "newer", "full", "blocked"))


class Journal:
    """Writes only under keys of its own making.

    So two tabs cannot race, and what is damaged or too new to read is never overwritten.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._progress = Progress()
        self._read: dict[str, str] = {}
        self._faults: set[str] = set()
        self._own_key = ""
        self._own: list[Event] = []

    @property
    def progress(self) -> Progress:
        """Takes in anything new in storage, such as another tab's attempts."""
        fresh: list[Event] = []
        for key, text in self.store.under(_PREFIX).items():
            if self._read.get(key) != text:
                self._read[key] = text
                fresh += self._events_in(text)
        if fresh and (news := set(fresh).difference(self._progress.events)):
            self._progress = Progress([*self._progress.events, *news])
        return self._progress

    def _events_in(self, text: str) -> list[Event]:
        try:
            events, damaged = log.read(text)
        except log.LogError as error:
            self._faults.add("newer" if isinstance(error, log.NewerLogError) else "damaged")
            return []
        if damaged:
            self._faults.add("damaged")
        return events

    @property
    def warnings(self) -> list[Message]:
        _ = self.progress
        faults = sorted(self._faults | {self.store.fault} - {""})
        return [Message(_FAULTS[fault]) for fault in faults]

    def record_puzzle(self, puzzle: Puzzle, result: Result, mode: str) -> None:
        self._record(PuzzleEvent.of(puzzle, result, mode, self._now()))

    def record_exercise(self, key: str) -> None:
        if key not in self.progress.exercises:
            self._record(ExerciseEvent.of(key, self._now()))

    def _now(self) -> float:
        """Later than this page's last event, so that events of one second keep their order."""
        return max(time.time(), self._own[-1].time + 1 if self._own else 0)

    def _record(self, event: Event) -> None:
        self.progress.add(event)
        if not self._own_key or len(self._own) >= _EVENTS_PER_KEY:
            self._own_key, self._own = _new_key(), []
        self._own.append(event)
        self._write(self._own_key, self._own)

    def _write(self, key: str, events: Sequence[Event]) -> None:
        self._read[key] = log.written(events)
        self.store.write(key, self._read[key])

    def exported(self) -> str:
        return log.written(self.progress.events)

    def merge(self, text: str) -> tuple[int, int]:
        """Add the events of an exported file. Counts those that are new, and damaged lines."""
        events, damaged = log.read(text)
        known = self.progress.events
        if news := sorted(set(events).difference(known), key=lambda event: event[:2]):
            self._progress = Progress([*known, *news])
            self._write(_new_key(), news)
        return len(news), damaged


def _new_key() -> str:
    return _PREFIX + secrets.token_hex(5)
