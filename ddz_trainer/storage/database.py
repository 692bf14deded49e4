"""The SQLite file that every visitor's kernel shares."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ddz_trainer.scoresheet.sheet import SheetError

SCHEMA_VERSION = 1
_SCHEMA = (
    """CREATE TABLE sheets (
        id TEXT PRIMARY KEY,
        names TEXT NOT NULL,          -- A JSON list.
        point_value TEXT,
        revision INTEGER NOT NULL DEFAULT 0,
        lock TEXT,
        lock_expires REAL NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE changes (         -- Rounds are what these add up to, in order.
        id INTEGER PRIMARY KEY,
        sheet TEXT NOT NULL REFERENCES sheets,
        lock TEXT NOT NULL UNIQUE,    -- One lock makes one change, so a repeat is harmless.
        round INTEGER,                -- The change that added the round; NULL if this one does.
        content TEXT,                 -- The round as JSON; NULL removes it.
        is_undone INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX changes_by_sheet ON changes (sheet)",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)
_FAULTS = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR: "full",
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_READONLY: "unwritable",
    sqlite3.SQLITE_CANTOPEN: "unwritable",
}


class StoreError(SheetError):
    """The file cannot be used. Whatever was being done has not been done."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._is_checked = False

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[sqlite3.Connection]:
        """All or nothing. A writer waits for its turn before it reads, so it sees no stale row."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=5, isolation_level=None)) as connection:
                self._prepare(connection)
                connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                yield connection
                connection.execute("COMMIT")
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise self.fault(_FAULTS.get(code, "damaged")) from None
        except OSError:
            raise self.fault("unwritable") from None

    def fault(self, kind: str) -> StoreError:
        self._is_checked = False
        return StoreError(f"score.store.{kind}", name=self.path.name)

    def _prepare(self, connection: sqlite3.Connection) -> None:
        """Refuses a file that is damaged, newer or someone else's before anything is written."""
        if not self._is_checked and connection.execute("PRAGMA quick_check(1)").fetchone() != (
            "ok",
        ):
            raise self.fault("damaged")
        self._is_checked = True
        if _version(connection) == 0:
            connection.execute("BEGIN IMMEDIATE")
            if _version(connection) == 0:
                if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                    raise self.fault("damaged")
                for statement in _SCHEMA:
                    connection.execute(statement)
            connection.execute("COMMIT")
        if _version(connection) > SCHEMA_VERSION:
            raise self.fault("newer")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
