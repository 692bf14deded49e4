"""The progress log, as it is kept in a store."""

import hashlib
import secrets
import time
from collections.abc import Collection, Iterable
from contextlib import suppress

from ddz_trainer.storage.records import read_record
from ddz_trainer.storage.store import Store
from ddz_trainer.text import Message, keys_for
from ddz_trainer.training import log
from ddz_trainer.training.log import Event, EventId, ExerciseEvent, HelpEvent, PuzzleEvent, Result
from ddz_trainer.training.progress import Progress
from ddz_trainer.training.puzzle import Puzzle

_PREFIX = "progress."
_BORROWED = f"{_PREFIX}borrowed."
_EVENTS_PER_KEY, _CHARACTERS_PER_KEY = 200, 50_000
_OLD_AFTER, _WORTH_PACKING = 7 * 24 * 3600, 250_000
# Events made in quick succession are stamped a little ahead of the clock.
CLOCK_SLACK = 60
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
        self._stored: dict[Event, None] = {}
        """In the order of reading, which is nearly that of time, and so quick to sort."""
        self._ids: dict[str, set[EventId]] = {}
        self._faults: set[str] = set()
        self._own_key = ""
        self._own: list[Event] = []

    @property
    def progress(self) -> Progress:
        """Takes in anything new in storage, such as another tab's attempts."""
        fresh: list[Event] = []
        records = self.store.under(_PREFIX)
        if not records.keys() >= self._read.keys():  # It has changed hands, or given some back.
            self._forget()
        for key, text in records.items():
            if self._read.get(key) != text:
                self._read[key] = text
                fresh += (events := self._events_in(text))
                self._ids[key] = {event[:3] for event in events}
        if any(event not in self._stored for event in fresh):
            self._stored |= dict.fromkeys(fresh)
            self._progress = Progress(self._stored)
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
    def has_unreadable(self) -> bool:
        _ = self.progress
        return bool(self._faults)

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
        self._record(log.SlipEvent(*self._stamp(self.progress.deeds.get(key, ())), key, answer))

    def record_help(self, key: str) -> None:
        self._record_once(HelpEvent(*self._stamp(self.progress.deeds.get(key, ())), key))

    def record_exercise(self, key: str) -> None:
        self._record_once(ExerciseEvent(*self._stamp(self.progress.deeds.get(key, ())), key))

    def _record_once(self, event: HelpEvent | ExerciseEvent) -> None:
        """Unless it only repeats the last. One that is signed or borrowed may be another's."""
        progress = self.progress
        signed = progress.names[-1].time if progress.names else 0
        for last in progress.deeds.get(event.key, [])[-1:]:
            if type(last) is type(event) and last.time > signed and self._is_own(last):
                return
        self._record(event)

    def record_nickname(self, nickname: str) -> None:
        if nickname != self.progress.nickname:
            self.sign(nickname)

    def sign(self, nickname: str) -> None:
        """All that has been done since the last signature is this person's."""
        progress = self.progress
        if nickname != progress.nickname or progress.events[-1] is not progress.names[-1]:
            self._record(log.NameEvent(*self._stamp(progress.events), nickname))

    def record_work(self, link: str, goals: str) -> None:
        self._record(log.WorkEvent(*self._stamp(self.progress.homework), link, goals))

    def record_away(self, work: str) -> None:
        self._record(log.AwayEvent(*self._stamp(self.progress.homework), work))

    def record_game(self, digest: str, trials: Iterable[log.GameTrial]) -> None:
        self._record(log.GameEvent(*self._stamp(()), digest, ",".join(map(str, trials))))

    def record_move(self, seed: str, line: str) -> None:
        self._record(log.MoveEvent(*self._stamp(self.progress.moves.get(seed, ())), seed, line))

    def record_start(self, answer: str) -> None:
        self._record(log.StartEvent(*self._stamp(()), answer))

    def next_time(self, puzzle: Puzzle) -> int:
        """Later than all that is logged of this puzzle, whichever tab or device did that."""
        return self._stamp(self.progress.deeds.get(log.key_of(puzzle.position), ()))[0]

    def _stamp(self, after: Iterable[Event]) -> tuple[int, str]:
        """Later than those, and than the last moments' events, so that they keep their order."""
        now = int(time.time())
        recent = (each for each in self.progress.names[-1:] if each.time < now + CLOCK_SLACK)
        earlier = [*after, *recent, *self._own[-1:]]
        return max([now, *(each.time + 1 for each in earlier)]), secrets.token_hex(3)

    def _record(self, event: Event) -> None:
        self.progress.add(event)
        self._stored[event] = None
        is_long = len(self._read.get(self._own_key, "")) > _CHARACTERS_PER_KEY
        if not self._own_key or len(self._own) >= _EVENTS_PER_KEY or is_long:
            self._own_key, self._own = _new_key(), []
        self._own.append(event)
        self._ids.setdefault(self._own_key, set()).add(event[:3])
        self._read[self._own_key] = log.written(self._own)
        self.store.write(self._own_key, self._read[self._own_key])
        if len(self._own) == 1:
            self.pack_old()

    def pack_old(self) -> None:
        """Many old records become one long one, which a browser keeps outside its small storage."""
        _, cutoff = self.progress, time.time() - _OLD_AFTER
        loose = {
            key: text
            for key, text in self._read.items()
            if text.startswith(f"{log.HEADER}\n") and not key.startswith(_BORROWED)
            if key != self._own_key and max(self._ids[key], default=(cutoff,))[0] < cutoff
        }
        if sum(map(len, loose.values())) < _WORTH_PACKING or self.store.fault:
            return
        found = {key: log.read(text) for key, text in loose.items()}
        sound = {key: events for key, (events, damaged) in found.items() if not damaged}
        if len(sound) < 2:
            return
        packed, events = _new_key(), [event for events in sound.values() for event in events]
        self._read[packed], self._ids[packed] = log.packed(events), {e[:3] for e in events}
        self.store.write(packed, self._read[packed])
        for key in sound:
            del self._read[key], self._ids[key]
            self.store.write(key, "")

    @property
    def unsaved(self) -> int:
        """How many events have been logged since the last export."""
        return max(0, self.progress.size - (read_record(int, self.store.read(_BACKUP_KEY)) or 0))

    def exported(self, is_packed: bool = False) -> str:
        events = self.progress.events
        self.store.write(_BACKUP_KEY, str(self.progress.size))
        return log.packed(events) if is_packed else log.written(events)

    def merge(self, text: str) -> tuple[int, int]:
        """Add the events of an exported file. Counts those that are new, and damaged lines."""
        events, damaged = log.read(text)
        return self.take_in(events), damaged

    def take_in(self, events: Iterable[Event]) -> int:
        """Events that are also kept elsewhere. Counts those that are new."""
        known, unsaved = {event[:3] for event in self.progress.events}, self.unsaved
        news = {e[:3]: e for e in events if e[:3] not in known}.values()
        if news:
            self.store.write(_new_key(), _as_stored(news))
            self.store.write(_BACKUP_KEY, str(self.progress.size - unsaved))
        return len(news)

    def borrow(self, lender: str, events: Collection[Event]) -> None:
        """Count these in place of whatever this lender gave before."""
        prefix, text = f"{_BORROWED}{lender}.", _as_stored(events)
        kept = self.store.under(prefix)
        own = {prefix + hashlib.sha256(text.encode()).hexdigest()[:10]: text} if events else {}
        for key in own.keys() ^ kept.keys():
            self.store.write(key, own.get(key, ""))

    def _is_own(self, event: Event) -> bool:
        return any(event[:3] in i for key, i in self._ids.items() if not key.startswith(_BORROWED))

    def events_not_from(self, lender: str) -> list[Event]:
        """All but those that are here only because this lender gave them."""
        events, prefix = self.progress.events, f"{_BORROWED}{lender}."
        ids = set().union(*(ids for key, ids in self._ids.items() if not key.startswith(prefix)))
        return [event for event in events if event[:3] in ids]

    def give_up(self, events: Iterable[Event]) -> None:
        """Take out what has turned out to be someone else's. A damaged record is left whole."""
        ids = {event[:3] for event in events}
        for key, text in self.store.under(_PREFIX).items():
            with suppress(log.LogError):
                found, damaged = log.read(text)
                kept = [event for event in found if event[:3] not in ids]
                if len(kept) < len(found) and not damaged:
                    self.store.write(_new_key(), _as_stored(kept) if kept else "")
                    self.store.write(key, "")


def _as_stored(events: Collection[Event]) -> str:
    return log.packed(events) if len(events) > _EVENTS_PER_KEY else log.written(events)


def _new_key() -> str:
    return _PREFIX + secrets.token_hex(5)
