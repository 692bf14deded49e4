"""A replay or an explorer that takes a screen's place until the learner comes back."""

from collections.abc import Sequence

from ddz_trainer.coach.account import Account
from ddz_trainer.rules import Play
from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Node, button, el
from ddz_trainer.ui.table.explorer import Explorer
from ddz_trainer.ui.table.replay import Replay
from ddz_trainer.ui.table.scene import Scene


class Detour:
    def __init__(self, solver: Solver, way_back: str = "table.go_back") -> None:
        self._solver, self._way_back = solver, way_back
        self.screen: Replay | Explorer | None = None

    def watch(self, scene: Scene, account: Account) -> None:
        self.screen = Replay(scene, account, self._solver, self.close)

    def follow(self, scene: Scene, line: Sequence[Play], step: int) -> None:
        self.screen = Explorer(scene, self._solver, line, step)

    def close(self) -> None:
        self.screen = None

    def view(self) -> Node | None:
        if isinstance(self.screen, Explorer):
            back = el("div.row", button(say(self._way_back), self.close, "small.primary"))
            return el(
                "div.stack.tight", back, self.screen.view(), data_reveal="top", data_key="detour"
            )
        return self.screen.view() if self.screen else None
