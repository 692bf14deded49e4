"""The analysis board: enter any position, and explore it."""

from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.training.draft import PositionDraft
from ddz_trainer.ui.kit.browser import Browser, link_to
from ddz_trainer.ui.kit.controls import button, form, link, submit_button, text_area
from ddz_trainer.ui.kit.markup import Child, el, problem, row, stack
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.kit.sharing import Copier
from ddz_trainer.ui.screens.analyse.picker import picker_view
from ddz_trainer.ui.table.explorer import Explorer
from ddz_trainer.ui.table.scene import Scene


class Analysis(Screen):
    def __init__(self, browser: Browser, solver: Solver, text: str, in_app: bool = True) -> None:
        self._browser, self._solver, self._in_app = browser, solver, in_app
        self._draft, self._copier = PositionDraft(), Copier(browser)
        self._explorer: Explorer | None = None
        if text:
            self._draft.type(text)
            self._analyse()

    def _analyse(self) -> None:
        if position := self._draft.finish():
            self._explorer = Explorer(Scene.of(position), self._solver)
            self._explorer.tools = self._tools
            self._browser.relink(link_to("analyse", position))

    def _edit(self) -> None:
        if self._explorer and not self._explorer.position.winner:
            self._draft.type(str(self._explorer.position))
        self._explorer = None

    def _clear(self) -> None:
        self._draft = PositionDraft()

    def _tools(self) -> Child:
        assert self._explorer
        position = self._explorer.position
        sharing = [
            self._copier.link_button(link_to("analyse", position), say("analyse.copy")),
            link(say("analyse.as_puzzle"), link_to("puzzle", position), "button.small"),
        ]
        edit = button("edit", say("analyse.edit"), self._edit, "small")
        return [edit, self._in_app and not position.winner and sharing]

    def draw(self) -> Child:
        draft, explorer, title = self._draft, self._explorer, el("h1", say("analyse.title"))
        example = not explorer and say("analyse.example")
        label, rows = say("analyse.position"), min(draft.text.count("\n") + 1, 4)
        field = text_area("position", label, draft.text, draft.type, placeholder=example, rows=rows)
        submit = submit_button(say("analyse.submit"), "" if explorer else "primary")
        entry = [
            form("analyse", "row.ends", self._analyse, field, submit),
            el("div", problem(draft.error)),
        ]
        if explorer:
            return stack(title, entry, explorer.view())
        clear = row(button("clear", say("analyse.clear"), self._clear, "small"))
        return stack(title, el("section.panel.stack", entry, picker_view(draft), clear))
