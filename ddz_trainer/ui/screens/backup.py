"""Exporting and importing progress, and the reminder to keep a copy."""

from functools import partial

from ddz_trainer.backup import Backup
from ddz_trainer.storage.limits import MAX_DISK_BYTES, MAX_UPLOAD_BYTES
from ddz_trainer.text import InputError, Later, Message, say, sentences
from ddz_trainer.training.log import nickname_in
from ddz_trainer.ui.kit.actions import question_view
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.controls import button, form, submit_button, text_area, tile
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row
from ddz_trainer.ui.kit.parts import fold, tiles
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.kit.sharing import Export
from ddz_trainer.ui.kit.upload import Upload
from ddz_trainer.ui.screens.visit import Visit

_REMIND_AFTER = 150
"""About a week of Today."""


def reminder(visit: Visit) -> Node | None:
    """At once in a browser that forgets, and in any other when there is much to lose."""
    if visit.membership and visit.membership.pupil:  # The class has a copy.
        return None
    is_forgetful = visit.browser.is_forgetful
    if Backup(visit.journal, visit.sheets).unsaved < (1 if is_forgetful else _REMIND_AFTER):
        return None
    why = say("progress.remind_safari" if is_forgetful else "progress.remind")
    return tiles(tile("backup", say("progress.back_up"), why, "", "notice", "hard-drive-download"))


def import_report(taken: Message, damaged: int) -> Later:
    return Later(sentences, [taken, damaged and Message("progress.skipped", count=damaged)])


class Importer(Screen):
    """It draws what came of an import. Its owner puts its controls where they are wanted."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._pasted = visit, ""
        self._doubted: tuple[str, str] | None = None
        """A file that someone else seems to have signed, and their nickname."""
        self._backup = Backup(visit.journal, visit.sheets)
        self._upload = Upload(lambda text, _name: self._import(text), MAX_DISK_BYTES)

    def _import(self, text: str) -> Later | None:
        # A teacher has no nickname, and a pupil's own file has one of theirs.
        if self._visit.is_teacher and (owner := nickname_in(text)):
            raise InputError("teach.not_yours", nickname=owner)
        stranger, membership = self._backup.stranger_in(text), self._visit.membership
        if stranger and membership and membership.pupil:
            raise InputError("classroom.not_yours", nickname=stranger)
        self._doubted = (text, stranger) if stranger else None
        return None if stranger else self._take_in(text)

    def _doubt_view(self, text: str, nickname: str) -> Node:
        take = partial(self._upload.run, partial(self._take_in, text))
        leave = button(
            "leave", say("app.cancel"), partial(setattr, self, "_doubted", None), "small"
        )
        mine = button("mine", say("progress.mine"), take, "small")
        return question_view(say("progress.stranger", nickname=nickname), leave, mine)

    def _take_in(self, text: str) -> Later:
        new, damaged, is_whole = self._backup.take_in(text)
        self._pasted, self._doubted = "", None
        report = import_report(Message("progress.imported", count=new), damaged)
        return Later(sentences, [report, not is_whole and Message("progress.log_alone")])

    def button(self, style: str = "") -> Child:
        return self.own(self._upload.button(say("progress.import"), style))

    def by_hand(self) -> Child:
        paste, label = partial(setattr, self, "_pasted"), say("progress.pasted")
        field = text_area("paste", label, self._pasted, paste, rows=3, maxlength=MAX_UPLOAD_BYTES)
        take = partial(self._upload.run, lambda: self._import(self._pasted))
        return self.own(
            form("take", "stack", take, field, row(submit_button(say("progress.take"))))
        )

    def draw(self) -> Child:
        return [self._doubted and self._doubt_view(*self._doubted), self._upload.outcome()]


class BackupPanels(Screen):
    def __init__(self, visit: Visit) -> None:
        self._visit, self._importer = visit, Importer(visit)
        backup = Backup(visit.journal, visit.sheets)
        self._export = Export(visit.browser, "ddz-progress.txt", backup.exported)

    def draw(self) -> Child:
        saving = el(
            "section.panel.stack",
            el("h2", say("progress.keep")),
            quiet(say("progress.keep_about")),
            row(self._export.buttons(say("progress.export"), "primary")),
            self._export.view(),
        )
        taking = el(
            "section.panel.stack",
            el("h2", say("progress.bring")),
            quiet(say("progress.bring_about")),
            row(self._importer.button()),
            fold(say("progress.paste"), self._importer.by_hand()),
            self._importer.view(),
        )
        note = self._visit.is_teacher and el("p.note", say("teach.own_progress"))
        return [note, el("div.halves", saving, taking)]


class BackupScreen(BackupPanels):
    def draw(self) -> Child:
        return [bar(say("tools.name.backup"), "tools"), el("div.page", super().draw())]
