"""A position played out against the coach."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.narration import Sentence
from ddz_trainer.narration.hints import hint_sentences
from ddz_trainer.rules import AnyPosition, Play, Seat, UnreadableError
from ddz_trainer.storage.store import Store
from ddz_trainer.text import Message, keys_for, say
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.recap import Recap
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.table import recap
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Reader, Said, coach_panel
from ddz_trainer.ui.table.coaching import Coaching
from ddz_trainer.ui.table.detour import WithDetours
from ddz_trainer.ui.table.scene import Faces, Scene
from ddz_trainer.ui.table.stage import aside

PLAY_PACE, PASS_PACE = 0.6, 0.4
_TASKS = keys_for("table.line.{}_{}", ("lead", "answer"), ("alone", "team", "sure"))


class Extras(NamedTuple):
    """What the screen round the table adds."""

    ending: Child = None
    """In the coach's panel."""
    onward: Child = None
    """The way on. It is the main action once the puzzle is won."""
    below: Child = None
    """In the sheet, under the coach."""
    task: str = ""
    """In place of the table's own line, until the first play."""


class PuzzleTable(CardTable, WithDetours):
    """A plain table, for a lesson, leaves out the list of decisions and the other seats."""

    def __init__(
        self,
        attempt: Attempt,
        extras: Callable[[], Extras] = Extras,
        is_plain: bool = False,
        store: Store | None = None,
    ) -> None:
        super().__init__(attempt.solver, store)
        self._own_attempt, self._extras, self._is_plain = attempt, extras, is_plain
        self._sit(attempt)

    def _sit(self, attempt: Attempt) -> None:
        def job() -> None:
            attempt.prepare()
            self._catch_up()

        self.attempt = attempt
        self._verdict: Coaching | None = None
        """On the learner's last choice."""
        self._plan: Coaching | None = None
        """While the learner wants it on show."""
        self._plays_on = False
        """Whether the learner has chosen to go on after a mistake."""
        self.hand.clear()
        self._catch_up()
        self.thinking.start(job)

    def _catch_up(self) -> None:
        """Show where the attempt now stands."""
        attempt = self.attempt
        self.lay(Scene.of(attempt.start), attempt.line, attempt.layouts)
        self.coaching, choice = None, attempt.last_choice
        self._recap = Recap(attempt, self._is_plain) if attempt.is_won else None
        self._plan = None if attempt.is_won or attempt.mistake else self._plan
        if choice is None or choice.explanation is None or attempt.is_won:
            self._verdict = None
        elif self._verdict is None or self._verdict.explanation is not choice.explanation:
            number = attempt.number_of(choice)
            played = self.scenes[number + 1].played[attempt.seat] or ()
            self._verdict = Coaching(choice.explanation, self.scenes[number], self, played=played)

    @property
    def seat(self) -> Seat:
        return self.attempt.seat

    @property
    def speaker(self) -> Coaching | None:
        """First whatever explains an illegal play, then a plan from here, then the verdict."""
        is_plan_new = self._plan and self._plan.explanation.position == self.position
        told = self.coaching or (self._plan if is_plan_new else self._verdict)
        return None if self.refusal else told

    @property
    def verdict(self) -> Explanation | None:
        choice = self.attempt.last_choice
        return choice.explanation if choice else None

    @property
    def shown(self) -> Scene:
        return self._plan.arranged(self.scene) if self._plan else super().shown

    @property
    def _hints(self) -> tuple[Sentence, ...]:
        clues = self.attempt.clues
        return hint_sentences(clues)[: self.attempt.hints_given] if clues else ()

    @property
    def lit(self) -> Faces:
        return Reader(self.shown, self._hints[-1]).lit if self._hints else super().lit

    @property
    def can_play(self) -> bool:
        return self.attempt.is_learners_turn and not self.thinking.is_busy

    def play(self, offer: Play | str) -> None:
        def job() -> None:
            try:
                explanation = self.attempt.play(offer)
            except UnreadableError as error:
                self.refusal = error
                return
            if explanation.verdict == "illegal":
                self.coaching, self.refusal = Coaching(explanation, self.scene, self), None
            else:
                self._catch_up()
                self.hand.clear()
                self.judged += 1

        if not offer:
            self.refusal = Message("table.select_first")
        elif self.can_play:
            self.thinking.start(job)

    def settle(self) -> None:
        """Make at once the plays that the page would pace."""
        self.thinking.finish()
        while self.attempt.can_advance:
            self._advance()
            self.thinking.finish()

    def timer(self) -> Timer | None:
        attempt, plan = self.attempt, self._plan
        if self.thinking.is_busy:
            return None
        if attempt.can_advance:
            pace = PASS_PACE if len(attempt.position.legal_plays()) == 1 else PLAY_PACE
            return Timer(pace, self._advance, attempt.position)
        if self._recap and not self._recap.is_written:
            return Timer(0, self._write_recap)
        if plan and plan.is_open and plan.explanation is not attempt.plan and self.can_play:
            return Timer(0, self.show_plan)
        return None

    def _advance(self) -> None:
        def job() -> None:
            self.attempt.advance()
            self._catch_up()

        self.thinking.start(job)

    def _write_recap(self) -> None:
        assert self._recap
        self.thinking.start(self._recap.write_next)

    def hint(self) -> None:
        def job() -> None:
            clues, self.coaching, self.refusal = self.attempt.hint(), None, None
            if clues.move and self._hints == hint_sentences(clues):
                self.hand.select(clues.move.play.cards)

        self.thinking.start(job)

    def show_plan(self, is_open: bool = True) -> None:
        def job() -> None:
            explanation = self.attempt.show_plan()
            scene = self.scenes[self._step_at(explanation.position)]
            self._plan, self.coaching, self.refusal = Coaching(explanation, scene, self), None, None
            self._plan.is_open = is_open
            if explanation.play and not is_open:
                self.hand.select(explanation.play.cards)

        self.thinking.start(job)

    def _step_at(self, position: AnyPosition) -> int:
        return [scene.position for scene in self.scenes].index(position)

    def undo(self) -> None:
        """Take back the mistake, or else the last play."""
        if step := self.attempt.mistake or self.attempt.last_choice:
            self.thinking.drop()
            self.attempt.take_back(step)
            self._plays_on = False
            self.hand.clear()
            self._catch_up()

    def _show_answer(self) -> None:
        self.undo()
        self.show_plan(is_open=False)

    def retry(self) -> None:
        self.attempt.retry()
        self._sit(self.attempt)

    def _swap_sides(self) -> None:
        own = self._own_attempt
        self.scenes = []
        self._sit(own.other_side() if self.attempt is own else own)

    def _study(self, explanation: Explanation) -> None:
        assert explanation.play
        step = self._step_at(explanation.position)
        self.follow(self.scenes[0], self.plays, step).ask(explanation.play)

    def notice_selection(self) -> None:
        super().notice_selection()
        self._plays_on = self.attempt.mistake is not None

    def is_won(self) -> bool:
        return self.attempt.is_won

    def said(self) -> Said:
        attempt, (headline, more) = self.attempt, self.attempt.status
        mood = "wins" if attempt.is_won else "" if attempt.is_winnable is False else "idle"
        return Said(str(headline), str(more) if more else None, mood)

    def task(self) -> Child:
        attempt, position = self.attempt, self.position
        if not attempt.steps and (task := self._extras().task):
            return task
        if position.winner or attempt.is_winnable is False:
            return None
        if not attempt.is_learners_turn:
            return say("table.task.wait")
        role = "team" if attempt.seat and len(position.seats) > 2 else "alone"
        role = "sure" if position.is_hidden else role
        return say(_TASKS["answer" if position.last else "lead", role])

    def actions(self) -> Child:
        attempt, onward = self.attempt, self._extras().onward
        if attempt.mistake and self._plays_on and not attempt.is_lost:
            return [button("undo", say("table.try_again"), self.undo), self.play_buttons()]
        if attempt.mistake:
            show = button("show", say("table.show_me"), self._show_answer)
            return [show, button("undo", say("table.try_again"), self.undo, "primary")]
        if self.position.winner:
            again = button("retry", say("table.retry"), self.retry, "" if onward else "primary")
            return [again, onward]
        label = icon("lightbulb"), say("table.hint")
        return [button("hint", label, self.hint, enabled=self.can_play), self.play_buttons()]

    def menu(self) -> Child:
        attempt, explore = self.attempt, partial(self.follow, self.scenes[0], self.plays, 0)
        swap = say("table.swap" if attempt is self._own_attempt else "table.swap_back")
        is_told = attempt.is_settled or "plan" in attempt.helps
        others = [
            attempt.can_swap and item("swap", swap, self._swap_sides, "refresh-cw"),
            is_told and item("explore", say("table.explore"), explore, "search"),
        ]
        is_live, play_on = not self.position.winner, partial(setattr, self, "_plays_on", True)
        going_on: Child = None
        if is_live and attempt.mistake and not self._plays_on:
            going_on = item("play on", say("table.play_on"), play_on, "play")
        elif is_live and attempt.choices and not attempt.mistake:
            going_on = item("undo", say("table.take_back"), self.undo, "undo-2")
        return [going_on, self._plan_item(), not self._is_plain and others]

    def sheet(self) -> Child:
        extras = self._extras()
        decisions = self._recap.explanations if self._recap and not self._is_plain else []
        recapped = recap.decisions_view(decisions, self._study)
        return [self._coach_view(extras.ending), recapped, extras.below]

    def _coach_view(self, ending: Child) -> Child:
        hints, speaker, plan = self._hints, self.speaker, self._plan
        reader = Reader(self.shown, (None, *hints)[-1])
        steps = (
            el("div", reader.view([hint]), data_key=f"hint {number}", data_reveal=True)
            for number, hint in enumerate(hints)
        )
        hinted = el("div.stack.tight.hints", steps, aria_live="polite", data_key="hints")
        below: list[Child] = [self.thinking.view(), ending]
        if speaker is None:
            attempt = self.attempt
            if attempt.is_winnable is False and attempt.can_swap and not attempt.steps:
                below.append(
                    button("other side", say("table.swap"), self._swap_sides, "small.switch")
                )
            first = self._recap.explanations[:1] if self._recap else []
            return self.panel(hinted, map(recap.moral_view, first), below)
        if hints:
            return coach_panel(speaker.said(is_terse=True), hinted, below)
        if plan and plan.is_open and speaker is self._verdict:
            return coach_panel(
                speaker.said(is_terse=True), el("div.picture", plan.plan_view()), below
            )
        shown = any(self.attempt.layouts) and aside(quiet(say("hidden.table.shown")))
        return self.panel(hinted, shown, below)

    def _plan_item(self) -> Node | None:
        """Unless the coach's panel has a button of its own."""
        first = self._recap.explanations[:1] if self._recap else []
        if first:
            return item("study", say("table.look_again"), partial(self._study, first[0]), "route")
        if self.position.winner or (self.speaker and self.speaker.explanation.outline):
            return None
        if self._plan and self._plan.is_open:
            hide = partial(setattr, self, "_plan", None)
            return item("plan", say("table.hide_plan"), hide, "route")
        return item("plan", say("table.show_plan"), self.show_plan, "route", self.can_play)
