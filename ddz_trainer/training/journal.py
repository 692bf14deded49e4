"""The progress log, as it is kept in a store."""

import secrets
import time
from collections.abc import Iterable

from ddz_trainer.storage.store import Store
from ddz_trainer.text import Message, keys_for
from ddz_trainer.training import log
from ddz_trainer.training.log import Event, ExerciseEvent, NameEvent, PuzzleEvent, Result, SlipEvent
from ddz_trainer.training.packs import Puzzle
from ddz_trainer.training.progress import Progress

_PREFIX = "progress."
_EVENTS_PER_KEY = 200
_BACKUP_KEY = "backup.1"
_FAULTS = keys_for("progress.fault.{}", ("damaged", "newer", "full", "blocked"))


class Journal:
    """Writes only under keys of its own making.

    So two tabs cannot race, and what is damaged or too new to read is never overwritten.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._forget()

    def _forget(self) -> None:
        self._progress = Progress()
        self._read: dict[str, str] = {}
        self._stored: set[Event] = set()
        self._faults: set[str] = set()
        self._own_key = ""
        self._own: list[Event] = []

    @property
    def progress(self) -> Progress:
        """Takes in anything new in storage, such as another tab's attempts."""
        fresh: list[Event] = []
        records = self.store.under(_PREFIX)
        if not records.keys() >= self._read.keys():  # Its owner has left this device.
            self._forget()
        for key, text in records.items():
            if self._read.get(key) != text:
                self._read[key] = text
                fresh += self._events_in(text)
        if not self._stored.issuperset(fresh):
            self._stored.update(fresh)
            self._progress = Progress(log.with_streaks_named(self._stored))
        return self._progress

    @property
    def numbered_streak(self) -> str:
        """The mode of the last streak that version 1 logged in this browser, if there is one."""
        _ = self.progress
        old = (
            e for e in self._stored if isinstance(e, PuzzleEvent) and log.is_numbered_streak(e.mode)
        )
        named = log.with_streaks_named(old)
        return named[-1].mode if named and isinstance(named[-1], PuzzleEvent) else ""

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

    def record_puzzle(
        self, puzzle: Puzzle, result: Result, mode: str, since: int = 0, plays: str = ""
    ) -> None:
        event = PuzzleEvent.of(puzzle, result, mode, max(self.next_time(puzzle), since))
        self._record(event._replace(plays=plays))

    def record_slip(self, key: str, answer: str) -> None:
        self._record(SlipEvent(int(self._now()), secrets.token_hex(3), key, answer))

    def record_nickname(self, nickname: str) -> None:
        if nickname not in self.progress.nicknames:
            self._record(NameEvent(int(self._now()), secrets.token_hex(3), nickname))

    def next_time(self, puzzle: Puzzle) -> int:
        """Later than all that is logged of this puzzle, whichever tab or device did that."""
        history = self.progress.history.get(log.key_of(puzzle.position))
        return max(int(self._now()), history[-1].time + 1 if history else 0)

    def record_exercise(self, key: str) -> None:
        if key not in self.progress.exercises:
            self._record(ExerciseEvent.of(key, self._now()))

    def _now(self) -> float:
        """Later than this page's last event, so that events of one second keep their order."""
        return max(time.time(), self._own[-1].time + 1 if self._own else 0)

    def _record(self, event: Event) -> None:
        self.progress.add(event)
        self._stored.add(event)
        if not self._own_key or len(self._own) >= _EVENTS_PER_KEY:
            self._own_key, self._own = _new_key(), []
        self._own.append(event)
        self._read[self._own_key] = log.written(self._own)
        self.store.write(self._own_key, self._read[self._own_key])

    @property
    def unsaved(self) -> int:
        """How many events have been logged since the last export."""
        saved = self.store.read(_BACKUP_KEY)
        return len(self.progress.events) - (int(saved[:9]) if saved.isdecimal() else 0)

    def exported(self, is_packed: bool = False) -> str:
        events = self.progress.events
        self.store.write(_BACKUP_KEY, str(len(events)))
        return log.packed(events) if is_packed else log.written(events)

    def merge(self, text: str) -> tuple[int, int]:
        """Add the events of an exported file. Counts those that are new, and damaged lines."""
        events, damaged = log.read(text)
        return self.take_in(events), damaged

    def take_in(self, events: Iterable[Event]) -> int:
        """Events that are also kept elsewhere. Counts those that are new."""
        known, unsaved = {event[:3] for event in self.progress.events}, self.unsaved
        news = {e[:3]: e for e in log.with_streaks_named(events) if e[:3] not in known}.values()
        if news:
            is_long = len(news) > _EVENTS_PER_KEY
            self.store.write(_new_key(), log.packed(news) if is_long else log.written(news))
            self.store.write(_BACKUP_KEY, str(len(self.progress.events) - unsaved))
        return len(news)


def _new_key() -> str:
    return _PREFIX + secrets.token_hex(5)
