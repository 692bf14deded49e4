"""One score sheet, kept in step with the other devices that have it open."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.scoresheet.book import LockedError
from ddz_trainer.scoresheet.draft import RoundDraft
from ddz_trainer.scoresheet.scorer import Scorer
from ddz_trainer.scoresheet.sheet import Change
from ddz_trainer.text import InputError, keys_for, say
from ddz_trainer.text.languages import Worded
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, form, submit_button, text_field
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, new_page, problem, quiet, row, stack, tight
from ddz_trainer.ui.kit.parts import fold, remark
from ddz_trainer.ui.kit.screen import Screen, Timer
from ddz_trainer.ui.kit.sharing import Copier, Export
from ddz_trainer.ui.screens.score import sheet_views
from ddz_trainer.ui.screens.score.forms import StakesForm, draft_view, working_view
from ddz_trainer.ui.screens.visit import Visit

_LOOK_SECONDS = 0.7
_ROUNDS_SHOWN = 30
_UNDO = keys_for("score.{}.{}", ("undo", "redo"), ("added", "corrected", "removed"))


class SheetScreen(Screen):
    def __init__(self, visit: Visit, scorer: Scorer) -> None:
        self._scorer, self._shown = scorer, _ROUNDS_SHOWN
        self._details_error: InputError | None = None
        self._typed: dict[int, str] = {}
        """Names and, after them, the value of a point, where they have been edited."""
        self._stakes = StakesForm()
        self._link, self._copier = link_to("score", scorer.sheet.id), Copier(visit.browser)
        self._export = Export(visit.browser, "score-sheet.csv", lambda _: scorer.sheet.as_csv())
        self._is_shared = visit.shared is not None
        is_reachable = self._is_shared and visit.is_app and bool(visit.browser.address)
        self._joining = Worded(
            lambda: is_reachable and sheet_views.joining_view(visit.browser.url(self._link))
        )

    def open(self) -> None:
        self._scorer.arrive()

    def close(self) -> None:
        self._scorer.leave()

    def timer(self) -> Timer:
        return Timer(_LOOK_SECONDS, self._scorer.look)

    def _details(self) -> list[str]:
        sheet = self._scorer.sheet
        value = "" if sheet.point_value is None else f"{sheet.point_value:f}"
        return [self._typed.get(place, text) for place, text in enumerate([*sheet.names, value])]

    def _describe(self) -> None:
        *names, value = self._details()
        try:
            self._scorer.describe(names, value, self._stakes.read(self._scorer.sheet.stakes))
            self._typed, self._stakes, self._details_error = {}, StakesForm(), None
        except InputError as error:
            self._details_error = error

    def draw(self) -> Child:
        scorer, sheet = self._scorer, self._scorer.sheet
        if scorer.draft:
            return new_page("div.focused", "form", self._form_view(scorer.draft))
        plot = bool(sheet.rounds) and el("div.panel", sheet_views.plot_view(sheet), data_key="plot")
        first = stack(sheet_views.totals_view(sheet), self._actions_view(), self._rounds_view())
        rest = [self._details_view(), self._joining_view()]
        second = stack(plot, rest if sheet.rounds else rest[::-1])
        page = el(
            "div.page",
            el("div", problem(scorer.store_error)),
            self._export.view(),
            el("div.halves", first, second),
        )
        export = bool(sheet.rounds) and self._export.buttons(say("score.export"))
        return new_page("div", "sheet", [bar(say("score.title"), "score", export), page])

    def _actions_view(self) -> Node:
        scorer = self._scorer
        last = scorer.sheet.last_change
        undone = scorer.sheet.last_undone
        is_free = not scorer.is_taken

        def way(name: str, change: Change, action: Callable[[Change], None]) -> Node:
            label, id = say(_UNDO[name, change.kind]), f"{name} {change.id}"
            picture, act = icon("undo-2" if name == "undo" else "redo-2"), partial(action, change)
            return button(id, picture, act, "round", is_free, aria_label=label, title=label)

        buttons = el(
            "div.row.sheet-actions",
            button("add", [icon("plus"), say("score.add")], scorer.begin, "primary", is_free),
            way("undo", last, scorer.undo) if last else None,
            way("redo", undone, scorer.redo) if undone else None,
        )
        notice = el("div", scorer.is_taken and el("p.note", say("score.locked")), role="status")
        error = is_free and problem(scorer.error)
        return tight(buttons, notice, error, tabindex=-1, data_focus_home=True)

    def _form_view(self, draft: RoundDraft) -> Child:
        scorer, is_new = self._scorer, draft.replacing is None
        numbers: dict[int | None, int] = {key: n for n, key in enumerate(scorer.sheet.rounds, 1)}
        key = "score.form.new" if is_new else "score.form.correct"
        error = None if isinstance(scorer.error, LockedError) else scorer.error
        retake = button("retake", say("score.retake"), scorer.take_lock, "", not scorer.is_taken)
        remove = button("remove", say("score.remove"), partial(scorer.save, True), "small")
        fields = el("section.panel.stack", draft_view(draft, scorer.sheet, scorer.enter))
        foot = el(
            "div.foot",
            problem(scorer.store_error or error),
            scorer.is_taken and el("p.note", say("score.locked")),
            el("div.working", working_view(draft, scorer.sheet.names), role="status"),
            not scorer.has_lock and retake,
            button("cancel", say("score.cancel"), scorer.cancel, "plain"),
            button("save", say("score.save"), scorer.save, "primary"),
        )
        top = bar(say(key, number=numbers.get(draft.replacing, "?")), scorer.cancel)
        return [top, el("div.page.narrow", fields, not is_new and row(remove), foot)]

    def _edit_button(self, key: int, number: int) -> Node:
        scorer, label = self._scorer, say("score.form.correct", number=number)
        edit, is_free = partial(scorer.begin, key), not scorer.is_taken
        sign = str(number), icon("pencil")
        return button(f"edit {key}", sign, edit, "small.plain", is_free, aria_label=label)

    def _rounds_view(self) -> Child:
        sheet, count = self._scorer.sheet, len(self._scorer.sheet.rounds)
        if not count:
            return quiet(say("score.empty"))
        show_all = partial(setattr, self, "_shown", count + _ROUNDS_SHOWN)
        more = count > self._shown and row(button("all", say("score.show_all"), show_all, "small"))
        rounds = sheet_views.rounds_view(sheet, self._shown, self._edit_button)
        return el("div.panel.stack", rounds, more)

    def _details_view(self) -> Node:
        *names, value = self._details()
        change = partial(self._typed.__setitem__, len(names))
        worth = text_field("value", say("score.value.label"), value, change, inputmode="decimal")
        fields = sheet_views.name_fields(names, self._typed.__setitem__)
        content = [
            el("h2", say("score.settle")),
            tight(sheet_views.payments_view(self._scorer.sheet), aria_live="polite"),
            el("div.row.ends", worth, submit_button(say("score.apply"))),
            fold(say("score.rename"), fields, row(submit_button(say("score.apply")))),
            self._stakes.view(self._scorer.sheet.stakes, row(submit_button(say("score.apply")))),
        ]
        return form("details", "panel.stack", self._describe, content, problem(self._details_error))

    def _joining_view(self) -> Node:
        if not self._is_shared:
            return remark("smartphone", say("score.one_device"))
        key = "score.join.about" if self._joining() else "score.join.notebook"
        words = el("h2", say("score.join.title")), quiet(say(key, sheet=self._scorer.sheet.id))
        copy = bool(self._joining()) and self._copier.link_button(self._link, say("analyse.copy"))
        content = words, self._joining(), row(copy)
        return el("section.panel.stack.invitation", content, data_key="joining")
