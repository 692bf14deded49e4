"""Starting a score sheet, or going back to one."""

from itertools import islice

from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.scoresheet.book import SheetBook, recent_sheets
from ddz_trainer.scoresheet.scorer import Scorer
from ddz_trainer.scoresheet.sheet import Sheet, Stakes
from ddz_trainer.text import InputError, listed, say
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, form, submit_button, tile
from ddz_trainer.ui.kit.markup import Child, Node, el, problem, row
from ddz_trainer.ui.kit.parts import remark, section, tiles
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.score.forms import StakesForm
from ddz_trainer.ui.screens.score.sheet_screen import SheetScreen
from ddz_trainer.ui.screens.score.sheet_views import name_fields
from ddz_trainer.ui.screens.visit import Visit

_AT_A_TIME = 30


def score_screen(visit: Visit, sheet_id: str) -> Screen:
    if not sheet_id:
        return StartScreen(visit)
    try:
        book, sheet_id = SheetBook(visit.sheets), sheet_id.strip().lower()[:64]
        return SheetScreen(visit, Scorer(book, sheet_id, visit.browser.store))
    except InputError as error:
        return StartScreen(visit, error)


class StartScreen(Screen):
    def __init__(self, visit: Visit, error: InputError | None = None) -> None:
        self._browser, self._book, self._error = visit.browser, SheetBook(visit.sheets), error
        self._names, self._is_started = [""] * len(PLAYERS), False
        self._is_shared, self._stakes = visit.shared is not None, StakesForm()
        self._sheets, self._earlier = list[Sheet](), recent_sheets(visit.browser.store, self._book)
        self._list_more()

    def _list_more(self) -> None:
        more = list(islice(self._earlier, _AT_A_TIME))
        self._sheets, self._has_more = self._sheets + more, len(more) == _AT_A_TIME

    def _start(self) -> None:
        try:
            if not self._is_started:
                sheet = self._book.create(self._names, self._stakes.read(Stakes()))
                self._browser.go(link_to("score", sheet))
                self._is_started = True
        except InputError as error:
            self._error = error

    def draw(self) -> Child:
        fields = name_fields(self._names, self._names.__setitem__, autocapitalize="words")
        start, error = submit_button(say("score.start"), "primary"), el("div", problem(self._error))
        content = el("h2", say("score.who")), fields, self._stakes.view(Stakes()), error, start
        recent = section(
            say("score.recent"),
            tiles(map(_tile, self._sheets)),
            self._has_more and row(button("more", say("history.more"), self._list_more)),
        )
        page = el(
            "div.page.narrow",
            form("start", "panel.stack", self._start, content),
            remark("smartphone", say("score.about" if self._is_shared else "score.one_device")),
            bool(self._sheets) and recent,
        )
        return [bar(say("score.title"), "tools"), page]


def _tile(sheet: Sheet) -> Node:
    rounds = say("score.round_count", count=len(sheet.rounds))
    return tile(
        link_to("score", sheet.id), listed(sheet.names), note=rounds, picture="notebook-pen"
    )
