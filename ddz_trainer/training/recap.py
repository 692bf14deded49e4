"""The decisions that mattered in an attempt that was won."""

from ddz_trainer.coach.explaining import explain_play
from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.training.attempt import Attempt


class Recap:
    """Written one decision at a time, with no plans. A short one has only the first."""

    def __init__(self, attempt: Attempt, is_short: bool) -> None:
        critical = [step for step in attempt.steps if step.is_critical]
        self._attempt, self._steps = attempt, critical[:1] if is_short else critical
        self.explanations: list[Explanation] = []

    @property
    def is_written(self) -> bool:
        return len(self.explanations) == len(self._steps)

    def write_next(self) -> None:
        step = self._steps[len(self.explanations)]
        solver, tried = self._attempt.solver, self._attempt.tried_at(step.position)
        told = explain_play(solver, step.position, step.play, is_brief=True, tried=tried)
        self.explanations.append(told)
