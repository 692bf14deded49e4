"""A line of play, stepped through on the table, with the coach's word on each critical play."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.coach.account import Account, account_of
from ddz_trainer.coach.commentary import comment_on, tempting_rival
from ddz_trainer.coach.lines import tempting_try
from ddz_trainer.narration import Sentence
from ddz_trainer.narration.explanation import told
from ddz_trainer.narration.wording import comment_sentences
from ddz_trainer.rules import Play
from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Node, button, el, timer
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.table.coach_panel import Reader, coach_panel
from ddz_trainer.ui.table.felt import felt, narrated
from ddz_trainer.ui.table.scene import Scene

_PASS_PACE, _PLAY_PACE, _SECONDS_A_SENTENCE = 0.8, 1.4, 4.5


class Replay:
    """Runs by itself until the learner takes over with Back or Next."""

    def __init__(
        self, scene: Scene, account: Account, solver: Solver, close: Callable[[], object]
    ) -> None:
        self._start, self._solver, self._close = scene, solver, close
        self._thinking = Thinking(solver)
        self._show(account)

    def _show(self, account: Account) -> None:
        self._account, self._verdict = account, told(account)[0].text
        self._scenes = self._start.along(move.play for move in account.line)
        self._step, self._is_running, self._comment = 1, True, tuple[Sentence, ...]()
        self._comment_on_step()

    def _comment_on_step(self) -> None:
        points = comment_on(self._solver, self._account, self._step - 1) if self._step else ()
        self._comment = comment_sentences(self._account, points)

    def _go(self, step: int, is_running: bool = False) -> None:
        self._step, self._is_running, self._comment = step, is_running, ()
        self._thinking.start(self._comment_on_step)

    def _refute(self, rival: Play) -> None:
        position = self._account.position
        self._thinking.start(lambda: self._show(account_of(self._solver, position, rival)))

    def _caption(self) -> str:
        step, line = self._step, self._account.line
        if not step:
            return say("table.replay.start")
        at, move = self._scenes[step - 1].position, line[step - 1]
        has_choice, key = len(at.legal_plays()) > 1, "step"
        if move.play.is_pass and not has_choice:
            key = "helpless"
        elif move.seat.side is not line[-1].seat.side and step > 1 and has_choice:
            key = "tempting" if not move.play.is_pass and move.play == tempting_try(at) else key
        fields = {"seat": at.title(move.seat), "move": narrated(at, move.play)}
        return say(f"table.replay.{key}", step=step, steps=len(line), **fields)

    def view(self) -> Node:
        step, account, comment = self._step, self._account, self._comment
        has_next, scene = step < len(account.line), self._scenes[step]
        played = scene.played[account.line[step - 1].seat] if step else None
        reader = Reader(self._scenes[max(step - 1, 0)], next(iter(comment), None), played or ())
        return el(
            "div.table",
            el(
                "div.stack.tight",
                felt(scene, account.position.turn, lit=reader.lit),
                el(
                    "div.actions",
                    button(say("table.replay.back"), lambda: self._go(step - 1), enabled=step > 0),
                    button(say("table.replay.next"), lambda: self._go(step + 1), enabled=has_next),
                    button(say("table.replay.close"), self._close, "primary"),
                ),
            ),
            coach_panel(
                account.verdict,
                self._verdict,
                [el("p", el("b", " ", self._caption())), reader.view(comment)],
                self._thinking.view(),
                self._why_not(),
            ),
            has_next and self._timer(),
            data_reveal=True,
            data_key="replay",
        )

    def _why_not(self) -> Node | None:
        rival = tempting_rival(self._account)
        if rival is None:
            return None
        label = say("table.why_not_pass" if rival.is_pass else "table.why_not", play=rival.name)
        return el("div.row", button(label, partial(self._refute, rival), "small", name="why not"))

    def _timer(self) -> Node | None:
        if not self._is_running or self._thinking.is_busy:
            return None
        step = self._step
        pace = _PASS_PACE if self._account.line[step - 1].play.is_pass else _PLAY_PACE
        pace += _SECONDS_A_SENTENCE * len(self._comment)
        name = f"replay {step} {self._account.play}"
        return timer(name, pace, lambda: self._go(step + 1, is_running=True))
