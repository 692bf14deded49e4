"""Checks on what a caller passes, so that a wrong type is named at once and not deep inside."""

from collections.abc import Iterable
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from reprlib import repr as short_repr
from typing import Any, SupportsFloat, SupportsIndex

from ddz_trainer.text import InputError, Message, keys_for

_KINDS = (
    *("text", "number", "whole", "list", "path", "seed", "cards", "play", "position"),
    *("solver", "bid", "auction", "game", "player", "puzzle"),
    *("players", "entrant", "agent", "result"),
)
_WANTED = keys_for("rules.wanted.{}", _KINDS)


class ArgumentError(InputError, TypeError):
    """An argument of a type that means nothing there."""


def wrong_type(name: str, value: object, wanted: str) -> ArgumentError:
    given, kind = short_repr(value), type(value).__name__
    return ArgumentError(
        "rules.wrong_type", name=name, wanted=Message(_WANTED[wanted]), given=given, kind=kind
    )


def as_text(value: object, name: str, wanted: str = "text") -> str:
    """A whole number stands for its digits, as in `play(4)`."""
    if isinstance(value, bool) or not isinstance(value, str | Integral):
        raise wrong_type(name, value, wanted)
    return str(value)


def as_number(value: object, name: str) -> float:
    if isinstance(value, bool) or not (
        isinstance(value, Real) and isinstance(value, SupportsFloat)
    ):
        raise wrong_type(name, value, "number")
    return float(value)


def as_whole(value: object, name: str) -> int:
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
        return int(value)
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise wrong_type(name, value, "whole")
    return int(value)


def as_path(value: object, name: str) -> Path:
    if not isinstance(value, str | PathLike):
        raise wrong_type(name, value, "path")
    return Path(value).expanduser()


def as_list(value: object, name: str, *alone: type) -> list[Any]:
    """Text, or a value of a type in `alone`, is a list of one; None is an empty one."""
    if value is None:
        return []
    if isinstance(value, (str, *alone)):
        return [value]
    if not isinstance(value, Iterable):
        raise wrong_type(name, value, "list")
    return list(value)
