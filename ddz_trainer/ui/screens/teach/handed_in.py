"""Taking in a handed-in file: asking whose it is, and taking it out again."""

from functools import partial

from ddz_trainer.classroom.overview import Overview
from ddz_trainer.classroom.pupil_log import AddedFile
from ddz_trainer.classroom.submission import Submission
from ddz_trainer.storage.limits import MAX_DISK_BYTES
from ddz_trainer.text import Later, Message, listed, say, sentences
from ddz_trainer.ui.kit.controls import (
    button,
    check_field,
    choice_field,
    form,
    submit_button,
    text_field,
)
from ddz_trainer.ui.kit.markup import Child, Node, el, row, stack, tight
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.kit.upload import Upload

_AT_A_TIME = 5


class HandedInFiles(Screen):
    """With `pupil`, it is on that pupil's page."""

    def __init__(self, overview: Overview, pupil: str = "") -> None:
        self._overview, self._pupil, self._most = overview, pupil, _AT_A_TIME
        self._upload = Upload(self._take, MAX_DISK_BYTES)
        self._file: Submission | None = None
        self._owner, self._nickname, self._leaves_out = "", "", True

    def _take(self, text: str, name: str) -> Later | None:
        self._file = None
        file, logs = Submission(text, name), self._overview.logs
        self._file, self._nickname, self._leaves_out = file, file.nickname, True
        certain = file.certain_owner(logs)
        self._owner = self._pupil or certain or file.likely_owner(logs)
        is_chosen = self._pupil and not certain and not file.others(logs, self._pupil)
        return self._add(file) if self._owner == certain or is_chosen else None

    def _add(self, file: Submission) -> Later:
        overview = self._overview
        id, count = overview.hand_in(file, self._owner, self._nickname, not self._leaves_out)
        self._file = None
        added = Message("teach.handed_in", count=count, nickname=overview.names[id])
        skipped = file.damaged and Message("teach.files.skipped", count=file.damaged)
        return Later(sentences, [added, skipped])

    def _undo(self, file: AddedFile) -> Message:
        nickname = self._overview.names.get(file.pupil, "")
        self._overview.undo(file)
        return Message("teach.files.undone", name=file.name, nickname=nickname)

    def _cancel(self) -> None:
        self._file = None

    def draw(self) -> Child:
        return stack(
            row(self._upload.button(say("teach.hand_in"), "small" if self._pupil else "primary")),
            self._file is not None and self._question_view(self._file),
            self._upload.outcome(),
            self._added_view(),
        )

    def _question_view(self, file: Submission) -> Node:
        overview, options = self._overview, {"": say("teach.new_pupil"), **self._overview.names}
        choose, rename = partial(setattr, self, "_owner"), partial(setattr, self, "_nickname")
        whose = choice_field("owner", say("teach.pupil"), options, self._owner, choose)
        nickname = text_field("nickname", say("classroom.nickname"), self._nickname, rename)
        others = file.others(overview.logs, self._owner)
        leave_out = bool(others) and check_field(
            "leave out",
            say("teach.files.leave_out", nicknames=listed(others)),
            self._leaves_out,
            partial(setattr, self, "_leaves_out"),
        )
        signed = file.nickname and say("teach.files.signed", nickname=file.nickname)
        return form(
            "add",
            "note.stack.tight",
            partial(self._upload.run, partial(self._add, file)),
            el("p", sentences([say("teach.whose", name=file.name), signed]), role="alert"),
            row(whose, not self._owner and nickname),
            leave_out,
            row(
                submit_button(say("teach.files.add"), "primary"),
                button("cancel", say("app.cancel"), partial(self._upload.run, self._cancel)),
                data_reveal=True,
            ),
        )

    def _added_view(self) -> Child:
        names = self._overview.names
        files = [
            f for f in self._overview.files if f.pupil in names and self._pupil in ("", f.pupil)
        ]
        items = (
            el(
                "li.row.spread",
                el("span", say("teach.files.added", name=each.name, nickname=names[each.pupil])),
                button(
                    f"undo {each.id}",
                    say("teach.files.undo"),
                    partial(self._upload.run, partial(self._undo, each)),
                    "small",
                ),
                data_key=each.id,
            )
            for each in files[: self._most]
        )
        more = partial(setattr, self, "_most", self._most + _AT_A_TIME * 4)
        return bool(files) and tight(
            el("ul.stack.tight.files", items),
            len(files) > self._most
            and row(button("more files", say("history.more"), more, "small")),
        )
