"""A screen that first asks for a position, and then shows a table."""

from ddz_trainer.rules import AnyPosition
from ddz_trainer.text import Message, say
from ddz_trainer.training.draft import PositionDraft
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import Browser
from ddz_trainer.ui.kit.controls import button, form, text_area
from ddz_trainer.ui.kit.markup import Child, el, problem
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.analyse.picker import deck_view, options_view, piles_view
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.stage import Heading, stage


class WithEntry(Screen):
    title: Message
    submit: Message
    about: Message
    """The line on the felt while it is empty."""
    asks_seat = False

    def __init__(self, browser: Browser, text: str, in_app: bool = True) -> None:
        self._browser, self._draft, self._in_app = browser, PositionDraft(), in_app
        self.table: CardTable | None = None
        if text:
            self._draft.type(text)
            if position := self._draft.finish():
                self.sit(position, browser.options)

    def sit(self, position: AnyPosition, options: dict[str, str]) -> None:
        """Set `table`. The options are the link's."""
        raise NotImplementedError

    def _enter(self) -> None:
        if position := self._draft.finish():
            self.sit(position, {})

    def _edit(self) -> None:
        if self.table and not self.table.position.winner:
            self._draft.show(self.table.position, self._draft.me)
        self.table = None

    def _clear(self) -> None:
        self._draft = PositionDraft()

    def heading(self, *items: Child) -> Heading:
        """For the table."""
        edit = self.own(item("edit", say("analyse.edit"), self._edit, "pencil"))
        return Heading(str(self.title), "tools" if self._in_app else None, menu=[edit, items])

    def draw(self) -> Child:
        if self.table:
            return el("div", self.table.view(), data_key="table")
        draft, example = self._draft, say("analyse.example")
        label, rows = say("analyse.position"), min(draft.text.count("\n") + 1, 3)
        field = text_area("position", label, draft.text, draft.type, placeholder=example, rows=rows)
        error = el("div", problem(draft.error), data_key=f"{draft.error}", data_reveal=True)
        typing = form("enter", "typing", self._enter, field)
        sheet = [deck_view(draft), typing, error, options_view(draft, self.asks_seat)]
        actions = [
            button("clear", say("analyse.clear"), self._clear),
            button("start", str(self.submit), self._enter, "primary"),
        ]
        top = bar(str(self.title), "tools" if self._in_app else None)
        task = not draft.text and str(self.about)
        return stage(piles_view(draft), sheet, actions, top=top, task=task, data_editor=True)
