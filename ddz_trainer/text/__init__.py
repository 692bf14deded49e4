"""Every sentence of the interface, as whole messages with named fields.

`say("table.pass")` is the message `pass` of `en/table.toml`. A key is written out in full or comes
from `keys_for`, which lets the tests match the code with the catalogues.
"""

import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

from ddz_trainer.text.languages import LANGUAGES, first_known, in_force, language, speaking

__all__ = ["catalogue", "language", "listed", "say"]


def catalogue(name: str) -> dict[str, str]:
    """The messages of one file, by dotted key."""
    return _catalogue(in_force(), name)


@cache
def _catalogue(folder: str, name: str) -> dict[str, str]:
    source = files(__name__).joinpath(folder, f"{name}.toml").read_text(encoding="utf-8")
    return _flattened(name, tomllib.loads(source))


def _flattened(prefix: str, entry: object) -> dict[str, str]:
    if not isinstance(entry, dict):
        return {prefix: str(entry)}
    return {
        key: message
        for name, inner in entry.items()
        for key, message in _flattened(f"{prefix}.{name}", inner).items()
    }


def keys_for(pattern: str, *choices: Iterable[object]) -> dict[Any, str]:
    """The keys that data chooses among: `keys_for("cards.suit.{}", "shcd")["h"]`."""
    return {case if case[1:] else case[0]: pattern.format(*case) for case in product(*choices)}


def say(key: str, /, **fields: object) -> str:
    """A message, filled in. One with `one` and `other` forms is chosen by its `count` field."""
    messages = catalogue(key.partition(".")[0])
    if key not in messages:
        key += ".one" if fields.get("count") == 1 else ".other"
    return messages[key].format(**fields)


class Later:
    """Words that are chosen only when shown, by calling `words` with the arguments."""

    def __init__(self, words: Callable[..., str], *arguments: object) -> None:
        self._words, self._arguments = words, arguments

    def __str__(self) -> str:
        return self._words(*self._arguments)


class Message:
    """A key and its fields. `str()` words it, in the language then in force."""

    def __init__(self, key: str, /, **fields: object) -> None:
        self.key, self.fields = key, fields

    def __str__(self) -> str:
        return say(self.key, **self.fields)


class InputError(Message, ValueError):
    """Something that a user can put right."""

    @property
    def args(self) -> tuple[str]:  # type: ignore[override]
        return (str(self),)


def as_language(tag: object) -> str:
    """The language that a caller has asked for; with None, the one in force."""
    code = in_force() if tag is None else first_known([tag])
    if not code:
        raise InputError("cli.no_language", text=brief(str(tag)), choices=listed(LANGUAGES, "or"))
    return code


def in_each_language(words: Callable[[], Mapping[str, str]]) -> dict[str, str]:
    """One table of them all, since a file may be written in any language."""
    table: dict[str, str] = {}
    for code in LANGUAGES:
        with speaking(code):
            table |= words()
    return table


def brief(text: str) -> str:
    """Enough of what a user wrote for them to find it."""
    words = " ".join(text[:200].split())
    return words if len(words) <= 40 else f"{words[:39]}…"


# One seat's plays in a row; each only if those before cannot be made; several seats' plays; and
# clauses, which not every language joins as it does nouns.
_IN_ORDER = ("then", "else", "turns", "clauses")
_JOINTS = keys_for("cards.list.{}", ("and", "or", "after", *_IN_ORDER))
_BETWEEN = keys_for("cards.list.between.{}", _IN_ORDER)


def listed(items: Iterable[str], joint: str = "and") -> str:
    """Items as a list in prose, joined by `and`, `or`, `after`, or one of `_IN_ORDER`."""
    *first, last = items
    if not first:
        return last
    earlier = say(_BETWEEN[joint]).join(first) if joint in _BETWEEN else commas(first)
    return say(_JOINTS[joint], first=earlier, last=last)


def commas(items: Iterable[object]) -> str:
    return say("cards.list.comma").join(map(str, items))


def gap() -> str:
    """What parts two sentences, which in some languages is nothing."""
    return say("cards.list.sentences")


def sentences(parts: Iterable[object]) -> str:
    """As one paragraph."""
    return gap().join(str(part) for part in parts if part)
