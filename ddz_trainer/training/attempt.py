"""One learner playing one position out against the coach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from ddz_trainer.coach import Defence
from ddz_trainer.coach.explaining import explain_play, explain_position
from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.coach.hints import Clues, clues_for
from ddz_trainer.coach.holdings import going_out, walk
from ddz_trainer.coach.lines import lets_partner_run
from ddz_trainer.coach.plans import Strategy, stored_strategy
from ddz_trainer.rules import PASS, AnyPosition, Cards, Play, Position
from ddz_trainer.solver import Solver
from ddz_trainer.text import Message, keys_for
from ddz_trainer.training.variations import written

_ROLES = ("landlord", "peasant", "team")
_GOALS, _SURE_GOALS = keys_for("table.goal.{}", _ROLES), keys_for("hidden.table.goal_{}", _ROLES)


@dataclass(frozen=True)
class Turn:
    position: AnyPosition
    play: Play
    explanation: Explanation | None = None
    """For the plays that the learner chose."""

    @property
    def played_in(self) -> AnyPosition:
        """With hidden hands, a play that a layout beats is made in that layout."""
        return self.explanation.start if self.explanation else self.position

    @property
    def is_critical(self) -> bool:
        return self.explanation is not None and self.explanation.is_critical

    @property
    def is_mistake(self) -> bool:
        return self.is_critical and self.explanation is not None and not self.explanation.wins


class Attempt:
    """A method that runs out of time can safely be called again."""

    def __init__(self, start: AnyPosition, solver: Solver, as_other_side: bool = False) -> None:
        self.start, self.solver = start, solver
        others = (seat for seat in start.seats if seat.side is not start.turn.side)
        self.seat = next(others) if as_other_side else start.seat
        self.steps: list[Turn] = []
        self._given = 0  # How many of the steps were made before the learner sat down.
        self.helps: list[str] = []
        """Each of `hint`, `plan`, `undo` and `swap` that was used, in order."""
        self.had_mistake = False
        self.plan: Explanation | None = None
        """The plan that the learner was shown, for as long as it guides them."""
        self.clues: Clues | None = None
        self.hints_given = 0
        """How many hints were asked for at this position."""
        self.is_winnable: bool | None = None
        self.earlier_plays: Sequence[Play] = ()
        """Those of an earlier visit, until `prepare` has made them again."""
        self.on_change: Callable[[], object] = lambda: None
        self.on_mistake: Callable[[], object] = lambda: None
        """For one that is made now, and not for one made again after a reload."""
        self._tried: list[tuple[AnyPosition, Play]] = []
        """The mistakes that were made, even if taken back, the latest first."""
        self._defence = Defence(solver, self.seat.side)

    @property
    def position(self) -> AnyPosition:
        return self.steps[-1].played_in.after(self.steps[-1].play) if self.steps else self.start

    @property
    def is_learners_turn(self) -> bool:
        return not self.position.winner and self.position.turn == self.seat

    @property
    def is_won(self) -> bool:
        return self.position.winner is self.seat.side

    @property
    def line(self) -> list[Play]:
        return [step.play for step in self.steps]

    @property
    def written(self) -> str:
        return written(self.line)

    @property
    def is_test(self) -> bool:
        """Whether it could have been lost."""
        return any(step.is_critical for step in self.steps)

    @property
    def choices(self) -> list[Turn]:
        return [step for step in self.steps if step.explanation]

    @property
    def mistake(self) -> Turn | None:
        """The play that threw the win away, while it has not been taken back."""
        return next((step for step in self.steps if step.is_mistake), None)

    @property
    def last_choice(self) -> Turn | None:
        return next(reversed(self.choices), None)

    @property
    def layouts(self) -> list[Position | None]:
        """For each step, the layout that it turned face up, if it did."""
        return [step.explanation.layout if step.explanation else None for step in self.steps]

    @property
    def is_lost(self) -> bool:
        return self.position.winner is self.seat.side.other

    @property
    def is_settled(self) -> bool:
        """Whether the answer need no longer be kept from the learner."""
        return self.is_won or self.is_winnable is False

    @property
    def can_swap(self) -> bool:
        """Whether the other side's cards are there to be played."""
        return all(map(self.start.knows, self.start.seats))

    @property
    def goal(self) -> Message:
        role = "landlord" if not self.seat else "peasant" if len(self.start.seats) == 2 else "team"
        return Message(_SURE_GOALS[role] if self.position.is_hidden else _GOALS[role])

    @property
    def status(self) -> tuple[Message, Message | None]:
        """How the puzzle stands, and what the learner can do about it."""
        position = self.position
        if self.is_won:
            return Message(
                "table.won.partner" if position.counts[self.seat] else "table.won.you"
            ), None
        if self.is_winnable is None:
            return Message("table.checking"), None
        if not self.is_winnable and self.start.is_hidden:
            return Message("hidden.table.no_sure_win"), Message("hidden.table.play_anyway")
        if not self.is_winnable:
            return Message("table.cannot_be_won"), Message("table.play_anyway")
        task = "table.task.answer" if position.last else "table.task.lead"
        return Message(task if self.is_learners_turn else "table.task.wait"), self.goal

    def prepare(self) -> None:
        """Find out whether it can be won, and make the earlier plays as far as they are legal."""
        first = self.steps[self._given].position if self.steps[self._given :] else self.position
        self.is_winnable = self.solver.winner(first) is self.seat.side
        for play in self.earlier_plays[len(self.steps) :]:
            if self.position.fault(play):
                break
            if self.is_learners_turn and self.obvious_play() is None:
                self._judge(play)
            else:
                self.steps.append(Turn(self.position, play))
        self.earlier_plays = ()
        self.on_change()

    def other_side(self) -> "Attempt":
        """The same puzzle from the other side: after a mistake, from just after it."""
        other = Attempt(self.start, self.solver, as_other_side=True)
        made = self.steps[: self.number_of(self.mistake) + 1] if self.mistake else []
        other.steps, other._given = [Turn(step.position, step.play) for step in made], len(made)
        self.helps.append("swap")
        self._changed()
        return other

    def _changed(self) -> None:
        self.clues, self.hints_given = None, 0
        if self.is_learners_turn and not self._is_guided():
            self.plan = None
        self.on_change()

    def _is_guided(self) -> bool:
        """Not once a stage has come to its end, or has been left."""
        plan = self.plan
        if plan is None or plan.outline is None or plan.outline.sorting or not plan.wins:
            return True
        since = dropwhile(lambda step: step.position != plan.position, self.steps)
        return plan.outline.goes_on_after([step.play for step in since])

    def play(self, play: Play | Cards | str) -> Explanation:
        """Judge the learner's play, and make it unless it is illegal."""
        explanation = self._judge(play)
        if explanation.verdict != "illegal":
            self._changed()
            if self.steps[-1].is_mistake:
                self.on_mistake()
        return explanation

    def _judge(self, play: Play | Cards | str) -> Explanation:
        position = self.position
        self.solver.can_win(position)  # Solved first, to tell a mistake from a lost position.
        explanation = explain_play(
            self.solver,
            position,
            play,
            reveal=False,
            history=[step.played_in for step in self.steps],
            tried=self.tried_at(position),
        )
        if explanation.play is not None and explanation.verdict != "illegal":
            if not (explanation.wins and self._keeps_to_plan(explanation.play)):
                self.plan = None
            self.steps.append(Turn(position, explanation.play, explanation))
            if self.steps[-1].is_mistake:
                self._tried.insert(0, (position, explanation.play))
                self.had_mistake = True
        return explanation

    def tried_at(self, position: AnyPosition) -> list[Play]:
        return [play for at, play in self._tried if at == position]

    def number_of(self, step: Turn) -> int:
        return [each.position for each in self.steps].index(step.position)

    def _keeps_to_plan(self, play: Play) -> bool:
        """Steps and cases are checked after each play, in `_changed`."""
        plan, position = self.plan, self.position
        if not (plan and plan.outline and plan.outline.seat == self.seat):
            return False
        strategy = plan.outline.strategy
        if not (plan.outline.sorting and strategy and isinstance(position, Position)):
            return True
        return play == strategy.play_at(self.solver, position)

    def obvious_play(self) -> Play | None:
        """A forced pass or a last play, which go by themselves while the learner is winning."""
        position, told = self.position, _last_explanation(self.steps)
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
            self._changed()

    def _others_play(self, position: AnyPosition) -> Play:
        """What the coach has said that they will do, or else the hardest defence."""
        mistake = self.mistake.explanation if self.mistake else None
        told = [each for each in (self.plan, mistake, _last_explanation(self.steps)) if each]
        for explanation in told:
            for at, move in walk(explanation.start, explanation.line):
                if at == position:
                    return move.play
        is_partner = position.turn.side is self.seat.side and len(position.legal_plays()) > 1
        strategy = self._strategy() if is_partner and self.solver.can_win(position) else None
        if strategy and isinstance(position, Position):
            return strategy.play_at(self.solver, position)
        return PASS if lets_partner_run(position) else self._defence.choose(position)

    def _strategy(self) -> Strategy | None:
        """The partner keeps to the plan that was shown, or to one that is known with no search.

        The learner may have that from a worksheet, or from an earlier try.
        """
        if self.plan and self.plan.outline:
            return self.plan.outline.strategy if self.plan.wins else None
        first = next(iter(self.choices), None)
        if first is None or not isinstance(first.position, Position):
            return None
        return stored_strategy(self.solver, first.position, first.play)

    def show_plan(self) -> Explanation:
        """The plan that stands, or a new one from here."""
        self.plan = self.plan or explain_position(self.solver, self.position)
        self.helps.append("plan")
        self._changed()
        return self.plan

    def hint(self) -> Clues:
        """Give one more of the hints for this position."""
        position, clues = self.position, self.clues or Clues(self.position)
        if not self.clues and self.solver.can_win(position):
            outline = self.plan.outline if self.plan else None
            clues = clues_for(self.solver, position, outline.strategy if outline else None)
            self.helps.append("hint")
            self.on_change()
        self.clues, self.hints_given = clues, self.hints_given + 1
        return clues

    def take_back(self, step: Turn) -> None:
        """Return to just before one of the learner's plays."""
        self.helps.append("undo")
        self._go_back_to(self.number_of(step))

    def retry(self) -> None:
        self.helps += ["undo"] if self.choices else []
        self._go_back_to(self._given)

    def _go_back_to(self, number: int) -> None:
        del self.steps[number:]
        self.plan, self.earlier_plays = None, ()
        self._changed()


def _last_explanation(steps: Sequence[Turn]) -> Explanation | None:
    return next((step.explanation for step in reversed(steps) if step.explanation), None)
