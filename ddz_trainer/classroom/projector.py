"""Which mistake is on the projector. Any window of the teacher's can be that."""

import json
from typing import NamedTuple

from ddz_trainer.classroom.roster import Roster

_HEARTBEAT, _GONE_AFTER = 3, 8


class Slide(NamedTuple):
    """It has no names in it."""

    task: str
    answer: str
    pupils: int


class Projector:
    def __init__(self, roster: Roster) -> None:
        self._store, self._clock = roster.store, roster.clock

    @property
    def slide(self) -> Slide | None:
        text = self._store.read("slide")
        return Slide(*json.loads(text)) if text else None

    def show(self, slide: Slide) -> None:
        self._store.write("slide", json.dumps(slide))

    @property
    def _silence(self) -> float:
        return self._clock() - float(self._store.read("projector") or 0)

    @property
    def is_on(self) -> bool:
        return self._silence < _GONE_AFTER

    def stay_on(self) -> None:
        if self._silence > _HEARTBEAT:
            self._store.write("projector", str(self._clock()))

    def switch_off(self) -> None:
        self._store.write("projector", "")
