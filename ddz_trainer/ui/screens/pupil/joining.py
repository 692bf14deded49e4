"""Joining a class, coming back to it on another device, and leaving a shared one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ddz_trainer.classroom.device import SetAside
from ddz_trainer.classroom.membership import Membership
from ddz_trainer.classroom.roster import Pupil
from ddz_trainer.storage.store import StoreError
from ddz_trainer.text import say
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.controls import button, check_field, form, submit_button, text_field
from ddz_trainer.ui.kit.markup import Child, el, new_page, problem, quiet, row, stack, tight
from ddz_trainer.ui.kit.parts import hero, remark
from ddz_trainer.ui.kit.screen import Screen, Timer
from ddz_trainer.ui.screens.pupil.shared_device import people_buttons

_RETRY_SECONDS = 5


class Syncing(Screen):
    """Sends a result to the class just after it has been drawn, so that no verdict waits."""

    def __init__(self, membership: Membership) -> None:
        self._membership = membership

    def timer(self) -> Timer | None:
        if self._membership.is_behind:
            return Timer(0, self._send)
        is_stuck = isinstance(self._membership.error, StoreError)
        return Timer(_RETRY_SECONDS, self._send) if is_stuck else None

    def _send(self) -> bool:
        membership = self._membership
        before = membership.pupil is None, str(membership.error)
        membership.sync()
        return before != (membership.pupil is None, str(membership.error))

    def draw(self) -> Child:
        error = self._membership.error
        return problem(error and say("classroom.not_sent", cause=error))


class ClassScreen(ActionScreen):
    """`go_on` leads to wherever the visitor was going."""

    def __init__(self, membership: Membership, go_on: Callable[[], object]) -> None:
        self._membership, self._go_on = membership, go_on
        self._is_about_code = False
        self._start()

    def _start(self) -> None:
        self._nickname, self._code, self._displaced = "", "", list[SetAside]()
        self._keeps = not self._membership.earlier_holder
        self._membership.prepare()
        with suppress(StoreError):  # The frame reports that.
            self._displaced = self._membership.displaced

    def _join(self) -> None:
        self._is_about_code = False
        self.attempt(lambda: self._membership.join(self._nickname, self._keeps))

    def _come_back(self) -> None:
        self._is_about_code = True
        self.attempt(lambda: self._membership.come_back(self._code, self._keeps))

    def _resume(self, person: SetAside) -> None:
        self._membership.resume(person)
        self._go_on()

    def _look_round(self) -> None:
        self._membership.be_guest(self._keeps)
        self._go_on()

    def _leave(self) -> None:
        self._membership.leave()
        self._start()

    def _whose_view(self) -> Child:
        if self._membership.device.is_unused:
            return None
        nickname, keep = self._membership.earlier_holder, partial(setattr, self, "_keeps")
        label = (
            say("classroom.is_mine.named", nickname=nickname)
            if nickname
            else say("classroom.is_mine.unnamed")
        )
        box = check_field("mine", label, self._keeps, keep)
        return [box, not self._keeps and quiet(say("classroom.is_mine.otherwise"))]

    def draw(self) -> Child:
        if pupil := self._membership.pupil:
            return self._member_view(pupil)
        name, code = partial(setattr, self, "_nickname"), partial(setattr, self, "_code")
        nickname = text_field(
            "nickname", say("classroom.nickname"), self._nickname, name, autocapitalize="words"
        )
        typed = text_field(
            "code", say("classroom.code"), self._code, code, autocapitalize="characters"
        )
        join = form(
            "join", "stack", self._join, nickname, submit_button(say("classroom.join"), "primary")
        )
        back = form(
            "return", "stack", self._come_back, typed, submit_button(say("classroom.come_back"))
        )
        page = el(
            "div.page.narrow",
            bool(self._displaced)
            and row(people_buttons(self._displaced, self.action(self._resume))),
            el(
                "section.panel.stack",
                tight(self._whose_view()),
                join,
                not self._is_about_code and self.refusal(),
                remark("eye", say("classroom.seen")),
            ),
            el(
                "section.panel.stack",
                el("h2", say("classroom.been_here")),
                back,
                self._is_about_code and self.refusal(),
            ),
            button("guest", say("classroom.guest"), self.action(self._look_round), "plain"),
        )
        return new_page("div", "join", [bar(say("classroom.title")), page])

    def _member_view(self, pupil: Pupil) -> Child:
        code = el("span.personal-code", pupil.written_code, data_code=True)
        go_on = button("go on", say("learn.continue"), self._go_on, "gold")
        leave = self.asking(
            "leave", say("classroom.leave"), say("classroom.leave_sure"), self._leave
        )
        page = el(
            "div.page.narrow",
            hero(say("classroom.code"), code, el("p", say("classroom.code_about")), go=go_on),
            remark("eye", say("classroom.seen")),
            stack(leave, self.refusal()),
        )
        return new_page(
            "div", "member", [bar(say("classroom.hello", nickname=pupil.nickname)), page]
        )
