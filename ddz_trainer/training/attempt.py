"""One learner playing one position out against the coach."""

from collections.abc import Sequence
from dataclasses import dataclass

from ddz_trainer.coach import Decision, Defence, Explanation, Hints, explain, hints
from ddz_trainer.coach.reading import going_out
from ddz_trainer.rules import Cards, Play, Position
from ddz_trainer.solver import Solver


@dataclass(frozen=True)
class Step:
    position: Position
    play: Play
    explanation: Explanation | None = None
    """For the plays that the learner chose."""

    @property
    def is_critical(self) -> bool:
        return self.explanation is not None and self.explanation.is_critical

    @property
    def is_mistake(self) -> bool:
        return self.is_critical and self.explanation is not None and not self.explanation.wins


class Attempt:
    """A method that runs out of time can safely be called again."""

    def __init__(self, start: Position, solver: Solver, as_other_side: bool = False) -> None:
        self.start, self.solver = start, solver
        others = (seat for seat in start.seats if seat.side is not start.turn.side)
        self.seat = next(others) if as_other_side else start.turn
        self.steps: list[Step] = []
        self._given = 0  # How many of the steps were made before the learner sat down.
        self.had_help = False
        self.had_mistake = False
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
    def choices(self) -> list[Step]:
        return [step for step in self.steps if step.explanation]

    @property
    def mistake(self) -> Step | None:
        """The play that threw the win away, while it has not been taken back."""
        return next((step for step in self.steps if step.is_mistake), None)

    def can_be_won(self) -> bool:
        first = self.steps[self._given].position if self.steps[self._given :] else self.position
        return self.solver.winner(first) is self.seat.side

    def take_over(self, steps: Sequence[Step]) -> None:
        """Start after these steps of another attempt."""
        self.steps = [Step(step.position, step.play) for step in steps]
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
                self.steps.append(Step(self.position, play))

    def play(self, play: Play | Cards | str) -> Explanation:
        """Judge the learner's play, and make it unless it is illegal."""
        position, history = self.position, [step.position for step in self.steps]
        explanation = explain(position, play, reveal=False, history=history, solver=self.solver)
        if explanation.play is not None and explanation.verdict != "illegal":
            self.steps.append(Step(position, explanation.play, explanation))
            self.had_mistake |= self.steps[-1].is_mistake
        return explanation

    def obvious_play(self) -> Play | None:
        """A forced pass or a last play, which go by themselves while the learner is winning."""
        position, choices = self.position, self.choices
        if not (choices and choices[-1].explanation and choices[-1].explanation.wins):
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
        play = self.obvious_play() if self.is_learners_turn else self._defence.choose(position)
        if play is not None:
            self.steps.append(Step(position, play))

    def hints(self) -> Hints:
        found = hints(Decision(self.solver, self.position))
        self.had_help = True
        return found

    def take_back(self, step: Step) -> None:
        """Return to just before one of the learner's plays."""
        del self.steps[self.steps.index(step) :]
        self.had_help = True

    def retry(self) -> None:
        self.had_help |= bool(self.choices)
        del self.steps[self._given :]
