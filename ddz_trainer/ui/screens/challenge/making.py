"""Making a challenge, for friends or as work."""

import time
from collections.abc import Callable

from ddz_trainer.challenge.choosing import Chooser
from ddz_trainer.challenge.code import OPPONENTS, USUAL_DEALS, USUAL_LEVEL, Challenge
from ddz_trainer.text import keys_for, say
from ddz_trainer.ui.kit.controls import button, choice_field
from ddz_trainer.ui.kit.markup import Child, el, quiet, row
from ddz_trainer.ui.kit.parts import meter
from ddz_trainer.ui.kit.screen import Screen, Timer

_SLICE = 0.25
_LENGTHS = (1, 3, USUAL_DEALS, 8, 10)
_LEVELS = keys_for("game.level.{}", OPPONENTS)


class Choosing(Screen):
    def __init__(self, chooser: Chooser, take: Callable[[Challenge], object]) -> None:
        self.chooser, self._take = chooser, take

    def timer(self) -> Timer | None:
        return None if self.chooser.is_done else Timer(0, self._choose)

    def _choose(self) -> None:
        deadline = time.monotonic() + _SLICE
        while not self.chooser.is_done and time.monotonic() < deadline:
            self.chooser.try_next()
        if self.chooser.is_done:
            self._take(self.chooser.challenge)

    def draw(self) -> Child:
        share = meter(len(self.chooser.challenge.picks), self.chooser.deals)
        return [el("p", say("challenge.make.choosing"), role="status"), share]


class Maker(Screen):
    def __init__(self, take: Callable[[Challenge], object], is_work: bool = False) -> None:
        self._take, self._is_work = take, is_work
        self._deals, self._level = str(USUAL_DEALS), str(USUAL_LEVEL)
        self._choosing: Choosing | None = None

    def _start(self) -> None:
        self._choosing = Choosing(Chooser.fresh(int(self._level), int(self._deals)), self._take)

    def draw(self) -> Child:
        def field(name: str, label: str, options: dict[str, str]) -> Child:
            value = getattr(self, f"_{name}")
            return choice_field(
                name, label, options, value, lambda to: setattr(self, f"_{name}", to)
            )

        if self._choosing and not self._choosing.chooser.is_done:
            return self._choosing.view()
        lengths = {str(count): say("challenge.deals", count=count) for count in _LENGTHS}
        levels = {
            str(level): say("challenge.make.level", level=level, name=say(_LEVELS[level]))
            for level in OPPONENTS
        }
        label = say("challenge.make.set" if self._is_work else "challenge.make.go")
        return [
            quiet(say("challenge.make.about")),
            field("deals", say("challenge.make.length"), lengths),
            field("level", say("game.opponents"), levels),
            row(button("make", label, self._start, "primary")),
        ]
