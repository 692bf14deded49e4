"""Every sentence of the interface, as whole messages with named fields.

`say("table.pass")` is the message `pass` of `en/table.toml`.
"""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

__all__ = ["catalogue", "listed", "say"]


@cache
def catalogue(name: str) -> dict[str, str]:
    """The messages of one file, by dotted key."""
    source = files(__name__).joinpath("en", f"{name}.toml").read_text(encoding="utf-8")
    return _flattened(name, tomllib.loads(source))


def _flattened(prefix: str, entry: object) -> dict[str, str]:
    if not isinstance(entry, dict):
        return {prefix: str(entry)}
    return {
        key: message
        for name, inner in entry.items()
        for key, message in _flattened(f"{prefix}.{name}", inner).items()
    }


def say(key: str, /, **fields: object) -> str:
    """A message, filled in. One with `one` and `other` forms is chosen by its `count` field."""
    messages = catalogue(key.partition(".")[0])
    if key not in messages:
        key += ".one" if fields.get("count") == 1 else ".other"
    return messages[key].format(**fields)


def listed(items: Iterable[str], joint: str = "and") -> str:
    """Items as a list in prose, joined by `and`, `or` or `then`."""
    *first, last = items
    if not first:
        return last
    return say(f"cards.list.{joint}", first=say("cards.list.comma").join(first), last=last)
