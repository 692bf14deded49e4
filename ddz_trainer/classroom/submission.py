"""A handed-in file, and whose it is. A nickname alone proves nothing: two pupils may share one."""

from collections.abc import Mapping

from ddz_trainer.classroom.pupil_log import PupilLog
from ddz_trainer.text import InputError
from ddz_trainer.training import log
from ddz_trainer.training.log import Deed, Event, MoveEvent, NameEvent, Personal

Logs = Mapping[str, PupilLog]


class Submission:
    """A file from a shared device may also hold work that others have signed."""

    def __init__(self, text: str, name: str) -> None:
        events, self.damaged = log.read(text)
        if not events:
            raise InputError("teach.files.empty", name=name)
        self.name, self.events = name, sorted(events, key=lambda event: event[:2])
        self._by_id = {event[:3]: event for event in self.events}
        self._names = [each.nickname for each in self.events if isinstance(each, NameEvent)]
        self.nickname = self._names[-1] if self._names else ""
        self._signed = log.by_signature(self.events)
        self._own = self._signed.pop(next(iter(self._signed)))

    def _sharers(self, logs: Logs) -> list[str]:
        return [id for id, m in logs.items() if any(e[:3] in m.events for e in self._own)]

    def certain_owner(self, logs: Logs) -> str | None:
        """The one pupil who has some of its records, if it is signed as they sign."""
        match self._sharers(logs):
            case [id] if self.nickname.casefold() in ("", *logs[id].signatures):
                others = (e for some in self.others(logs, id).values() for e in some)
                is_settled = all(any(e[:3] in m.events for m in logs.values()) for e in others)
                return id if is_settled else None
        return None

    def likely_owner(self, logs: Logs) -> str:
        """To suggest. Empty for a new pupil."""
        named = [id for id, m in logs.items() if self.nickname.casefold() in m.signatures]
        sharers = self._sharers(logs)
        found = [id for id in named if id in sharers] or named or sharers
        return found[0] if len(found) == 1 else ""

    def others(self, logs: Logs, owner: str) -> dict[str, list[Event]]:
        """If it is this pupil's: by nickname, the parts that seem to be someone else's work."""
        own = logs.get(owner)
        known = {*own.signatures, *map(str.casefold, own.progress.nicknames)} if own else set()
        written = {name.casefold(): name for name in self._names}
        parts = [(written[name], some) for name, some in self._signed.items() if name not in known]
        for id, pupil_log in logs.items():
            if id != owner:
                shared = [
                    self._by_id[each] for each in self._by_id.keys() & pupil_log.events.keys()
                ]
                parts.append((pupil_log.pupil.nickname, shared))
        found: dict[str, list[Event]] = {}
        for name, some in parts:
            news = [
                e
                for e in some
                if isinstance(e, Personal | NameEvent) and not (own and e[:3] in own.events)
            ]
            if any(isinstance(event, Deed | MoveEvent) for event in news):
                found.setdefault(name, []).extend(news)
        return found

    def without_others(self, logs: Logs, owner: str) -> list[Event]:
        others = self.others(logs, owner)
        ids = {event[:3] for some in others.values() for event in some}
        if ids and all(event[:3] in ids for event in self._own):
            raise InputError("teach.files.anothers", nickname=list(others)[-1])
        return [event for event in self.events if event[:3] not in ids]
