"""The one widget: Jupyter's channel between the page and the screens."""

import anywidget
import comm
import traitlets

from ddz_trainer.ui import assets
from ddz_trainer.ui.kit.browser import Browser
from ddz_trainer.ui.kit.page import Drawing, Page
from ddz_trainer.ui.kit.screen import Screen


class PageWidget(anywidget.AnyWidget):
    _esm, _css = assets.SCRIPT, assets.STYLE
    faces = traitlets.Dict(assets.FACES).tag(sync=True)
    tree = traitlets.List[object]().tag(sync=True)
    reply = traitlets.Dict().tag(sync=True)
    setup = traitlets.Dict().tag(sync=True)

    def __init__(
        self, screen: Screen, browser: Browser | None = None, is_app: bool = False
    ) -> None:
        self._page = Page(screen, browser or Browser())
        super().__init__(setup=assets.setup(is_app), **self._page.drawing()._asdict())
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def receive(self, message: object) -> None:
        self._show(self._page.receive(message))
        if self.reply["ping"]:  # The page has waited, and may have missed a tree.
            self.send_state(["tree", "reply"])

    def redraw(self) -> None:
        self._show(self._page.drawing())

    def _show(self, drawing: Drawing) -> None:
        with self.hold_sync():
            self.tree, self.reply = drawing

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
