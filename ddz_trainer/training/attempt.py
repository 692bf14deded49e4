"""One learner playing one position out against the coach."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ddz_trainer.coach import Defence
from ddz_trainer.coach.account import Account, account_of, plan_account
from ddz_trainer.coach.clues import Clues, clues_for
from ddz_trainer.coach.lines import lets_partner_run
from ddz_trainer.coach.plans import find_strategy
from ddz_trainer.coach.reading import going_out, walk
from ddz_trainer.rules import PASS, Cards, Play, Position
from ddz_trainer.solver import Solver


@dataclass(frozen=True)
class Turn:
    position: Position
    play: Play
    account: Account | None = None
    """For the plays that the learner chose."""

    @property
    def is_critical(self) -> bool:
        return self.account is not None and self.account.is_critical

    @property
    def is_mistake(self) -> bool:
        return self.is_critical and self.account is not None and not self.account.wins


class Attempt:
    """A method that runs out of time can safely be called again."""

    def __init__(self, start: Position, solver: Solver, as_other_side: bool = False) -> None:
        self.start, self.solver = start, solver
        others = (seat for seat in start.seats if seat.side is not start.turn.side)
        self.seat = next(others) if as_other_side else start.turn
        self.steps: list[Turn] = []
        self._given = 0  # How many of the steps were made before the learner sat down.
        self.had_help = False
        self.had_mistake = False
        self.plan: Account | None = None
        """The plan that the learner was shown or hinted at, for as long as it guides them."""
        self._defence = Defence(solver, self.seat.side)

    @property
    def position(self) -> Position:
        return self.steps[-1].position.after(self.steps[-1].play) if self.steps else self.start

    @property
    def is_learners_turn(self) -> bool:
        return not self.position.winner and self.position.turn == self.seat

    @property
    def is_won(self) -> bool:
        return self.position.winner is self.seat.side

    @property
    def choices(self) -> list[Turn]:
        return [step for step in self.steps if step.account]

    @property
    def mistake(self) -> Turn | None:
        """The play that threw the win away, while it has not been taken back."""
        return next((step for step in self.steps if step.is_mistake), None)

    def can_be_won(self) -> bool:
        first = self.steps[self._given].position if self.steps[self._given :] else self.position
        return self.solver.winner(first) is self.seat.side

    def take_over(self, steps: Sequence[Turn]) -> None:
        """Start after these steps of another attempt."""
        self.steps = [Turn(step.position, step.play) for step in steps]
        self._given = len(steps)

    def resume(self, plays: Sequence[Play], had_help: bool) -> None:
        """Make again the plays of an earlier visit, as far as they are legal."""
        self.had_help |= had_help
        for play in plays[len(self.steps) :]:
            if self.position.fault(play):
                return
            if self.is_learners_turn and self.obvious_play() is None:
                self.play(play)
            else:
                self.steps.append(Turn(self.position, play))

    def play(self, play: Play | Cards | str) -> Account:
        """Judge the learner's play, in brief, and make it unless it is illegal."""
        position = self.position
        self.solver.can_win(position)  # Whether a loss is a mistake must not be left unknown.
        account = self._account(self.steps, position, play, is_brief=True)
        if account.play is not None and account.verdict != "illegal":
            if not self._keeps_to_plan(account.play):
                self.plan = None
            self.steps.append(Turn(position, account.play, account))
            self.had_mistake |= self.steps[-1].is_mistake
        return account

    def explain_in_full(self, step: Turn) -> Account:
        """The whole account of one of the learner's plays, which then replaces the brief one."""
        number = self.number_of(step)
        account = self._account(self.steps[:number], step.position, step.play, is_brief=False)
        self.steps[number] = replace(step, account=account)
        return account

    def number_of(self, step: Turn) -> int:
        return [each.position for each in self.steps].index(step.position)

    def _account(
        self, before: Sequence[Turn], position: Position, play: Play | Cards | str, is_brief: bool
    ) -> Account:
        told = _last_account(before)
        return account_of(
            self.solver,
            position,
            play,
            reveal=False,
            history=[step.position for step in before],
            is_brief=is_brief,
            script=told.strategy if told and not told.wins else None,
        )

    def _keeps_to_plan(self, play: Play) -> bool:
        """A plan that is not complete is made afresh after each real choice."""
        strategy, position = self.plan.strategy if self.plan else None, self.position
        if strategy is None or strategy.seat != self.seat:
            return False
        is_forced = len(position.legal_plays()) == 1
        return is_forced or (
            strategy.is_complete and play == strategy.play_at(self.solver, position)
        )

    def obvious_play(self) -> Play | None:
        """A forced pass or a last play, which go by themselves while the learner is winning."""
        position, told = self.position, _last_account(self.steps)
        if not (told and told.wins):
            return None
        plays, out = position.legal_plays(), going_out(position, self.seat)
        return out if out in plays else plays[0] if len(plays) == 1 else None

    @property
    def can_advance(self) -> bool:
        """Whether the next play needs nothing from the learner."""
        if self.is_learners_turn:
            return self.obvious_play() is not None
        return not self.position.winner

    def advance(self) -> None:
        position = self.position
        play = self.obvious_play() if self.is_learners_turn else self._others_play(position)
        if play is not None:
            self.steps.append(Turn(position, play))

    def _others_play(self, position: Position) -> Play:
        """What the coach has said that they will do, or else the hardest defence."""
        told = [each for each in (self.plan, _last_account(self.steps)) if each]
        for account in told:
            for at, move in walk(account.position, account.line):
                if at == position:
                    return move.play
        for account in told:
            if account.strategy and account.strategy.seat.side is position.turn.side:
                return account.strategy.play_at(self.solver, position)
        if position.turn.side is self.seat.side and len(position.legal_plays()) > 1:
            first = next(iter(self.choices), None)
            if first and told[-1].wins:
                # The learner may know the plan from before, and it counts on the partner.
                strategy = find_strategy(self.solver, first.position, self.seat, (first.play,))
                return strategy.play_at(self.solver, position)
        return PASS if lets_partner_run(position) else self._defence.choose(position)

    def show_plan(self) -> Account:
        """The plan that stands, or a new one from here."""
        self.plan = self.plan or plan_account(self.solver, self.position)
        self.had_help = True
        return self.plan

    def hints(self) -> Clues:
        if not self.solver.can_win(self.position):
            return Clues(self.position)
        strategy = self.show_plan().strategy
        assert strategy
        return clues_for(self.solver, self.position, strategy)

    def take_back(self, step: Turn) -> None:
        """Return to just before one of the learner's plays."""
        del self.steps[self.number_of(step) :]
        self.had_help, self.plan = True, None

    def retry(self) -> None:
        self.had_help |= bool(self.choices)
        del self.steps[self._given :]
        self.plan = None


def _last_account(steps: Sequence[Turn]) -> Account | None:
    return next((step.account for step in reversed(steps) if step.account), None)
