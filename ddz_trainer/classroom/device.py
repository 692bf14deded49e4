"""A browser that several people use in turn. It holds one person's records at a time.

aside.1.ID   JSON of a `SetAside`: all the records of someone whose turn it is not
holder.1     changes with each turn, so that other tabs can tell
"""

import json
import secrets
import time
from functools import lru_cache
from typing import NamedTuple

from ddz_trainer.classroom.homework import homework_in, on_show
from ddz_trainer.storage.records import read_record
from ddz_trainer.text import InputError
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.log import Personal

_ASIDE, _HOLDER = "aside.1.", "holder.1"
# Whatever is not named here is personal, so a new kind of record goes with its owner.
_THE_DEVICES = (
    *("aside.", "holder.", "pack.", "class.1.teacher", "class.1.next"),
    *("language", "theme", "order"),
)
_BOOKKEEPING = ("backup.", "class.", "progress.")
_JUST_OPENED = 3600


class SetAside(NamedTuple):
    key: str
    nickname: str
    time: int
    records: dict[str, str]


class _Stored(NamedTuple):
    nickname: str
    time: int
    records: dict[str, str]


@lru_cache(maxsize=64)
def _read(key: str, text: str) -> SetAside | None:
    stored = read_record(_Stored, text)
    return stored and SetAside(key, *stored)


class Device:
    def __init__(self, journal: Journal) -> None:
        self.journal, self._store, self._holder = journal, journal.store, ""

    def has_changed_hands(self) -> bool:
        """In another tab, since this was last asked."""
        earlier, self._holder = self._holder, self._store.read(_HOLDER)
        return earlier != self._holder

    @property
    def _personal(self) -> dict[str, str]:
        return {
            k: text for k, text in self._store.under("").items() if not k.startswith(_THE_DEVICES)
        }

    @property
    def is_unused(self) -> bool:
        """Whether its holder has done no more than open links."""
        journal = self.journal
        has_logged = len(journal.progress.events) > len(journal.progress.homework)
        has_more = any(not key.startswith(_BOOKKEEPING) for key in self._personal)
        return not (has_logged or has_more or journal.has_unreadable)

    @property
    def others(self) -> list[SetAside]:
        """The latest first. A damaged record is left alone, and left out."""
        found = filter(None, (_read(*each) for each in self._store.under(_ASIDE).items()))
        return sorted(found, key=lambda each: -each.time)

    def check_room(self) -> None:
        if self._store.fault == "full":
            raise InputError("classroom.device.full")

    def set_aside(self) -> None:
        """Keep all that is the holder's, and leave the browser as if new."""
        self.check_room()
        records, progress = self._personal, self.journal.progress
        if progress.events or not self.is_unused:
            text = json.dumps(_Stored(progress.nickname, int(time.time()), records))
            self._store.write(_ASIDE + secrets.token_hex(8), text)
        self._clear(records)

    def _clear(self, records: dict[str, str]) -> None:
        for key in records:
            self._store.write(key, "")
        self._note_turn()

    def take_back(self, person: SetAside) -> None:
        """Their records join whatever is here."""
        for key in person.records:
            self._store.write(key, person.records[key])
        self._store.write(person.key, "")
        self._note_turn()

    def _note_turn(self) -> None:
        self._holder = secrets.token_hex(4)
        self._store.write(_HOLDER, self._holder)

    def hand_over(self, person: SetAside | None = None) -> None:
        """To someone who was set aside, or else to someone new.

        A link may be opened before anyone thinks whose turn it is, so its work is passed on.
        """
        self.check_room()
        journal, is_unused = self.journal, self.is_unused
        passed_on = on_show(journal.progress)
        if is_unused:
            self._clear(self._personal)
        else:
            self.set_aside()
        if person:
            self.take_back(person)
        had = {each.id for each in homework_in(journal.progress)}
        for each in reversed(passed_on):
            is_theirs = is_unused or not person or time.time() - each.last_opened < _JUST_OPENED
            if is_theirs and each.id not in had:
                each.give_to(journal)

    def hand_over_late(self, person: SetAside | None = None) -> None:
        """To someone who has been working here already, since the holder last signed.

        What was done before any homework was set stays the holder's too.
        """
        progress = self.journal.progress
        signed = progress.names[-1].time if progress.names else 0
        since = max(signed, progress.homework[0].time if progress.homework else 0)
        theirs = [e for e in progress.events if isinstance(e, Personal) and e.time > since]
        self.check_room()
        self.journal.give_up(theirs)
        self.hand_over(person)
        self.journal.take_in(theirs)
