"""The one widget: it shows a screen, and passes the page's gestures back to it."""

import logging
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import comm
import traitlets

from ddz_trainer.drawing import DECK, face_svg
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import Browser
from ddz_trainer.ui.kit.markup import Handler, Node, Screen, el, problem

_log = logging.getLogger(__name__)
_STATIC = files("ddz_trainer.ui").joinpath("static")


def _joined(*names: str) -> str:
    # The page loads one module and one style sheet, and there is no build step.
    return "\n".join(_STATIC.joinpath(name).read_text(encoding="utf-8") for name in names)


class Page(anywidget.AnyWidget):
    """Only gestures on what is now drawn have any effect, and their values are plain text."""

    _esm = _joined("dom.js", "hand.js", "lights.js", "browser.js", "connection.js", "page.js")
    _css = _joined("base.css", "table.css", "screens.css")
    faces = traitlets.Dict({face: face_svg(face) for face in DECK}).tag(sync=True)
    drawing = traitlets.Dict().tag(sync=True)
    setup = traitlets.Dict().tag(sync=True)

    def __init__(self, screen: Screen, browser: Browser, *, is_app: bool = False) -> None:
        self._screen, self._browser = screen, browser
        self._handlers: dict[str, Handler] = {}
        self._failure = ""
        words = {key: say(f"app.connection.{key}") for key in ("lost", "lost_kernel", "resume")}
        super().__init__(setup={"isApp": is_app, "words": words}, drawing=self._drawn(""))
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def receive(self, message: object) -> None:
        """Act on a message from the page, and draw again."""
        if not isinstance(message, dict) or not isinstance(message.get("id"), str):
            return
        self._failure = ""
        self._guarded(lambda: self._act_on(message))
        self.redraw(message["id"][:64])

    def redraw(self, answered: str = "") -> None:
        self.drawing = self._drawn(answered)
        commands, self._browser.commands = self._browser.commands, []
        if commands:
            self.send({"to": answered, "commands": commands})

    def set_state(self, sync_data: object) -> None:
        """The page may report gestures, but not set traits."""

    def _act_on(self, message: dict[Any, Any]) -> None:
        browser = self._browser
        match message:
            case {"type": "action", "name": str(name), "value": str(value)}:
                if name in self._handlers:
                    self._handlers[name](value)
            case {"type": "hello", "link": str(link), "stored": dict(stored), "fault": str(fault)}:
                browser.stored, browser.storage_fault = _texts(stored), _fault(fault)
                browser.address, browser.link = str(message.get("address", ""))[:500], link
                browser.on_link()
            case {"type": "link", "link": str(link)}:
                browser.link = link
                browser.on_link()
            case {"type": "stored", "stored": dict(stored)}:
                browser.stored |= _texts(stored)
            case {"type": "fault", "fault": str(fault)}:
                browser.storage_fault = _fault(fault)

    def _guarded(self, work: Callable[[], object]) -> None:
        # An exception in a widget's callback would reach neither the page nor the log.
        try:
            work()
        except Exception:
            _log.exception("A screen failed")
            self._failure = say("app.failure")

    def _drawn(self, answered: str) -> dict[str, object]:
        views: list[Node] = []
        self._guarded(lambda: views.append(self._screen.view()))
        tree = el("div", el("div", problem(self._failure)), views)
        self._handlers = tree.handlers()
        return {"tree": tree.packed(), "answered": answered}

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


def refuse_widgets_from_page() -> None:
    """By default a page may make the kernel create widgets, which a visitor has no need to do."""
    comm.get_comm_manager().targets.pop("jupyter.widget", None)


def _texts(stored: dict[Any, Any]) -> dict[str, str]:
    return {
        key: text for key, text in stored.items() if isinstance(key, str) and isinstance(text, str)
    }


def _fault(name: str) -> str:
    return name if name in ("blocked", "full") else ""
