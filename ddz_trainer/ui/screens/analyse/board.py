"""The analysis board: enter any position, and explore it."""

from ddz_trainer.rules import AnyPosition
from ddz_trainer.solver import Solver
from ddz_trainer.text import Message, say
from ddz_trainer.training.variations import read_line, written
from ddz_trainer.ui.kit.browser import Browser, link_to
from ddz_trainer.ui.kit.markup import Child, row
from ddz_trainer.ui.kit.menu import link_item
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.kit.sharing import Copier
from ddz_trainer.ui.screens.analyse.entry import WithEntry
from ddz_trainer.ui.table.explorer import Explorer
from ddz_trainer.ui.table.scene import Scene
from ddz_trainer.ui.table.stage import Heading


class BoardTool(Screen):
    """Something more to do with the position that is on the board."""

    def view_for(self, position: AnyPosition) -> Child:
        raise NotImplementedError


class _Board(Explorer):
    tool: BoardTool | None = None

    def sheet(self) -> Child:
        return [super().sheet(), self.tool is not None and row(self.tool.view_for(self.position))]


class Analysis(WithEntry):
    title, submit = Message("analyse.title"), Message("analyse.submit")
    about = Message("analyse.how")

    def __init__(
        self,
        browser: Browser,
        solver: Solver,
        text: str,
        in_app: bool = True,
        more: BoardTool | None = None,
    ) -> None:
        self._more = more
        self._solver, self._copier = solver, Copier(browser)
        super().__init__(browser, text, in_app)

    def sit(self, position: AnyPosition, options: dict[str, str]) -> None:
        def keep_link() -> None:
            here = written(explorer.plays[: explorer.step])
            self._browser.relink(link_to("analyse", position, lines=explorer.tree.text(), at=here))

        self.table = explorer = _Board(Scene.of(position), self._solver, store=self._browser.store)
        explorer.heading, explorer.on_move = self._heading, keep_link
        explorer.tool = self._more
        if "lines" in options:
            explorer.tree.read(position, options["lines"])
            explorer.visit(read_line(position, options.get("at", "")))
        keep_link()

    def show(self, position: AnyPosition | None) -> None:
        """Step to it if it is in the line on the board. With none, ask for one."""
        line = [scene.position for scene in self.table.scenes] if self.table else []
        if position is None:
            self.table = None
        elif self.table and position in line:
            self.table.go(line.index(position))
        else:
            self._draft.type("" if position.winner else str(position))
            self.sit(position, {})

    def _heading(self) -> Heading:
        assert self.table
        position = self.table.position
        me = None if self._draft.me is None else self._draft.me.name
        elsewhere = [
            link_item(say("analyse.as_puzzle"), link_to("puzzle", position), "puzzle"),
            link_item(say("help_me.title"), link_to("help", position, me=me), "lightbulb"),
        ]
        copy = self._copier.link_button(self._browser.link, say("analyse.copy"))
        shared = self._in_app and [not position.winner and elsewhere, copy]
        return self.heading(shared)
