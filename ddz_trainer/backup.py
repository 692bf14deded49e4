"""One file with all that a learner has made in a browser.

It is the progress log, then the line `ddz-trainer records 1`, and then the other records by key:
JSON, compressed, in base64. Importing only ever adds, so importing twice changes nothing.
"""

import base64
import json
import re
import zlib
from contextlib import suppress
from typing import NamedTuple

from ddz_trainer.game.saved import PREFIXES, SavedGames
from ddz_trainer.scoresheet.book import recent_ids, remember
from ddz_trainer.scoresheet.copying import copy_sheets
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.storage.limits import MAX_DISK_BYTES
from ddz_trainer.storage.migrations import upgrade
from ddz_trainer.storage.records import read_record
from ddz_trainer.storage.store import Store, StorePart
from ddz_trainer.training import log, uploads
from ddz_trainer.training.journal import Journal

VERSION = 1
_MARK = re.compile(rf"{log.RECORDS} (\d{{1,6}})")
_SHEETS = "score.1."
# Where both have one of these, the browser's own stands. A place in a class, a streak under way
# and the look of the page belong to the browser, and are not copied.
_PLAIN = (
    *("star.", "lesson.", "puzzle.", "assign."),
    *("marks.1.pupil/", "marks.1.file/", "marks.1.handed/"),
    *("round.", "robbing.", "record-draft", "game-choices.", "challenge."),
)
_MERGED = (*PREFIXES, uploads.PREFIX)
_SAVED_KEY = "backup.games.1"


class Imported(NamedTuple):
    new: int
    damaged_lines: int
    is_whole: bool
    """False if only the progress log could be read."""


class Backup:
    """`sheets` is where this visit's score sheets are, be that the browser or a server."""

    def __init__(self, journal: Journal, sheets: Store) -> None:
        self._journal, self._store, self._sheets = journal, journal.store, sheets

    @property
    def unsaved(self) -> int:
        """How many results and games have no copy yet."""
        copied = read_record(int, self._store.read(_SAVED_KEY)) or 0
        games = len(SavedGames(self._store).all()) - copied
        return self._journal.unsaved + max(games, 0)

    def exported(self, is_packed: bool = False) -> str:
        copy = BrowserStore()
        for prefix in (*_PLAIN, *_MERGED):
            copy.records |= self._store.under(prefix)
        in_browser = (key.rpartition("/")[2] for key in self._store.under(f"{_SHEETS}sheet/"))
        ids = dict.fromkeys([*in_browser, *recent_ids(self._store)[::-1]])
        for id in copy_sheets(ids, self._sheets, StorePart(copy, _SHEETS)):
            remember(copy, id)
        self._store.write(_SAVED_KEY, str(len(SavedGames(self._store).all()) or ""))
        data = base64.b64encode(zlib.compress(json.dumps(copy.records).encode())).decode()
        records = f"\n{log.RECORDS} {VERSION}\n{data}\n" if copy.records else ""
        text = self._journal.exported(is_packed) + records
        return text if is_packed or len(text) <= MAX_DISK_BYTES else self.exported(True)

    def stranger_in(self, text: str) -> str:
        """The nickname that a file is signed with, if this browser's holder goes by another."""
        owner, known = log.nickname_in(text), self._journal.progress.nicknames
        return owner if known and owner not in known else ""

    def take_in(self, text: str) -> Imported:
        theirs = _records_in(text)
        new, damaged = self._journal.merge(text)
        return Imported(new + (self._merge(theirs) if theirs else 0), damaged, theirs is not None)

    def _merge(self, theirs: Store) -> int:
        plain = {key: text for prefix in _PLAIN for key, text in theirs.under(prefix).items()}
        plain |= uploads.new_among(theirs, self._store)
        absent = {key: text for key, text in plain.items() if not self._store.read(key)}
        for key, text in absent.items():
            self._store.write(key, text)
        games = SavedGames(self._store).take_in(SavedGames(theirs))
        ids, listed = recent_ids(theirs)[::-1], recent_ids(self._store)
        sheets = copy_sheets(ids, StorePart(theirs, _SHEETS), self._sheets)
        for id in (each for each in sheets if each not in listed):
            remember(self._store, id)
        return len(absent) + games + sum(sheets.values())


def _records_in(text: str) -> Store | None:
    """None if they are damaged. A file from before there were any has none."""
    store = BrowserStore()
    if not (mark := _MARK.search(text)):
        return store
    if int(mark[1]) > VERSION:
        raise log.NewerLogError("progress.newer_file")
    reader = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        data = reader.decompress(base64.b64decode(text[mark.end() :]), 5 * MAX_DISK_BYTES)
        if reader.eof and (records := read_record(dict[str, str], data.decode())) is not None:
            "".join([*records, *records.values()]).encode()  # All must be valid text.
            store.records = records
            upgrade(store)
            return store
    return None
