"""The analysis board: enter any position, and explore it."""

from ddz_trainer.rules import Position
from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import Browser, link_to
from ddz_trainer.ui.kit.markup import Node, button, el, form, link, problem, text_field
from ddz_trainer.ui.screens.analyse.editor import PositionEditor
from ddz_trainer.ui.table.explorer import Explorer
from ddz_trainer.ui.table.scene import Scene


class Analysis:
    def __init__(
        self, browser: Browser, solver: Solver, text: str = "", in_app: bool = True
    ) -> None:
        self._browser, self._solver, self._in_app = browser, solver, in_app
        self._editor = PositionEditor(self._analyse)
        self.explorer: Explorer | None = None
        self._copied: Position | None = None
        if text:
            self._editor.type(text)
            self._editor.submit()

    def _analyse(self, position: Position) -> None:
        self.explorer = Explorer(Scene.of(position), self._solver)
        self._browser.relink(link_to("analyse", position))

    def _edit(self) -> None:
        if self.explorer and not self.explorer.position.winner:
            self._editor.type(str(self.explorer.position))
        self.explorer = None

    def _copy(self, position: Position) -> None:
        self._browser.copy_link(link_to("analyse", position))
        self._copied = position

    def view(self) -> Node:
        editor, title = self._editor, el("h1", say("analyse.title"))
        if self.explorer is None:
            return el("div.stack", title, editor.view())
        position = self.explorer.position
        is_shareable = self._in_app and not position.winner
        copy = say("analyse.copied" if position == self._copied else "analyse.copy")
        tools = (
            button(say("analyse.edit"), self._edit, "small"),
            is_shareable and button(copy, lambda: self._copy(position), "small", name="copy"),
            is_shareable
            and link(say("analyse.as_puzzle"), link_to("puzzle", position), "button.small"),
        )
        field = text_field(say("analyse.position"), editor.text, editor.type)
        submit = el("button.button", say("analyse.submit"), type="submit")
        entry = form("row.ends", "analyse", editor.submit, field, submit)
        board = self.explorer.view(tools)
        return el("div.stack", title, entry, el("div", problem(editor.error)), board)
