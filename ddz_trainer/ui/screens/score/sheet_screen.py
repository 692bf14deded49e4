"""One score sheet, kept in step with the other devices that have it open."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ddz_trainer.scoresheet.book import LapsedError, SheetStore
from ddz_trainer.scoresheet.settlement import read_point_value
from ddz_trainer.scoresheet.sheet import Change, SheetError
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import (
    Child,
    Node,
    button,
    el,
    form,
    link,
    problem,
    text_field,
    timer,
)
from ddz_trainer.ui.screens.score import sheet_views
from ddz_trainer.ui.screens.score.round_form import RoundForm
from ddz_trainer.ui.screens.visit import Visit

_LOOK_SECONDS, _RENEW_SECONDS = 0.7, 2.0
_ROUNDS_SHOWN = 30


class SheetScreen:
    """The lock is renewed only while the page keeps calling, so it lapses if the device goes."""

    def __init__(self, visit: Visit, store: SheetStore, sheet_id: str) -> None:
        self._visit, self._store = visit, store
        self.sheet = store.read(sheet_id)
        self._form: RoundForm | None = None
        self._lock: str | None = None
        self._is_taken = self._by_robbing = self._is_copied = False
        self._renewed, self._looks, self._shown = 0.0, 0, _ROUNDS_SHOWN
        self._error = self._store_error = self._details_error = ""
        self._typed: dict[int, str] = {}
        """Names and, after them, the value of a point, where they have been edited."""
        address = visit.browser.address if visit.is_app else ""
        self._joining = address and sheet_views.joining_view(
            f"{address}#{link_to('score', sheet_id)}"
        )
        self._look()

    def _look(self) -> None:
        self._looks += 1
        try:
            state = self._store.state(self.sheet.id)
            if state.revision != self.sheet.revision:
                self.sheet = self._store.read(self.sheet.id)
            self._is_taken, self._store_error = state.lock not in (None, self._lock), ""
            if self._lock and time.monotonic() > self._renewed + _RENEW_SECONDS:
                self._store.renew(self.sheet.id, self._lock)
                self._renewed = time.monotonic()
        except LapsedError as error:
            self._lock, self._error = None, str(error)
        except SheetError as error:
            self._store_error = str(error)

    def _trying(self, action: Callable[..., object], *arguments: object) -> Callable[[], None]:
        def attempt() -> None:
            self._error = ""
            try:
                action(*arguments)
            except ValueError as error:
                self._error = str(error)
                self._lock = None if isinstance(error, LapsedError) else self._lock
            self._look()

        return attempt

    def _take_lock(self) -> None:
        self._lock, self._renewed = self._store.lock(self.sheet.id), time.monotonic()

    def _open_form(self, replacing: int | None) -> None:
        self._take_lock()
        self._look()  # The round may have changed just before the lock was taken.
        earlier = None if replacing is None else self.sheet.rounds.get(replacing)
        self._form = RoundForm(earlier, replacing, self._by_robbing)

    def _save(self, is_removal: bool) -> None:
        assert self._form
        content = None if is_removal else self._form.round()
        if self._lock is None:
            raise LapsedError("score.lapsed")
        self._store.save(self.sheet.id, self._lock, content, self._form.replacing)
        self._by_robbing, self._form, self._lock = self._form.by_robbing, None, None

    def close(self) -> None:
        """Give the form and the lock up. If the file cannot be reached, the lock will lapse."""
        with suppress(SheetError):
            if self._lock:
                self._store.release(self.sheet.id, self._lock)
        self._form = self._lock = None

    def _undo(self, change: Change) -> None:
        self._store.undo(self.sheet.id, change)

    def _details(self) -> list[str]:
        value = "" if self.sheet.point_value is None else f"{self.sheet.point_value:f}"
        return [
            self._typed.get(place, text) for place, text in enumerate([*self.sheet.names, value])
        ]

    def _describe(self) -> None:
        *names, value = self._details()
        try:
            self._store.describe(self.sheet.id, names, read_point_value(value))
        except SheetError as error:
            self._details_error = str(error)
        else:
            self._typed, self._details_error = {}, ""
        self._look()

    def _copy_link(self) -> None:
        self._visit.browser.copy_link(link_to("score", self.sheet.id))
        self._is_copied = True

    def view(self) -> Node:
        sheet = self.sheet
        return el(
            "div.stack",
            el("h1", say("score.title")),
            el("div", problem(self._store_error)),
            sheet_views.totals_view(sheet),
            el(
                "div.halves",
                el(
                    "div.stack",
                    self._form_view(self._form) if self._form else self._actions_view(),
                    self._rounds_view(),
                ),
                el(
                    "div.stack",
                    bool(sheet.rounds)
                    and el("section.panel", sheet_views.plot_view(sheet), data_key="plot"),
                    self._details_view(),
                    self._joining_view(),
                ),
            ),
            timer(f"watch {self._looks}", _LOOK_SECONDS, self._look),
        )

    def _actions_view(self) -> Node:
        change, is_free = self.sheet.last_change, not self._is_taken
        undo = change is not None and button(
            say(f"score.undo.{change.kind}"),
            self._trying(self._undo, change),
            name=f"undo {change.id}",
            enabled=is_free,
        )
        add = button(
            say("score.add"), self._trying(self._open_form, None), "primary", enabled=is_free
        )
        notice = self._is_taken and el("p.note", say("score.locked"))
        error = not self._is_taken and problem(self._error)
        return el(
            "div.stack.tight",
            el("div.row", add, undo),
            el("div", notice, role="status"),
            error,
            tabindex=-1,
            data_focus_home=True,
        )

    def _form_view(self, entry: RoundForm) -> Node:
        numbers = {key: number for number, key in enumerate(self.sheet.rounds, start=1)}
        title = (
            say("score.form.new")
            if entry.replacing is None
            else say("score.form.correct", number=numbers.get(entry.replacing, "?"))
        )
        retake = button(
            say("score.retake"), self._trying(self._take_lock), enabled=not self._is_taken
        )
        return el(
            "section.panel.stack",
            el("h2", title),
            entry.view(self.sheet.names),
            el(
                "div.stack.tight",
                problem(self._error),
                self._is_taken and el("p.note", say("score.locked")),
            ),
            el(
                "div.row",
                button(say("score.save"), self._trying(self._save, False), "primary"),
                self._lock is None and retake,
                button(say("score.cancel"), self._trying(self.close)),
                entry.replacing is not None
                and button(say("score.remove"), self._trying(self._save, True)),
            ),
            data_reveal=True,
            tabindex=-1,
            data_focus_start=True,
        )

    def _rounds_view(self) -> Child:
        sheet, can_edit = self.sheet, not self._is_taken and self._form is None

        def edit(key: int, number: int) -> Node:
            label = say("score.form.correct", number=number)
            action = self._trying(self._open_form, key)
            return button(
                f"{number} ✎",
                action,
                "small",
                name=f"edit {key}",
                enabled=can_edit,
                aria_label=label,
            )

        if not sheet.rounds:
            return el("p.quiet", say("score.empty"))
        export = partial(self._visit.browser.download, "score-sheet.csv")
        show_all = partial(setattr, self, "_shown", len(sheet.rounds) + _ROUNDS_SHOWN)
        return el(
            "div.panel.stack",
            sheet_views.rounds_view(sheet, self._shown, edit),
            el("p.quiet", say("score.rounds_key")),
            el(
                "div.row",
                len(sheet.rounds) > self._shown
                and button(say("score.show_all"), show_all, "small"),
                button(say("score.export"), lambda: export(sheet.as_csv()), "small"),
            ),
        )

    def _details_view(self) -> Node:
        *names, value = self._details()
        fields = (
            text_field(
                say("score.player", number=place + 1), name, partial(self._typed.__setitem__, place)
            )
            for place, name in enumerate(names)
        )
        worth = text_field(
            say("score.value.label"),
            value,
            partial(self._typed.__setitem__, len(names)),
            inputmode="decimal",
        )
        apply = el("button.button", say("score.apply"), type="submit")
        return form(
            "panel.stack",
            "details",
            self._describe,
            el("h2", say("score.settle")),
            el("div.stack.tight", sheet_views.payments_view(self.sheet), aria_live="polite"),
            el("div.row.ends", worth, apply),
            el("details", el("summary", say("score.rename")), el("div.row", fields)),
            problem(self._details_error),
        )

    def _joining_view(self) -> Node:
        copy = button(
            say("analyse.copied" if self._is_copied else "analyse.copy"),
            self._copy_link,
            "small",
            name="copy",
        )
        about = (
            say("score.join.about")
            if self._joining
            else say("score.join.notebook", sheet=self.sheet.id)
        )
        return el(
            "section.panel.stack",
            el("h2", say("score.join.title")),
            el("p", about),
            self._joining,
            el(
                "div.row",
                bool(self._joining) and copy,
                link(say("score.other_sheets"), "score", "button.small"),
            ),
            data_key="joining",
        )
