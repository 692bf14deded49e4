"""Long searches, done a slice at a time so that the page stays alive without a thread."""

import time
from collections.abc import Callable

from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.text import Message, say
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, el, quiet
from ddz_trainer.ui.kit.screen import Screen, Timer

_FIRST_SLICE, _LONGEST_SLICE = 0.3, 1.0
_REST = 0.05


class Thinking(Screen):
    """Runs a job again and again until it finishes. The solver's table carries the progress.

    While `waits()`, it gives way to a search that the learner wants sooner, and is not shown.
    """

    def __init__(
        self,
        solver: Solver,
        out_of_time: Callable[[int], str] = lambda s: say("table.thinking.out_of_time", seconds=s),
        first_slice: float = _FIRST_SLICE,
        waits: Callable[[], bool] = lambda: False,
    ) -> None:
        self.solver, self._out_of_time, self._first_slice = solver, out_of_time, first_slice
        self._job: Callable[[], object] | None = None
        self._spent = self._allowed = 0.0
        self._was_cancelled, self._waits = False, waits

    @property
    def is_busy(self) -> bool:
        """Whether a job is unfinished, be it running or stopped."""
        return self._job is not None

    @property
    def is_running(self) -> bool:
        return self.is_busy and not self._was_cancelled and self._spent < self._allowed

    def start(self, job: Callable[[], object]) -> None:
        """The job must change nothing until its last search is done."""
        self._job, self._spent = job, 0.0
        self._resume()

    def drop(self) -> None:
        self._job = None

    def finish(self) -> None:
        """Wait for the job, as code that has no page must."""
        while self._job and self._spent < self._allowed:
            self._think()
        if self._job:
            raise OutOfTimeError(Message("solver.out_of_time", seconds=self.solver.seconds))

    def _resume(self) -> None:
        self._allowed, self._was_cancelled = self._spent + self.solver.seconds, False
        self._think()

    def _cancel(self) -> None:
        self._was_cancelled = True

    def _think(self) -> None:
        job, self._job = self._job, None
        if job is None:
            return
        # Slices lengthen, since each must first retrace the path that the last was cut off on.
        seconds = min(_FIRST_SLICE + self._spent / 10, _LONGEST_SLICE, self._allowed - self._spent)
        seconds = seconds if self._spent else min(seconds, self._first_slice)
        started = time.monotonic()
        try:
            with self.solver.limit(seconds):
                job()
        except OutOfTimeError:
            self._job = job
            self._spent += time.monotonic() - started

    def timer(self) -> Timer | None:
        is_due = self.is_running and not self._waits()
        return Timer(_REST, self._think, self._job) if is_due else None

    def draw(self) -> Child:
        if self._job is None or self._waits():
            return None
        if not self.is_running:
            spent = round(self._spent)
            cancelled = self._was_cancelled and say("table.thinking.cancelled", seconds=spent)
            note = el("p.note", cancelled or self._out_of_time(spent), role="alert")
            resume = button("resume", say("table.thinking.resume"), self._resume, "small")
            return el("div.thinking", note, resume)
        label = say("table.thinking.progress", seconds=self._spent, nodes=self.solver.nodes)
        bar = el("progress", value=f"{self._spent:.1f}", max=self._allowed, aria_label=label)
        cancel = button("cancel", say("table.thinking.cancel"), self._cancel, "small")
        return el("div.thinking", el("div", quiet(label), bar), cancel)
