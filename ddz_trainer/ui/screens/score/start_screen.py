"""Starting a score sheet, or going back to one."""

from contextlib import suppress
from functools import partial

from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.scoresheet.book import SheetStore
from ddz_trainer.scoresheet.sheet import Sheet, SheetError
from ddz_trainer.text import listed, say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Node, Screen, el, form, link, problem, text_field
from ddz_trainer.ui.screens.score.sheet_screen import SheetScreen
from ddz_trainer.ui.screens.visit import Visit

_KEY = "sheets.1"
_MOST_REMEMBERED = 30


def score_screen(visit: Visit, sheet_id: str) -> Screen:
    store = SheetStore(visit.settings.data_folder)
    if not sheet_id:
        return StartScreen(visit, store)
    try:
        screen = SheetScreen(visit, store, sheet_id.strip().lower()[:64])
    except SheetError as error:
        return StartScreen(visit, store, str(error))
    recent = dict.fromkeys([screen.sheet.id, *_recent(visit)])
    visit.browser.store(_KEY, " ".join(recent))
    return screen


def _recent(visit: Visit) -> list[str]:
    return visit.browser.stored.get(_KEY, "").split()[:_MOST_REMEMBERED]


class StartScreen:
    def __init__(self, visit: Visit, store: SheetStore, error: str = "") -> None:
        self._visit, self._store, self._error = visit, store, error
        self._names = [""] * len(PLAYERS)
        self._is_started = False
        self._sheets: list[Sheet] = []
        for sheet_id in _recent(visit):
            with suppress(SheetError):
                self._sheets.append(store.read(sheet_id))

    def _start(self) -> None:
        if self._is_started:
            return
        try:
            sheet_id = self._store.create(self._names)
        except SheetError as error:
            self._error = str(error)
        else:
            self._is_started = True
            self._visit.browser.go(link_to("score", sheet_id))

    def view(self) -> Node:
        fields = (
            text_field(
                say("score.player", number=player + 1),
                name,
                partial(self._names.__setitem__, player),
                autocapitalize="words",
            )
            for player, name in enumerate(self._names)
        )
        start = el("div.row", el("button.button.primary", say("score.start"), type="submit"))
        tiles = [
            link(
                [
                    el("b", listed(sheet.names)),
                    el("span.quiet", say("score.round_count", count=len(sheet.rounds))),
                ],
                link_to("score", sheet.id),
                "tile.panel",
            )
            for sheet in self._sheets
        ]
        return el(
            "div.stack",
            el("h1", say("score.title")),
            el("p", say("score.about")),
            form(
                "panel.stack",
                "start",
                self._start,
                el("div.row", fields),
                el("div", problem(self._error)),
                start,
            ),
            bool(tiles) and [el("h2", say("score.recent")), el("div.tiles", tiles)],
        )
