"""A line of play, stepped through on the table, with the coach's word on each critical play."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.coach.comments import comment_on, tempting_rival
from ddz_trainer.coach.explaining import explain_play
from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.coach.instinct import tempting_try
from ddz_trainer.narration import Sentence
from ddz_trainer.narration.explanation import told
from ddz_trainer.narration.wording import comment_sentences
from ddz_trainer.rules import Play, Position, Seat
from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.text.languages import Worded
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el, row
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Reader, Said
from ddz_trainer.ui.table.felt import narrated
from ddz_trainer.ui.table.scene import Faces, Scene
from ddz_trainer.ui.table.stage import Heading

_PASS_PACE, _PLAY_PACE, _SECONDS_A_SENTENCE = 0.8, 1.4, 4.5
_NO_COMMENT = Worded[tuple[Sentence, ...]](tuple)


class Replay(CardTable):
    """Runs by itself until the learner takes over with Back or Next."""

    has_hand = False

    def __init__(
        self, scene: Scene, explanation: Explanation, solver: Solver, leave: Callable[[], object]
    ) -> None:
        super().__init__(solver)
        self._start, self._leave = scene, leave
        self.heading = lambda: Heading(say("table.watch"), leave)
        self._show(explanation)

    def _show(self, explanation: Explanation) -> None:
        self._explanation, self._verdict = explanation, Worded(lambda: told(explanation)[0].text)
        self.lay(self._start.laid_out(explanation.layout), [move.play for move in explanation.line])
        self.step, self._is_running, self._comment = 1, True, _NO_COMMENT
        self._comment_on_step()

    def _comment_on_step(self) -> None:
        points = comment_on(self.solver, self._explanation, self.step - 1) if self.step else ()
        self._comment = Worded(partial(comment_sentences, self._explanation, points))

    def go(self, step: int) -> None:
        self.step, self._is_running, self._comment = step, False, _NO_COMMENT
        self.thinking.start(self._comment_on_step)

    def _run_on(self) -> None:
        self.go(self.step + 1)
        self._is_running = True

    def timer(self) -> Timer | None:
        if not self._is_running or self.thinking.is_busy or self.step == len(self.plays):
            return None
        pace = _PASS_PACE if self.plays[self.step - 1].is_pass else _PLAY_PACE
        return Timer(pace + _SECONDS_A_SENTENCE * len(self._comment()), self._run_on, self.scene)

    def _refute(self, rival: Play) -> None:
        position = self._explanation.position
        self.thinking.start(lambda: self._show(explain_play(self.solver, position, rival)))

    @property
    def seat(self) -> Seat:
        return self._explanation.position.seat

    @property
    def _reader(self) -> Reader:
        before = self.scenes[max(self.step - 1, 0)]
        played = self.scene.played[before.position.turn] if self.step else None
        return Reader(before, next(iter(self._comment()), None), played or ())

    @property
    def lit(self) -> Faces:
        return self._reader.lit

    def _caption(self) -> str:
        step, line = self.step, self._explanation.line
        if not step:
            return say("table.replay.start")
        at, (seat, play) = self.scenes[step - 1].position, line[step - 1]
        has_choice, key = len(at.legal_plays()) > 1, "table.replay.step"
        if play.is_pass and not has_choice:
            key = "table.replay.helpless"
        elif (
            seat.side is not line[-1].seat.side
            and step > 1
            and has_choice
            and isinstance(at, Position)
        ):
            key = "table.replay.tempting" if not play.is_pass and play == tempting_try(at) else key
        return say(key, step=step, steps=len(line), seat=at.title(seat), move=narrated(at, play))

    def said(self) -> Said:
        reasons = [el("p", el("b", " ", self._caption())), *self._reader.view(self._comment())]
        return Said(self._verdict(), reasons, self._explanation.verdict)

    def actions(self) -> Child:
        return [self.steppers(), button("close", say("table.replay.close"), self._leave, "primary")]

    def sheet(self) -> Child:
        return self.panel(self.thinking.view(), self._why_not())

    def _why_not(self) -> Node | None:
        if (rival := tempting_rival(self._explanation)) is None:
            return None
        label = say("table.why_not_pass" if rival.is_pass else "table.why_not", play=rival.name)
        return row(button("why not", label, partial(self._refute, rival), "small"))
