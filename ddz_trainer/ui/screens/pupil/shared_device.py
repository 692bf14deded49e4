"""Taking turns at one device."""

from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from ddz_trainer.classroom.device import SetAside
from ddz_trainer.classroom.membership import has_left
from ddz_trainer.text import say
from ddz_trainer.text.nicknames import checked_nickname
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.controls import button, link, text_field
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.kit.parts import remark
from ddz_trainer.ui.screens.visit import Visit


def people_buttons(people: list[SetAside], choose: Callable[[SetAside], object]) -> list[Node]:
    """Namesakes are told apart by when they last had the device."""
    counts = Counter(each.nickname.casefold() for each in people)

    def label(person: SetAside) -> str:
        nickname = person.nickname or say("classroom.device.unnamed")
        if person.nickname and counts[person.nickname.casefold()] == 1:
            return say("classroom.device.i_am", nickname=nickname)
        day = datetime.fromtimestamp(min(person.time, 2**33), UTC)
        return say("classroom.device.i_am_since", nickname=nickname, day=day)

    return [button(f"be {each.key}", label(each), partial(choose, each)) for each in people]


class DeviceScreen(ActionScreen):
    def __init__(self, visit: Visit) -> None:
        self._visit, self._nickname = visit, ""

    def _hand_over(self, person: SetAside | None) -> None:
        if self._nickname.strip():
            self._visit.journal.sign(checked_nickname(self._nickname))
        self._visit.device.hand_over(person)
        self.renew()
        self._visit.browser.go("")

    def draw(self) -> Child:
        visit, nickname = self._visit, self._visit.journal.progress.nickname
        # Where there is a class, one who has left it needs their code.
        others = [each for each in visit.device.others if not (visit.roster and has_left(each))]
        name = partial(setattr, self, "_nickname")
        naming = (
            not nickname
            and not visit.device.is_unused
            and text_field("nickname", say("classroom.device.name_first"), self._nickname, name)
        )
        stay = say("classroom.device.stay", nickname=nickname) if nickname else say("app.cancel")
        hand_over = self.action(self._hand_over)
        newcomer = button(
            "new", say("classroom.device.someone_new"), partial(hand_over, None), "primary"
        )
        people = people_buttons(others, hand_over), newcomer, link(stay, "", "button.plain")
        page = el(
            "div.page.narrow",
            el("section.panel.stack", naming, people, self.refusal()),
            remark("user-round", say("classroom.device.about")),
            remark("lock-open", say("classroom.device.open_to_all")),
        )
        return [bar(say("classroom.device.title"), "tools"), page]
