"""Handing in work that was set by a link."""

from functools import partial

from ddz_trainer.classroom.roster import checked_nickname
from ddz_trainer.classroom.work import Work
from ddz_trainer.text import say
from ddz_trainer.ui.kit.careful import Careful
from ddz_trainer.ui.kit.controls import form, submit_button, text_field
from ddz_trainer.ui.kit.markup import Child, el, quiet, row, tight
from ddz_trainer.ui.kit.sharing import Export
from ddz_trainer.ui.screens.visit import Visit


class HandIn(Careful):
    """The file is an export of progress, with the nickname by which the teacher knows it."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._nickname = visit, ["", *visit.journal.progress.nicknames][-1]
        self._export: Export | None = None

    def _sign(self) -> None:
        nickname, visit = checked_nickname(self._nickname), self._visit
        visit.journal.record_nickname(nickname)
        self._export = Export(visit.browser, f"ddz-{nickname}.txt", visit.journal.exported)

    def _rename(self, nickname: str) -> None:
        self._nickname, self._export = nickname, None

    def draw(self) -> Child:
        field = text_field("nickname", say("classroom.nickname"), self._nickname, self._rename)
        sign = submit_button(say("work.hand_in.sign"))
        put_away = partial(Work().keep_in, self._visit.browser.store)
        content = tight(
            quiet(say("work.hand_in.about")),
            form("sign", "row.ends", partial(self.attempt, self._sign), field, sign),
            self.refusal(),
            self._export is not None
            and [row(self._export.buttons(say("work.hand_in.save"))), self._export.view()],
            self.asking("away", say("work.hand_in.away"), say("work.hand_in.away_sure"), put_away),
        )
        return el("details", el("summary", say("work.hand_in.title")), content, data_key="hand in")
