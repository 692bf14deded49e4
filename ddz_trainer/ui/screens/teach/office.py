"""The class link, homework that is handed in, and the class's data."""

from functools import partial

from ddz_trainer.classroom.overview import Overview
from ddz_trainer.classroom.roster import new_secret
from ddz_trainer.storage.files import MAX_UPLOAD_BYTES
from ddz_trainer.text import Message, say
from ddz_trainer.training.log import nickname_in
from ddz_trainer.ui.kit.controls import button, choice_field, form, submit_button, text_field
from ddz_trainer.ui.kit.markup import Child, el, quiet, row, stack
from ddz_trainer.ui.kit.qr import is_local, qr_code
from ddz_trainer.ui.kit.sharing import Copier
from ddz_trainer.ui.kit.upload import Upload
from ddz_trainer.ui.screens.teach.live import Live
from ddz_trainer.ui.screens.teach.pupil_screen import handed_in
from ddz_trainer.ui.screens.visit import Visit


class Office(Live):
    def __init__(self, visit: Visit, overview: Overview) -> None:
        super().__init__(visit, overview)
        self._copier, self._upload = Copier(visit.browser), Upload(self._take, MAX_UPLOAD_BYTES)
        self._unclaimed = self._owner = self._nickname = ""

    def _take(self, text: str, name: str) -> object:
        self._unclaimed = ""
        if owner := self.overview.owner_of(text):
            return handed_in(self.overview, owner, text)
        self._unclaimed, self._owner, self._nickname = text, "", nickname_in(text)
        return Message("teach.whose", name=name)

    def _add(self) -> object:
        overview = self.overview
        if self._owner not in overview.mirrors:
            self._owner = overview.roster.enrol(self._nickname, new_secret()).id
            overview.look()
        report, self._unclaimed = handed_in(overview, self._owner, self._unclaimed), ""
        return report

    def _delete(self) -> None:
        self.overview.roster.delete_all()
        self.visit.browser.go("teach")

    def _forget(self) -> None:
        assert self.visit.membership
        self.visit.membership.forget_teacher()
        self.visit.browser.go("")

    def draw(self) -> Child:
        url = self.visit.browser.url("").removesuffix("#")
        joining = el(
            "section.panel.stack.class-link",
            el("h1", say("teach.tab.class")),
            qr_code(url, say("teach.qr")),
            el("p", el("code", url)),
            is_local(url) and el("p.note", say("teach.local")),
            row(self._copier.link_button("", say("analyse.copy"))),
            quiet(say("teach.pupils", count=len(self.overview.pupils))),
        )
        homework = el(
            "section.panel.stack",
            el("h2", say("teach.homework")),
            el("p", say("teach.homework_about")),
            row(self._upload.button(say("teach.hand_in"))),
            self._upload.outcome(),
            self._unclaimed and self._claim_view(),
        )
        data = el(
            "section.panel.stack",
            el("h2", say("teach.data")),
            el("p", say("teach.data_about")),
            row(button("forget", say("teach.forget"), self._forget, "small")),
            self.asking("delete", say("teach.delete"), say("teach.delete_sure"), self._delete),
            self.refusal(),
        )
        return el("div.halves", joining, stack(homework, data))

    def _claim_view(self) -> Child:
        options = {"": say("teach.new_pupil"), **self.overview.names}
        whose = choice_field(
            "owner", say("teach.pupil"), options, self._owner, partial(setattr, self, "_owner")
        )
        nickname = not self._owner and text_field(
            "nickname",
            say("classroom.nickname"),
            self._nickname,
            partial(setattr, self, "_nickname"),
        )
        add = submit_button(say("progress.take"), "primary")
        return form("add", "row.ends", partial(self._upload.run, self._add), whose, nickname, add)
