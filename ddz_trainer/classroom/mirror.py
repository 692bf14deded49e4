"""The class's copy of one pupil's progress log."""

from collections.abc import Iterable

from ddz_trainer.classroom.roster import Pupil, Roster
from ddz_trainer.text import InputError
from ddz_trainer.training import log
from ddz_trainer.training.log import Event
from ddz_trainer.training.progress import Progress

MOST_RECORDS = 20_000


class Mirror:
    """It merges by union, so nothing that is sent twice is counted twice."""

    def __init__(self, roster: Roster, pupil: Pupil) -> None:
        self._roster, self.pupil = roster, pupil
        self.events: dict[tuple[int, str, str], Event] = {}
        self._pieces: set[str] = set()
        self._progress: Progress | None = None

    def catch_up(self, pupil: Pupil) -> None:
        """With the pupil as the roster now has them."""
        if pupil.joined != self.pupil.joined:  # They were removed, and have joined again.
            self.events, self._pieces, self._progress = {}, set(), None
        self.pupil = pupil
        if pupil.records != len(self.events):
            for key, text in self._roster.store.under(f"log/{pupil.id}/").items():
                if key not in self._pieces:
                    self._take(key, log.read(text)[0])

    def _take(self, key: str, events: Iterable[Event]) -> None:
        self._pieces.add(key)
        self.events |= {event[:3]: event for event in events}
        self._progress = None

    @property
    def progress(self) -> Progress:
        self._progress = self._progress or Progress(self.events.values())
        return self._progress

    def add(self, events: Iterable[Event]) -> int:
        """All of them or none. Counts those that are new."""
        roster = self._roster
        with roster.store.together():
            if not (pupil := roster.find(self.pupil.id)):
                raise InputError("classroom.removed")
            self.catch_up(pupil)
            news = {each[:3]: each for each in events if each[:3] not in self.events}.values()
            if not news:
                return 0
            if pupil.records + len(news) > MOST_RECORDS:
                raise InputError("classroom.many_records", limit=MOST_RECORDS)
            roster.store.write(key := f"log/{pupil.id}/{pupil.records:06}", log.written(news))
            pupil = roster.keep(pupil._replace(records=pupil.records + len(news)))
        self.pupil = pupil
        self._take(key, news)
        return len(news)
