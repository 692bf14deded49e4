"""Which of several equal cards the learner played, so that a reload does not swap their suits."""

import hashlib
import json

from ddz_trainer.rules import AnyPosition
from ddz_trainer.storage.records import read_record
from ddz_trainer.storage.store import Store

_KEY, _MOST_KEPT = "suits.1", 30


def recall(store: Store, start: AnyPosition) -> list[str]:
    """For each play from this start, its faces."""
    kept = _kept(store)
    return kept.get(_name(start), kept.get(str(start), "")).split(",")


def note(store: Store, start: AnyPosition, faces: list[str]) -> None:
    kept = {key: each for key, each in _kept(store).items() if key != _name(start)}
    latest = [*kept.items(), (_name(start), ",".join(faces))][-_MOST_KEPT:]
    store.write(_KEY, json.dumps(dict(latest)))


def _name(start: AnyPosition) -> str:
    """Not the position itself, as in older records, since that would send the hidden hands."""
    return hashlib.sha256(str(start).encode()).hexdigest()[:16]


def _kept(store: Store) -> dict[str, str]:
    return read_record(dict[str, str], store.read(_KEY)) or {}
