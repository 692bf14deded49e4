"""The whole of what a host has to run: messages from the page come in, and drawings go out."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple

from ddz_trainer.storage.files import writes_big5
from ddz_trainer.text import say
from ddz_trainer.text.languages import speaking
from ddz_trainer.ui.kit.browser import Browser
from ddz_trainer.ui.kit.channel import Channel
from ddz_trainer.ui.kit.markup import Child, Handler, Node, el, problem
from ddz_trainer.ui.kit.screen import Kind, Screen, Timer

ANY_SCREEN = "*/"
"""In place of a control's screen, in what the static site shows before there is one."""


class Drawing(NamedTuple):
    tree: list[object]
    """Large, and often the same as last time, when the host need not send it."""
    reply: dict[str, object]


class Page:
    """Only gestures on what is now drawn have any effect, and their values are plain text."""

    def __init__(self, screen: Screen, browser: Browser) -> None:
        self._screen, self._browser = screen, browser
        self._handlers: dict[str, Handler] = {}
        self._open: dict[Screen, bool] = {}
        self._timers: dict[Screen, tuple[str, Timer]] = {}
        self._timer_numbers, self._has_failed = count(), False
        self._channel, self._tree = Channel(), list[object]()

    def receive(self, message: Any) -> Drawing:
        """Act on a message from the page."""
        has_changed = self._channel.admits(message)
        if has_changed:
            had_failed, self._has_failed = self._has_failed, False
            with self._running():
                has_changed = self._act_on(message) or had_failed
        return self.drawing(has_changed)

    def _act_on(self, message: dict[Any, Any]) -> bool:
        match message:
            case {"type": "action", "name": str(name), "value": str(value)}:
                for screen, (id, timer) in self._timers.items():
                    if id == name:
                        del self._timers[screen]  # If it is asked for again, that is a new one.
                        return timer.action() is not False
                if name.startswith(ANY_SCREEN):
                    ids = (id for id in self._handlers if id.partition("/")[2] == name[2:])
                    name = next(ids, "")
                if name in self._handlers:
                    self._handlers[name](value)
            case {"type": "back", "link": str(link)}:
                self._browser.link = link
                for screen in self._covered()[-1:]:
                    screen.uncover()
            case _:
                self._browser.note(message)
                for screen in self._open if message["type"] == "stored" else ():
                    screen.notice_storage()
                return bool(message["type"] != "piece")
        return True

    def drawing(self, has_changed: bool = True) -> Drawing:
        if has_changed:
            self._draw()
        timers = []
        with self._running():
            timers = [each.packed() for each in self._timer_views()]
        reply = self._channel.reply(self._browser.take_commands())
        state = {"timers": timers, "failed": self._has_failed, "language": self._browser.language}
        return Drawing(self._tree, reply | state | {"depth": len(self._covered())})

    def _covered(self) -> list[Screen]:
        """Each is one level for the browser's Back. The innermost is last."""
        return [screen for screen in self._open if screen.cover]

    def _draw(self) -> None:
        content: Child = None
        self._handlers = {}
        with self._running():
            self._open_and_close()
            nodes = el("div", self._screen.view())
            for id, handler in nodes.handlers():
                if id in self._handlers:
                    raise ValueError(f"Two controls have the id {id}.")
                self._handlers[id] = handler
            content = nodes.children
        with self._running():
            notice = el("div", self._has_failed and problem(say("app.failure")))
        self._tree = el("div", notice, content).packed()

    def find(self, kind: type[Kind]) -> Kind | None:
        """The outermost open screen of this kind."""
        return next((screen for screen in self._open if isinstance(screen, kind)), None)

    def close(self) -> None:
        while self._open:
            self._open.popitem()[0].close()

    def _open_and_close(self) -> None:
        earlier, self._open = self._open, {}
        self._find(self._screen, is_covered=False)
        for screen in earlier.keys() - self._open.keys():
            screen.close()
        for screen in [each for each in self._open if each not in earlier]:
            screen.open()

    def _find(self, screen: Screen, is_covered: bool) -> None:
        # A part may refer back to its owner, which has then been found already.
        if screen not in self._open:
            self._open[screen] = is_covered or screen.cover is not None
            for part in screen.parts():
                self._find(part, is_covered if part is screen.cover else self._open[screen])

    def _timer_views(self) -> Iterator[Node]:
        earlier, self._timers = self._timers, {}
        for screen, is_covered in self._open.items():
            if timer := None if is_covered else screen.timer():
                id, old = earlier.get(screen, ("", None))
                id = id if timer == old else f"timer/{next(self._timer_numbers)}"
                self._timers[screen] = id, timer
                yield _timer_view(id, timer)

    @contextmanager
    def _running(self) -> Iterator[None]:
        """In the visitor's language. A host would show an exception to nobody, so it is logged."""
        earlier = writes_big5.set(self._browser.writes_big5)
        try:
            with speaking(self._browser.language):
                yield
        except Exception:
            logging.getLogger(__name__).exception("A screen failed")
            self._has_failed = True
        finally:
            writes_big5.reset(earlier)


def _timer_view(id: str, timer: Timer) -> Node:
    name, delay = timer.action.__name__.strip("_"), round(timer.seconds * 1000)
    return el("span", hidden=True, data_key=id, data_action=id, data_delay=delay, data_timer=name)
