"""Getting text and links out of the page, also where the clipboard or downloads do not work."""

from collections.abc import Callable
from urllib.parse import urlsplit

from ddz_trainer.text import say
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.browser import Browser
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.kit.screen import Screen

_QUIET_ZONE = 4


class Copier(Screen):
    """The page copies within the tap, as Safari requires, and reports whether that worked."""

    def __init__(self, browser: Browser) -> None:
        self._browser, self._outcomes = browser, dict[str, str]()

    def link_button(self, target: str, label: str) -> Child:
        words = label, say("analyse.copied"), say("app.copy_link_by_hand")
        return self._button("copy", "link", self._browser.url(target), *words)

    def record_button(self, record: str) -> Child:
        words = say("record.copy"), say("record.copied"), say("record.copy_by_hand")
        return self._button("copy record", "file-text", record, *words)

    def _button(
        self, id: str, picture: str, text: str, label: str, done: str, by_hand: str
    ) -> Child:
        label = done if self._outcomes.get(text) == "true" else label
        copy = el(
            "button.button.small", icon(picture), label, type="button", data_key=id, data_copy=text
        )
        copy.on("click", id, lambda worked: setattr(self, "_outcomes", {text: worked}))
        has_failed = self._outcomes.get(text) == "false"
        return self.own(copy, has_failed and _to_copy(by_hand, text, min(text.count("\n") + 2, 5)))


class Export(ActionScreen):
    """`text` is told whether it is for copying by hand, and so should be short."""

    def __init__(self, browser: Browser, filename: str, text: Callable[[bool], str]) -> None:
        self._browser, self._filename, self._text = browser, filename, text
        self._shown = ""

    def buttons(self, label: str, style: str = "") -> Child:
        def download() -> None:
            self._browser.download(self._filename, self._text(False))

        def show() -> None:
            self._shown = "" if self._shown else self._text(True)

        switch = say("app.hide_text" if self._shown else "app.show_text")
        return self.own(
            button("export", [icon("download"), label], self.action(download), style),
            button("text", [icon("file-text"), switch], self.action(show), "small.plain"),
        )

    def draw(self) -> Child:
        by_hand = self._shown and _to_copy(say("app.copy_text_by_hand"), self._shown, rows=5)
        return [self.error is not None and self.refusal(), by_hand]


def _to_copy(label: str, text: str, rows: int) -> Node:
    field = el("textarea", value=text, rows=rows, readonly=True, data_reveal=True)
    return el("label.field.wide", el("span", label), field)


def qr_code(url: str, label: str) -> Node:
    import segno  # Slow to load, and seldom used.

    matrix = segno.make(url, micro=False).matrix
    squares = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(matrix)
        for x, is_dark in enumerate(row)
        if is_dark
    )
    side = len(matrix) + 2 * _QUIET_ZONE
    box = f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}"
    return el("svg.qr", el("path", d=squares), viewBox=box, role="img", aria_label=label)


def is_local(url: str) -> bool:
    """Whether it works only on this device."""
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
