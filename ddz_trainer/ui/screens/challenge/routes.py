"""The ways in to a challenge: the day's, a new one, an invitation, or a friend's result."""

from ddz_trainer.challenge.choosing import Chooser
from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.results import read_result
from ddz_trainer.challenge.shelf import Shelf
from ddz_trainer.text import InputError, Message, say
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.markup import Child, el
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.challenge.deal_screen import DealScreen
from ddz_trainer.ui.screens.challenge.making import Choosing, Maker
from ddz_trainer.ui.screens.challenge.table_screen import TableScreen
from ddz_trainer.ui.screens.routes import notice
from ddz_trainer.ui.screens.visit import Visit


def challenge_screen(visit: Visit, code: str) -> Screen:
    if code == "new":
        return _Making(visit)
    try:
        challenge = Challenge.parse(code) if code else Shelf(visit.journal).of_day(visit.day())
    except InputError as error:
        return notice(error, Message("app.go_home"), "")
    if challenge is None:
        return _Making(visit, Chooser.of_day(visit.day()))
    Shelf(visit.journal).meet(challenge)
    numbers = {str(number): number for number in range(1, len(challenge.picks) + 1)}
    if number := numbers.get(visit.browser.options.get("game", "")):
        return DealScreen(visit, challenge, number)
    return TableScreen(visit, challenge)


def result_screen(visit: Visit, text: str) -> Screen:
    try:
        result = read_result(text)
        is_new = Shelf(visit.journal).take(result)
    except InputError as error:
        return notice(error, Message("app.go_home"), "")
    key = "challenge.added" if is_new else "challenge.added_already"
    return TableScreen(visit, result.challenge, Message(key, nickname=result.nickname))


class _Making(Screen):
    """It turns into the challenge, so that Back does not lead to choosing again."""

    def __init__(self, visit: Visit, days: Chooser | None = None) -> None:
        self._visit, self._is_days = visit, days is not None
        self._work = Choosing(days, self._open) if days else Maker(self._open)
        self._made: Screen | None = None

    def _open(self, challenge: Challenge) -> None:
        if self._is_days:
            Shelf(self._visit.journal).keep_as_days(challenge)
        self._made = TableScreen(self._visit, challenge, is_own_making=not self._is_days)

    def draw(self) -> Child:
        if self._made:
            return self._made.view()
        title = say("challenge.daily" if self._is_days else "challenge.make.title")
        return [bar(title, "play"), el("div.page.narrow", el("div.panel.stack", self._work.view()))]
