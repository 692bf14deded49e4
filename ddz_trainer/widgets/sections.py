"""The widgets that show a whole section of the app, or all of it."""

import gc
from importlib import import_module
from pathlib import Path

from ddz_trainer.hosts.settings import Settings
from ddz_trainer.rules.arguments import as_path, as_text
from ddz_trainer.text.languages import LANGUAGES, speaking
from ddz_trainer.training.library import listings
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.screens.frame import Frame
from ddz_trainer.ui.screens.routes import load_screens
from ddz_trainer.widgets import figures
from ddz_trainer.widgets.page import PageWidget, refuse_widgets_from_page


class ScoreSheet(PageWidget):
    """Keeps score at a real table. `sheet` opens one that exists; `data` is the store's folder."""

    def __init__(self, sheet: str = "", *, data: Path | str | None = None) -> None:
        settings = Settings(data=as_path(data, "data")) if data else Settings.from_environment()
        visit, home = settings.visit(), link_to("score", as_text(sheet, "sheet"))
        super().__init__(Frame(visit, home), visit.browser, figure=figures.of_section("score"))


class App(PageWidget):
    """The whole app, which follows the address of the page."""

    def __init__(self) -> None:
        settings = Settings.from_environment()
        visit = settings.visit(is_app=True)
        if settings.is_served:
            refuse_widgets_from_page()
            # Read now, while the kernel is waiting for its visitor.
            load_screens()
            import_module("ddz_trainer.storage.structuring")
            listings("")
            for code in LANGUAGES if settings.teachers_key else ():
                with speaking(code):
                    _ = visit.course
            gc.freeze()
            gc.set_threshold(20_000)  # Or collecting takes a third of reading a long history.
        figure = None if settings.is_served else figures.of_section("learn")
        super().__init__(Frame(visit), visit.browser, is_app=True, figure=figure)
