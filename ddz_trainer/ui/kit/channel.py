"""Makes a connection that can drop messages safe: each side acts once on each, and in order.

The page numbers its messages, and sends again those that are not answered. Commands are numbered
too, and go with every reply until the page says that it has done them.
"""

from collections.abc import Iterable
from itertools import count
from typing import Any


class Channel:
    def __init__(self) -> None:
        self._taken: dict[str, int] = {}
        """The number of the last message from each view. A notebook may have several views."""
        self._view, self._ping = "", 0
        self._undone: list[dict[str, Any]] = []
        self._numbers = count(1)

    def admits(self, message: object) -> bool:
        """False for a repeat, for one that has overtaken a lost message, and for a ping."""
        match message:
            case {"view": str(view), "number": int(number), "done": int(done), "type": kind}:
                view = view[:64]
                self._undone = [
                    c for c in self._undone if view == self._view and c["number"] > done
                ]
                self._view, self._ping = view, number if kind == "ping" else 0
                if not self._ping and number == self._taken.get(view, 0) + 1:
                    self._taken[view] = number
                    return True
        return False

    def reply(self, commands: Iterable[dict[str, str]]) -> dict[str, object]:
        self._undone += [{**command, "number": next(self._numbers)} for command in commands]
        taken = self._taken.get(self._view, 0)
        return {"view": self._view, "taken": taken, "ping": self._ping, "commands": [*self._undone]}
