"""A line of play, stepped through on the table."""

from collections.abc import Callable

from ddz_trainer.coach import Explanation
from ddz_trainer.text import say
from ddz_trainer.widgets.coach_panel import coach_panel, told
from ddz_trainer.widgets.felt import felt, lit_faces, narrated
from ddz_trainer.widgets.markup import Node, button, el, timer
from ddz_trainer.widgets.scene import Scene

_PACE = 1.3


class Replay:
    """Runs by itself until the learner takes over with Back or Next."""

    def __init__(self, scene: Scene, explanation: Explanation, close: Callable[[], object]) -> None:
        self._explanation, self._close = explanation, close
        self._scenes = scene.along(explanation.line)
        self._step, self._is_running = 1, True

    def _go(self, step: int, is_running: bool = False) -> None:
        self._step, self._is_running = step, is_running

    def view(self) -> Node:
        step, line, start = self._step, self._explanation.line, self._scenes[0]
        caption = say("table.replay.start")
        if step:
            move = narrated(self._scenes[step - 1].position, line[step - 1])
            caption = say("table.replay.step", step=step, steps=len(line), move=move)
        has_next = step < len(line)
        lit = lit_faces(start, self._explanation.sentences[1:])
        return el(
            "div.table",
            el(
                "div.stack.tight",
                felt(self._scenes[step], start.position.turn, lit=lit),
                el("div.selection", el("p", caption, aria_live="polite")),
                el(
                    "div.actions",
                    button(say("table.replay.back"), lambda: self._go(step - 1), enabled=step > 0),
                    button(say("table.replay.next"), lambda: self._go(step + 1), enabled=has_next),
                    button(say("table.replay.close"), self._close, "primary"),
                ),
                data_reveal=True,
                data_key="replay",
            ),
            coach_panel(*told(self._explanation)),
            self._is_running
            and has_next
            and timer(f"replay {step}", _PACE, lambda: self._go(step + 1, is_running=True)),
        )
