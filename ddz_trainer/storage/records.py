"""Stored JSON, read as typed records. A record is a named tuple or a dataclass."""

import json
from typing import TypeVar

Record = TypeVar("Record")
_DAMAGE = (ValueError, TypeError, LookupError, ArithmeticError, RecursionError)


def read_record(kind: type[Record], text: str) -> Record | None:
    """None if it is missing or damaged: a value of another type, or one that `kind` refuses."""
    if not text:
        return None
    # It is slow to load, and a newcomer has nothing to read.
    from ddz_trainer.storage.structuring import ForbiddenExtraKeysError, converter

    try:
        return converter.structure(json.loads(text), kind)
    except (*_DAMAGE, ForbiddenExtraKeysError):
        return None
