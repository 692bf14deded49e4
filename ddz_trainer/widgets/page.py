"""The one widget: Jupyter's channel between the page and the screens."""

import inspect
from typing import Any

import anywidget
import comm
import traitlets
from IPython.display import display

from ddz_trainer.drawing.figure import Figure
from ddz_trainer.ui import assets
from ddz_trainer.ui.kit.browser import Browser
from ddz_trainer.ui.kit.page import Drawing, Page
from ddz_trainer.ui.kit.screen import Screen

# The spare picture gives way to the widget's own, and to a widget that has a kernel.
_SPARE = (
    "<style>.jp-OutputArea-child:has(.ddz[data-live], .ddz-figure) + .jp-OutputArea-child"
    ":has(.ddz-spare) {{ display: none; }}</style><div class='ddz-spare'>{}</div>"
)


class PageWidget(anywidget.AnyWidget):
    """`figure` is what is shown of it where there is no kernel."""

    __signature__: inspect.Signature
    _esm, _css = assets.SCRIPT, assets.STYLE
    faces = traitlets.Dict(assets.FACES).tag(sync=True)
    tree = traitlets.List[object]().tag(sync=True)
    reply = traitlets.Dict().tag(sync=True)
    setup = traitlets.Dict().tag(sync=True)

    def __init_subclass__(cls) -> None:
        """Without this, `interact(Table, …)` takes `self` for an argument that it must supply."""
        super().__init_subclass__()
        _, *parameters = inspect.signature(cls.__init__).parameters.values()
        cls.__signature__ = inspect.Signature(parameters)

    def __init__(
        self,
        screen: Screen,
        browser: Browser | None = None,
        is_app: bool = False,
        figure: Figure | None = None,
    ) -> None:
        self._page, self._figure = Page(screen, browser or Browser()), figure
        self._spares: list[Any] = []
        super().__init__(setup=assets.setup(is_app), **self._page.drawing()._asdict())
        self.add_class("ddz-widget")
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))
        self._report()

    def receive(self, message: object) -> None:
        self._show(self._page.receive(message))
        if self.reply["ping"]:  # The page has waited, and may have missed a tree.
            self.send_state(["tree", "reply"])
        while self._spares:
            self._spares.pop().update({"text/plain": ""}, raw=True)
        self._report()

    def redraw(self) -> None:
        self._show(self._page.drawing())
        self._report()

    def _show(self, drawing: Drawing) -> None:
        with self.hold_sync():
            self.tree, self.reply = drawing

    def _report(self) -> None:
        """Bring the public traits in line with the screens."""

    def set_state(self, sync_data: object) -> None:
        """The page may report gestures, but not set traits."""

    def close(self) -> None:
        if hasattr(self, "_page"):  # A widget that refused its arguments is closed too.
            self._page.close()
        super().close()

    def figure(self) -> Figure | None:
        return self._figure

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        if figure := self.figure():
            data |= {"text/html": figure.html(), "image/svg+xml": figure.svg()}
        return data, metadata

    def _ipython_display_(self) -> None:
        """A notebook that is run with no page saves the widget's state, and nbconvert then leaves
        out the widget's own picture. So a spare one follows, until a page shows that it is there.
        """
        data, metadata = self._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)
        if "text/html" in data:
            spare = {"text/html": _SPARE.format(data["text/html"])}
            self._spares += filter(None, [display(spare, raw=True, display_id=True)])

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


def refuse_widgets_from_page() -> None:
    """By default a page may make the kernel create widgets, which a visitor has no need to do."""
    comm.get_comm_manager().targets.pop("jupyter.widget", None)
