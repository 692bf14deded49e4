"""Who is entered, checked before any of their code is run."""

import inspect
from collections.abc import Iterable, Mapping
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import cloudpickle

from ddz_trainer.players.bot import Bot
from ddz_trainer.players.player import PlayerError, as_player, is_maker, name_of
from ddz_trainer.players.training import Trained, Training
from ddz_trainer.rules.arguments import as_path, as_text, wrong_type
from ddz_trainer.text import InputError, brief
from ddz_trainer.text.system import refusal

MOST_PLAYERS, LONGEST_NAME = 60, 40


class Entry(NamedTuple):
    name: str
    source: Path | bytes
    """A file, or a pickle that has the whole of any class from a notebook."""
    level: int | None = None
    """For one of our own, which keeps no state and has no clock."""


def entries_of(players: object) -> list[Entry]:
    named = _named(players)
    if not 2 <= len(named) <= MOST_PLAYERS:
        raise InputError("tournament.refused.players", count=len(named), most=MOST_PLAYERS)
    names = [name for name, _ in named]
    for name in names:
        if name != printable(name) or not 0 < len(name) <= LONGEST_NAME:
            raise InputError("tournament.refused.name", name=brief(repr(name)), most=LONGEST_NAME)
        if names.count(name) > 1:
            raise InputError("tournament.refused.twice", name=name)
    return [_entry(name, given) for name, given in named]


def printable(text: str) -> str:
    """On one line, with nothing that a terminal would obey."""
    return "".join(each if each.isprintable() else "?" for each in " ".join(text.split()))


def files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise InputError("files.unreadable", name=folder, cause=refusal(error)) from None
    files = [path for path in paths if path.suffix.lower() == ".py" and path.is_file()]
    return [path for path in files if not path.name.startswith(("_", "."))]


def _named(players: object) -> list[tuple[str, object]]:
    if isinstance(players, Mapping):
        return [(as_text(name, "name").strip(), given) for name, given in players.items()]
    if isinstance(players, str | PathLike):
        players = files_in(as_path(players, "players"))
    if not isinstance(players, Iterable):
        raise wrong_type("players", players, "players")
    named: dict[str, object] = {}
    for given in list(players):
        name = wanted = brief(printable(_own_name(given))) or "?"
        copies = 1
        while name in named:
            name = f"{wanted[: LONGEST_NAME - 6]} ({(copies := copies + 1)})"
        named[name] = given
    return list(named.items())


def _own_name(given: object) -> str:
    if _is_file(given):
        return as_path(given, "players").stem
    if isinstance(given, type) or is_maker(given):
        return str(getattr(given, "name", getattr(given, "__name__", type(given).__name__)))
    return name_of(_player(given, "players"))


def _is_file(given: object) -> bool:
    return isinstance(given, PathLike) or (isinstance(given, str) and given.endswith(".py"))


def _player(given: object, name: str) -> object:
    try:
        return as_player(given, "", name)
    except TypeError:
        raise wrong_type(name, given, "entrant") from None


def _entry(name: str, given: object) -> Entry:
    if _is_file(given):
        if not (path := as_path(given, name)).is_file():
            raise InputError("tournament.refused.no_file", name=path)
        return Entry(name, path.absolute())
    level = None
    if isinstance(given, type):
        if not callable(getattr(given, "choose", None)):
            raise PlayerError("game.player_lacks", player=name, method="choose")
        if not _takes(given):
            raise InputError("tournament.refused.arguments", name=name)
    elif is_maker(given):
        if not _takes(given, "seed"):
            raise wrong_type(name, given, "entrant")
    elif type(player := _player(given, name)) is Bot:
        level = player.level
    elif isinstance(given, Training):
        given = Trained(given.weights())
    try:
        source = cloudpickle.dumps(given)
    except Exception as error:  # A player's own way of being pickled may raise anything.
        raise InputError("tournament.refused.copy", name=name, cause=str(error)) from None
    return Entry(name, source, level)


def _takes(function: object, *arguments: object) -> bool:
    try:
        with suppress(ValueError):  # What is compiled may have no signature.
            inspect.signature(function).bind(*arguments)  # type: ignore[arg-type]
    except TypeError:
        return False
    return True
