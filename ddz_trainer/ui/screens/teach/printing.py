"""A worksheet, made in the page."""

from collections.abc import Callable, Sequence
from functools import partial

from ddz_trainer.text import Message, say
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.controls import button, text_field
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, el, new_page, quiet, row
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.screens.teach.worksheet import Worksheet
from ddz_trainer.ui.screens.visit import Visit


class PrintScreen(ActionScreen):
    _sheet: Worksheet | None = None

    def __init__(
        self,
        visit: Visit,
        title: str | Message,
        puzzles: Sequence[Puzzle],
        leave: Callable[[], object],
    ) -> None:
        def start() -> None:
            self._sheet = Worksheet(title, puzzles)
            self._thinking.start(partial(self._sheet.solve, visit.solver))

        self._browser, self._leave, self._thinking = visit.browser, leave, Thinking(visit.solver)
        self.attempt(start)

    def draw(self) -> Child:
        work = self._sheet_view(self._sheet) if self._sheet else self.refusal()
        top = bar(say("worksheet.title"), self._leave)
        return new_page("div", self.serial, [top, el("div.page.narrow", work)])

    def _sheet_view(self, sheet: Worksheet) -> Child:
        def save() -> None:
            self._browser.download("worksheet.html", sheet.html())

        is_ready = not self._thinking.is_busy
        counts = {"done": len(sheet.answers), "total": len(sheet.puzzles)}
        title = partial(setattr, sheet, "title")
        return el(
            "div.panel.stack",
            text_field("title", say("worksheet.heading"), str(sheet.title), title, maxlength=80),
            quiet(say("worksheet.ready" if is_ready else "worksheet.working", **counts)),
            self._thinking.view(),
            row(
                button(
                    "print",
                    [icon("printer"), say("worksheet.print")],
                    lambda: self._browser.print(sheet.html()),
                    "primary",
                    is_ready,
                ),
                button("save", say("worksheet.save"), save, "", is_ready),
            ),
        )
