"""A replay or an explorer that covers a screen until the learner comes back."""

from collections.abc import Sequence

from ddz_trainer.coach.holdings import Line
from ddz_trainer.rules import AnyPosition, Play
from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.table.explorer import Explorer
from ddz_trainer.ui.table.replay import Replay
from ddz_trainer.ui.table.scene import Scene
from ddz_trainer.ui.table.stage import Heading


class WithDetours(Screen):
    solver: Solver

    def watch(self, scene: Scene, line: Line, viewer: AnyPosition) -> None:
        self.cover = Replay(scene, line, viewer, self.solver, self.uncover)

    def follow(self, scene: Scene, line: Sequence[Play], step: int) -> Explorer:
        explorer = Explorer(scene, self.solver, line, step)
        explorer.heading = lambda: Heading(say("table.exploring"), self.uncover)
        self.cover = explorer
        return explorer
