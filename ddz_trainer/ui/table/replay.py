"""A line of play, stepped through on the table, with the coach's word on each critical play."""

from collections.abc import Callable

from ddz_trainer.coach.comments import comment_on
from ddz_trainer.coach.holdings import Line
from ddz_trainer.coach.point import Point
from ddz_trainer.narration import Sentence
from ddz_trainer.narration.telling import idea_of, reasons_of
from ddz_trainer.narration.voice import Voice
from ddz_trainer.rules import AnyPosition, Seat
from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, quiet
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Reader, Said
from ddz_trainer.ui.table.felt import narrated
from ddz_trainer.ui.table.scene import Faces, Scene
from ddz_trainer.ui.table.stage import Heading

_PASS_PACE, _PLAY_PACE, _SECONDS_A_SENTENCE = 0.7, 1.2, 3.5


class Replay(CardTable):
    """Runs by itself until the learner takes over with Back or Next. It is seen as `viewer` is."""

    has_hand = False

    def __init__(
        self,
        scene: Scene,
        line: Line,
        viewer: AnyPosition,
        solver: Solver,
        leave: Callable[[], object],
    ) -> None:
        super().__init__(solver)
        self._line, self._viewer, self._leave = line, viewer, leave
        self.heading = lambda: Heading(say("table.watch"), leave)
        self.lay(scene, [move.play for move in line])
        self.step, self._is_running = 0, True
        self._point: Point | None = None

    def _comment(self) -> None:
        # The first play has been explained already, and the other side's need no word.
        step = self.step - 1
        if step > 0 and self._line[step].seat == self.seat:
            self._point = comment_on(self.solver, self.scenes[0].position, self._line, step)

    def go(self, step: int) -> None:
        self.step, self._is_running, self._point = step, False, None
        self.thinking.start(self._comment)

    def _run_on(self) -> None:
        self.go(self.step + 1)
        self._is_running = True

    def timer(self) -> Timer | None:
        if not self._is_running or self.thinking.is_busy or self.step == len(self.plays):
            return None
        pace = _PLAY_PACE if self.step and self.plays[self.step - 1].cards else _PASS_PACE
        return Timer(pace + _SECONDS_A_SENTENCE * len(self._reasons), self._run_on, self.scene)

    @property
    def seat(self) -> Seat:
        return self._viewer.seat

    @property
    def _reasons(self) -> list[Sentence]:
        voice = Voice(self._viewer)
        return [*map(voice.sentence, reasons_of(voice, self._point))] if self._point else []

    @property
    def _reader(self) -> Reader:
        before = self.scenes[max(self.step - 1, 0)]
        played = self.scene.played[before.position.turn] if self.step else None
        return Reader(before, next(iter(self._reasons), None), played or ())

    @property
    def lit(self) -> Faces:
        return self._reader.lit

    def said(self) -> Said:
        step, position, point = self.step, self.position, self._point
        if position.winner:
            mood = "wins" if position.winner is self.seat.side else "loses"
            return Said(position.outcome(position.winner), None, mood)
        if not step:
            return Said(say("table.replay.start"))
        move = narrated(self.scenes[step - 1].position, self.plays[step - 1])
        if point is None:
            return Said(move, quiet(say("table.replay.step", step=step, steps=len(self.plays))))
        return Said(idea_of(point) or move, self._reader.view(self._reasons))

    def actions(self) -> Child:
        style = "primary" * (self.step == len(self.plays))
        return [self.steppers(), button("close", say("table.replay.close"), self._leave, style)]
