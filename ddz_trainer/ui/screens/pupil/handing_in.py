"""Handing in work that was set by a link."""

from functools import partial

from ddz_trainer.classroom.device import SetAside
from ddz_trainer.classroom.membership import has_left
from ddz_trainer.text import say
from ddz_trainer.text.nicknames import checked_nickname
from ddz_trainer.ui.kit.actions import ActionScreen, question_view
from ddz_trainer.ui.kit.controls import button, form, submit_button, text_field
from ddz_trainer.ui.kit.markup import Child, Node, row
from ddz_trainer.ui.kit.parts import fold, remark
from ddz_trainer.ui.kit.sharing import Export
from ddz_trainer.ui.screens.pupil.shared_device import people_buttons
from ddz_trainer.ui.screens.visit import Visit


class HandIn(ActionScreen):
    """The file is the progress log, with the nickname by which the teacher knows it."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._nickname = visit, visit.journal.progress.nickname
        self._export: Export | None = None
        self._is_asking = False

    def _submit(self) -> None:
        """Another nickname than the last may well be another pupil."""
        self._nickname = checked_nickname(self._nickname)
        last = self._visit.journal.progress.nickname
        self._is_asking = last.casefold() not in ("", self._nickname.casefold())
        if not self._is_asking:
            self._sign()

    def _sign(self) -> None:
        visit, self._is_asking = self._visit, False
        visit.journal.sign(self._nickname)
        self._export = Export(visit.browser, f"ddz-{self._nickname}.txt", visit.journal.exported)

    def _take_over(self, person: SetAside | None) -> None:
        self._visit.device.hand_over_late(person)
        self._sign()

    def _rename(self, nickname: str) -> None:
        self._nickname, self._export, self._is_asking = nickname, None, False

    def draw(self) -> Child:
        field = text_field("nickname", say("classroom.nickname"), self._nickname, self._rename)
        sign = submit_button(say("work.hand_in.sign"))
        return fold(
            say("work.hand_in.title"),
            form("sign", "row.ends", self.action(self._submit), field, sign),
            self._is_asking and self._question_view(),
            self.refusal(),
            self._export is not None
            and [
                row(self._export.buttons(say("work.hand_in.save"), "primary"), data_reveal=True),
                self._export.view(),
            ],
            remark("eye", say("work.hand_in.about")),
            picture="send",
            data_key="hand in",
        )

    def _question_view(self) -> Node:
        last, typed = self._visit.journal.progress.nickname, self._nickname.casefold()
        namesakes = [p for p in self._visit.device.others if p.nickname.casefold() == typed]
        take_over = self.action(self._take_over)
        return question_view(
            say("work.hand_in.who", nickname=last),
            people_buttons([each for each in namesakes if not has_left(each)], take_over),
            button("other", say("classroom.device.someone_new"), partial(take_over, None)),
            button("same", say("work.hand_in.renamed", nickname=last), self._sign),
        )
