"""The class link, homework that is handed in, and the class's data."""

from ddz_trainer.classroom.overview import Overview
from ddz_trainer.text import say
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row, stack
from ddz_trainer.ui.kit.parts import fold, remark
from ddz_trainer.ui.kit.sharing import Copier, is_local, qr_code
from ddz_trainer.ui.screens.teach.handed_in import HandedInFiles
from ddz_trainer.ui.screens.teach.tabs import tabbed
from ddz_trainer.ui.screens.teach.teacher_screen import TeacherScreen
from ddz_trainer.ui.screens.visit import Visit


class ClassSettings(TeacherScreen):
    def __init__(self, visit: Visit, overview: Overview) -> None:
        super().__init__(visit, overview)
        self._copier, self._files = Copier(visit.browser), HandedInFiles(overview)

    def _delete(self) -> None:
        self.overview.roster.delete_all()
        self.visit.browser.go("teach")

    def _forget(self) -> None:
        assert self.visit.membership
        self.visit.membership.forget_teacher()
        self.visit.browser.go("")

    def draw(self) -> Child:
        delete = self.asking("delete", say("teach.delete"), say("teach.delete_sure"), self._delete)
        if not self.visit.roster:
            kept = remark("hard-drive-download", say("teach.files.kept_here"))
            files = el("section.panel.stack", quiet(say("teach.files.about")), self._files.view())
            data = bool(self.overview.pupils) and delete
            return tabbed(self.visit, "files", files, kept, data, self.refusal())
        return tabbed(self.visit, "class", self._class_view(delete))

    def _class_view(self, delete: Child) -> Node:
        url = self.visit.browser.url("").removesuffix("#")
        joining = el(
            "section.panel.stack.invitation.class-link",
            el("h2", say("teach.scan")),
            qr_code(url, say("teach.qr")),
            el("p", el("code", url)),
            row(self._copier.link_button("", say("analyse.copy"))),
            is_local(url) and el("p.note", say("teach.local")),
            quiet(say("teach.pupils", count=len(self.overview.pupils))),
        )
        homework = el(
            "section.panel.stack",
            el("h2", say("teach.homework")),
            quiet(say("teach.files.about")),
            self._files.view(),
        )
        data = fold(
            say("teach.data"),
            quiet(say("teach.data_about")),
            row(button("forget", say("teach.forget"), self._forget, "small")),
            delete,
            self.refusal(),
            picture="lock",
        )
        return el("div.halves", joining, stack(homework, data))
