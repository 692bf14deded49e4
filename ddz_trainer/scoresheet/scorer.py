"""One device's part in a shared sheet: its lock, and the round that it is entering."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from ddz_trainer.scoresheet.book import LapsedError, SheetBook
from ddz_trainer.scoresheet.draft import RoundDraft
from ddz_trainer.scoresheet.settlement import read_point_value
from ddz_trainer.scoresheet.sheet import Change, Sheet
from ddz_trainer.storage.store import Store
from ddz_trainer.text import InputError

_RENEW_SECONDS = 2.0
_RECENT_KEY, _MOST_RECENT = "sheets.1", 30


class Scorer:
    """The lock is renewed only while `look` keeps being called, so it lapses if the device goes."""

    def __init__(self, book: SheetBook, sheet_id: str) -> None:
        self._book, self.sheet = book, book.read(sheet_id)
        self.draft: RoundDraft | None = None
        self.lock: str | None = None
        self.is_taken = self._by_robbing = False
        self._renewed = 0.0
        self.error: InputError | None = None
        """Why the last thing asked for was not done."""
        self.store_error: InputError | None = None

    def look(self) -> None:
        """Take in what other devices have done."""
        book, sheet = self._book, self.sheet
        try:
            head = book.head(sheet.id)
            self.sheet = sheet if head.revision == sheet.revision else book.read(sheet.id)
            self.is_taken, self.store_error = head.lock not in (None, self.lock), None
            if self.lock and abs(book.clock() - self._renewed) > _RENEW_SECONDS:
                book.renew(sheet.id, self.lock)
                self._renewed = book.clock()
        except LapsedError as error:
            self.lock, self.error = None, error
        except InputError as error:
            self.store_error = error

    @contextmanager
    def _trying(self) -> Iterator[None]:
        self.error = None
        try:
            yield
        except InputError as error:
            self.lock, self.error = None if isinstance(error, LapsedError) else self.lock, error
        self.look()

    def take_lock(self) -> None:
        with self._trying():
            self.lock, self._renewed = self._book.lock(self.sheet.id), self._book.clock()

    def begin(self, replacing: int | None = None) -> None:
        """Start a new round, or the correction of one."""
        self.take_lock()
        if self.lock:
            earlier = None if replacing is None else self.sheet.rounds.get(replacing)
            self.draft = RoundDraft(earlier, replacing, self._by_robbing)

    def save(self, is_removal: bool = False) -> None:
        assert self.draft
        with self._trying():
            content = None if is_removal else self.draft.round()
            self._book.save(self.sheet.id, self.lock, content, self.draft.replacing)
            self._by_robbing, self.draft, self.lock = self.draft.by_robbing, None, None

    def cancel(self) -> None:
        """Give the draft and the lock up. If the store cannot be reached, the lock will lapse."""
        with self._trying(), suppress(InputError):
            lock, self.draft, self.lock = self.lock, None, None
            if lock:
                self._book.release(self.sheet.id, lock)

    def undo(self, change: Change) -> None:
        with self._trying():
            self._book.undo(self.sheet.id, change)

    def describe(self, names: Sequence[str], point_value: str) -> None:
        self._book.describe(self.sheet.id, names, read_point_value(point_value))
        self.look()


def remember(store: Store, sheet_id: str) -> None:
    store.write(_RECENT_KEY, " ".join(dict.fromkeys([sheet_id, *_recent_ids(store)])))


def recent_sheets(store: Store, book: SheetBook) -> Iterator[Sheet]:
    for sheet_id in _recent_ids(store):
        with suppress(InputError):
            yield book.read(sheet_id)


def _recent_ids(store: Store) -> list[str]:
    return store.read(_RECENT_KEY).split()[:_MOST_RECENT]
