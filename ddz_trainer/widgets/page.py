"""The one widget: Jupyter's channel between the page and the screens."""

import anywidget
import comm
import traitlets

from ddz_trainer.ui import assets
from ddz_trainer.ui.kit.browser import Browser
from ddz_trainer.ui.kit.page import Page
from ddz_trainer.ui.kit.screen import Screen


class PageWidget(anywidget.AnyWidget):
    _esm, _css = assets.SCRIPT, assets.STYLE
    faces = traitlets.Dict(assets.FACES).tag(sync=True)
    drawing = traitlets.Dict().tag(sync=True)
    setup = traitlets.Dict().tag(sync=True)

    def __init__(
        self, screen: Screen, browser: Browser | None = None, is_app: bool = False
    ) -> None:
        self._browser = browser or Browser()
        self._page = Page(screen, self._browser)
        super().__init__(setup=assets.setup(is_app), drawing=self._page.drawing())
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def receive(self, message: object) -> None:
        if (answered := self._page.receive(message)) is not None:
            self.redraw(answered)

    def redraw(self, answered: str = "") -> None:
        self.drawing = self._page.drawing(answered)
        if commands := self._browser.take_commands():
            self.send({"to": answered, "commands": commands})

    def set_state(self, sync_data: object) -> None:
        """The page may report gestures, but not set traits."""

    def close(self) -> None:
        if hasattr(self, "_page"):  # A widget that refused its arguments is closed too.
            self._page.close()
        super().close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


def refuse_widgets_from_page() -> None:
    """By default a page may make the kernel create widgets, which a visitor has no need to do."""
    comm.get_comm_manager().targets.pop("jupyter.widget", None)
