"""The decisions that mattered in an attempt that was won."""

from ddz_trainer.coach.account import account_of
from ddz_trainer.coach.outcome import Account
from ddz_trainer.training.attempt import Attempt


class Recap:
    """Written one decision at a time, since each takes a search. A short one has only the first."""

    def __init__(self, attempt: Attempt, is_short: bool) -> None:
        critical = [step for step in attempt.steps if step.is_critical]
        self._attempt, self._steps = attempt, critical[:1] if is_short else critical
        self.accounts: list[Account] = []

    @property
    def is_written(self) -> bool:
        return len(self.accounts) == len(self._steps)

    def write_next(self) -> None:
        step = self._steps[len(self.accounts)]
        if not self.accounts:
            self.accounts.append(account_of(self._attempt.solver, step.position, step.play))
        elif step.account and not step.account.is_brief:
            # Reuse the account given during play: a new plan for each would slow a busy server.
            self.accounts.append(step.account)
        else:
            self.accounts.append(self._attempt.explain_in_full(step))
