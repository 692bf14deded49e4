"""Sheets that several devices share, with a lock so that one at a time changes the rounds."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import NamedTuple

from ddz_trainer.rules.scoring import Score
from ddz_trainer.scoresheet.sheet import Change, Round, Sheet, SheetError, checked_names
from ddz_trainer.storage.database import Database

FILE_NAME = "scoresheets.sqlite3"
LOCK_SECONDS = 8.0
MOST_CHANGES, MOST_SHEETS = 5_000, 10_000


class LockedError(SheetError):
    """Another device holds the lock."""


class LapsedError(SheetError):
    """The lock ran out before it was used."""


class State(NamedTuple):
    revision: int
    lock: str | None
    """The lock that is now in force."""


class SheetStore:
    def __init__(
        self,
        folder: Path,
        lock_seconds: float = LOCK_SECONDS,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._database = Database(folder / FILE_NAME)
        self._lock_seconds, self._clock = lock_seconds, clock

    def create(self, names: Sequence[str]) -> str:
        """A new sheet. Its id cannot be guessed, and is all that is needed to join it."""
        sheet, row = secrets.token_hex(12), json.dumps(checked_names(names))
        with self._database.transaction(writes=True) as db:
            if db.execute("SELECT count(*) FROM sheets").fetchone()[0] >= MOST_SHEETS:
                raise SheetError("score.too_many_sheets", limit=MOST_SHEETS)
            db.execute("INSERT INTO sheets (id, names) VALUES (?, ?)", (sheet, row))
        return sheet

    def state(self, sheet: str) -> State:
        """Cheap enough to ask every second."""
        with self._database.transaction(writes=False) as db:
            return self._state(db, sheet)

    def read(self, sheet: str) -> Sheet:
        with self._database.transaction(writes=False) as db:
            return self._read(db, sheet)

    def describe(self, sheet: str, names: Sequence[str], point_value: Decimal | None) -> None:
        values = json.dumps(checked_names(names)), point_value and str(point_value), sheet
        with self._database.transaction(writes=True) as db:
            self._state(db, sheet)
            changes = "names = ?, point_value = ?, revision = revision + 1"
            db.execute(f"UPDATE sheets SET {changes} WHERE id = ?", values)

    def lock(self, sheet: str) -> str:
        """The right to make one change. It lapses unless it is renewed."""
        lock = secrets.token_hex(8)
        with self._database.transaction(writes=True) as db:
            if self._state(db, sheet).lock:
                raise LockedError("score.locked")
            self._extend(db, sheet, lock)
        return lock

    def renew(self, sheet: str, lock: str) -> None:
        with self._database.transaction(writes=True) as db:
            self._require(db, sheet, lock)
            self._extend(db, sheet, lock)

    def release(self, sheet: str, lock: str) -> None:
        with self._database.transaction(writes=True) as db:
            db.execute("UPDATE sheets SET lock = NULL WHERE id = ? AND lock = ?", (sheet, lock))

    def save(
        self, sheet: str, lock: str, content: Round | None, replacing: int | None = None
    ) -> None:
        """Add a round, correct one or, with no content, remove one; and release the lock.

        Saving again with the same lock does nothing, so a double tap saves once.
        """
        row = content and json.dumps({"landlord": content.landlord, **asdict(content.score)})
        with self._database.transaction(writes=True) as db:
            if db.execute("SELECT 1 FROM changes WHERE lock = ?", (lock,)).fetchone():
                return
            self._require(db, sheet, lock)
            if (replacing is not None or row is None) and replacing not in self._read(
                db, sheet
            ).rounds:
                raise SheetError("score.round_gone")
            [count] = db.execute(
                "SELECT count(*) FROM changes WHERE sheet = ?", (sheet,)
            ).fetchone()
            if count >= MOST_CHANGES:
                raise SheetError("score.sheet_full", limit=MOST_CHANGES)
            db.execute(
                "INSERT INTO changes (sheet, lock, round, content) VALUES (?, ?, ?, ?)",
                (sheet, lock, replacing, row),
            )
            db.execute(
                "UPDATE sheets SET lock = NULL, revision = revision + 1 WHERE id = ?", (sheet,)
            )

    def undo(self, sheet: str, change: Change) -> None:
        """Take back the latest change, if it is still the one that the caller saw."""
        with self._database.transaction(writes=True) as db:
            if self._state(db, sheet).lock:
                raise LockedError("score.locked")
            if self._read(db, sheet).last_change != change:
                raise SheetError("score.moved_on")
            db.execute("UPDATE changes SET is_undone = 1 WHERE id = ?", (change.id,))
            db.execute("UPDATE sheets SET revision = revision + 1 WHERE id = ?", (sheet,))

    def _state(self, db: sqlite3.Connection, sheet: str) -> State:
        row = db.execute(
            "SELECT revision, lock, lock_expires FROM sheets WHERE id = ?", (sheet,)
        ).fetchone()
        if row is None:
            raise SheetError("score.no_sheet")
        revision, lock, expires = row
        # A lock from too far in the future means that the clock was set back.
        return State(
            revision, lock if 0 < expires - self._clock() <= 2 * self._lock_seconds else None
        )

    def _require(self, db: sqlite3.Connection, sheet: str, lock: str) -> None:
        if self._state(db, sheet).lock != lock:
            raise LapsedError("score.lapsed")

    def _extend(self, db: sqlite3.Connection, sheet: str, lock: str) -> None:
        values = lock, self._clock() + self._lock_seconds, sheet
        db.execute("UPDATE sheets SET lock = ?, lock_expires = ? WHERE id = ?", values)

    def _read(self, db: sqlite3.Connection, sheet: str) -> Sheet:
        revision = self._state(db, sheet).revision
        names, value = db.execute(
            "SELECT names, point_value FROM sheets WHERE id = ?", (sheet,)
        ).fetchone()
        query = (
            "SELECT id, round, content FROM changes WHERE sheet = ? AND NOT is_undone ORDER BY id"
        )
        rounds: dict[int, Round] = {}
        last = None
        try:
            for change, earlier, content in db.execute(query, (sheet,)):
                if content is None:
                    del rounds[earlier]
                else:
                    details = json.loads(content)
                    rounds[earlier or change] = Round(details.pop("landlord"), Score(**details))
                last = Change(
                    change, "removed" if content is None else "corrected" if earlier else "added"
                )
            return Sheet(
                sheet,
                checked_names(json.loads(names)),
                rounds,
                value and Decimal(value),
                last,
                revision,
            )
        except (ValueError, KeyError, TypeError, AttributeError, InvalidOperation):
            raise self._database.fault("damaged") from None
