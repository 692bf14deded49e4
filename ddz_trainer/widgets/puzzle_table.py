"""A position played out against the coach."""

from collections.abc import Callable, Sequence
from functools import partial

from ddz_trainer.coach import Explanation, Hints
from ddz_trainer.rules import PASS, Play, Position, UnreadableError
from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.training.attempt import Attempt, Step
from ddz_trainer.widgets.coach_panel import coach_panel, theme_note, told
from ddz_trainer.widgets.explorer import Explorer
from ddz_trainer.widgets.felt import announcements, felt, lit_faces
from ddz_trainer.widgets.hand import Hand
from ddz_trainer.widgets.markup import Child, Node, button, el, timer
from ddz_trainer.widgets.recap import Recap, recap_of, recap_view
from ddz_trainer.widgets.reference import Reference
from ddz_trainer.widgets.replay import Replay
from ddz_trainer.widgets.scene import Scene
from ddz_trainer.widgets.thinking import Thinking

PLAY_PACE, PASS_PACE = 0.6, 0.4


class PuzzleTable:
    """`on_change` is called whenever the attempt has moved on or back.

    A plain table, for a lesson, leaves out the recap and the ways to explore.
    """

    def __init__(
        self,
        position: Position,
        solver: Solver,
        on_change: Callable[[], object] = lambda: None,
        is_plain: bool = False,
    ) -> None:
        self._is_plain, self._rules = is_plain, Reference()
        self._solver, self._on_change = solver, on_change
        self._thinking = Thinking(solver)
        self._hand = Hand(lambda: self._scenes[-1].hands[self.attempt.seat])
        self._own_attempt = Attempt(position, solver)
        self._aside: Replay | Explorer | None = None
        self._beat = 0  # Counts changes, so that a timer from before one is ignored.
        self._sit(self._own_attempt)

    def _sit(self, attempt: Attempt) -> None:
        self.attempt, self._scenes = attempt, [Scene.of(attempt.start)]
        self._can_be_won: bool | None = None
        self._reset()
        self._thinking.start(self._check)

    def _check(self) -> None:
        self._can_be_won = self.attempt.can_be_won()

    def _reset(self) -> None:
        """Forget what was said about the position before, and catch the scenes up."""
        steps = self.attempt.steps
        del self._scenes[len(steps) + 1 :]
        for step in steps[len(self._scenes) - 1 :]:
            self._scenes.append(self._scenes[-1].after(step.play, self._hand.selected))
        self._refusal: Explanation | str = ""
        self._hints: Hints | None = None
        self._hints_given = 0
        self._recap: Recap | None = None
        self._beat += 1

    def _changed(self) -> None:
        self._reset()
        self._on_change()

    @property
    def is_swapped(self) -> bool:
        return self.attempt is not self._own_attempt

    @property
    def _can_act(self) -> bool:
        attempt = self.attempt
        return attempt.is_learners_turn and not self._thinking.is_busy

    def play(self, offer: Play | str) -> None:
        def job() -> None:
            try:
                explanation = self.attempt.play(offer)
            except UnreadableError as error:
                self._refusal = str(error)
                return
            if explanation.verdict == "illegal":
                self._refusal = explanation
            else:
                self._changed()
                self._hand.clear()

        if not offer:
            self._refusal = say("table.select_first")
        elif self._can_act:
            self._thinking.start(job)

    def resume(self, plays: Sequence[Play], had_help: bool) -> None:
        """Go on from where an earlier visit stopped."""

        def job() -> None:
            self._check()
            self.attempt.resume(plays, had_help)
            self._reset()

        self._thinking.start(job)

    def settle(self) -> None:
        """Make at once the plays that the page would pace."""
        self._thinking.finish()
        while self.attempt.can_advance:
            self._advance()
            self._thinking.finish()

    def _advance(self) -> None:
        def job() -> None:
            self.attempt.advance()
            self._changed()

        self._thinking.start(job)

    def hint(self) -> None:
        def job() -> None:
            self._hints = self._hints or self.attempt.hints()
            self._hints_given = min(self._hints_given + 1, len(self._hints.steps))
            if self._hints.play and self._hints_given == len(self._hints.steps):
                self._hand.select(self._hints.play.cards)
            self._refusal = ""
            self._on_change()

        self._thinking.start(job)

    def undo(self) -> None:
        if self.attempt.choices:
            self._take_back(self.attempt.choices[-1])

    def _take_back(self, step: Step) -> None:
        self._thinking.drop()
        self.attempt.take_back(step)
        self._hand.clear()
        self._changed()

    def retry(self) -> None:
        self.attempt.retry()
        self._sit(self.attempt)
        self._hand.clear()
        self._on_change()

    def _swap_sides(self) -> None:
        own = self._own_attempt
        if self.is_swapped:
            self._sit(own)
        else:
            own.had_help = True
            # A doubter takes over just after the play that they doubt.
            other = Attempt(own.start, self._solver, as_other_side=True)
            if own.mistake:
                other.take_over(own.steps[: own.steps.index(own.mistake) + 1])
            self._sit(other)
        self._hand.clear()
        self._on_change()

    def _watch(self, step: Step) -> None:
        if step.explanation:
            scene = self._scenes[self.attempt.steps.index(step)]
            self._aside = Replay(scene, step.explanation, self._close_aside)

    def _explore(self, step: int) -> None:
        line = [each.play for each in self.attempt.steps]
        self._aside = Explorer(self._scenes[0], self._solver, line, step)

    def _close_aside(self) -> None:
        self._aside = None

    def _write_recap(self) -> None:
        self._thinking.start(lambda: setattr(self, "_recap", recap_of(self.attempt)))

    def view(self, ending: Child = None, tools: Child = None, below: Child = None) -> Node:
        """`ending` goes in the coach's panel, `tools` among the buttons under it, `below` last."""
        if self._rules.is_open:
            return self._rules.aside()
        if isinstance(self._aside, Explorer):
            back = button(say("table.back_to_puzzle"), self._close_aside, "primary")
            return self._aside.view(back)
        if self._aside:
            return self._aside.view()
        attempt, hand, can_act = self.attempt, self._hand, self._can_act
        lit = self._lit()

        def play() -> None:
            self.play(hand.offer)

        return el(
            "div.table",
            el(
                "div.stack.tight",
                felt(self._scenes[-1], attempt.seat, hand.view(lit), lit),
                hand.selection_view(play),
                el(
                    "div.actions",
                    button(say("table.play"), play, "primary", enabled=can_act),
                    button(say("table.pass"), lambda: self.play(PASS), enabled=can_act),
                    button(say("table.hint"), self.hint, enabled=can_act),
                    button(say("table.undo"), self.undo, enabled=bool(attempt.choices)),
                ),
                announcements((step.position, step.play) for step in attempt.steps),
            ),
            el(
                "div.stack",
                coach_panel(*self._said(), self._advice(), self._thinking.view(), ending),
                self._recap is not None and recap_view(self._recap, self._explore),
                self._tools(tools),
                below,
            ),
            self._timer(),
        )

    def _timer(self) -> Node | None:
        attempt = self.attempt
        if self._thinking.is_busy:
            return None
        if attempt.can_advance:
            pace = PASS_PACE if len(attempt.position.legal_plays()) == 1 else PLAY_PACE
            return timer(f"advance {id(self)} {self._beat}", pace, self._advance)
        if attempt.is_won and self._recap is None and not self._is_plain:
            return timer(f"recap {id(self)} {self._beat}", 0, self._write_recap)
        return None

    def _lit(self) -> set[str]:
        choices = self.attempt.choices
        if isinstance(self._refusal, Explanation):
            return lit_faces(self._scenes[-1], self._refusal.sentences)
        if not choices or not choices[-1].explanation or self.attempt.is_won:
            return set()
        number = self.attempt.steps.index(choices[-1])
        played = self._scenes[number + 1].played[self.attempt.seat] or ()
        return lit_faces(self._scenes[number], choices[-1].explanation.sentences[1:], played)

    def _said(self) -> tuple[str, str, str]:
        attempt, position = self.attempt, self.attempt.position
        if isinstance(self._refusal, Explanation):
            return told(self._refusal)
        if self._refusal:
            return "illegal", self._refusal, ""
        if attempt.is_won:
            who = "you" if not position.hands[attempt.seat] else "partner"
            return "wins", say(f"table.won.{who}"), ""
        if attempt.choices and (explanation := attempt.choices[-1].explanation):
            return told(explanation)
        if self._can_be_won is None:
            return "", say("table.checking"), ""
        if not self._can_be_won:
            return "", say("table.cannot_be_won"), say("table.play_anyway")
        role = "landlord" if not attempt.seat else "peasant" if len(position.hands) == 2 else "team"
        task = "answer" if position.last else "lead"
        turn = say(f"table.task.{task}") if attempt.is_learners_turn else say("table.task.wait")
        return "", turn, say(f"table.goal.{role}")

    def _advice(self) -> Child:
        attempt, mistake = self.attempt, self.attempt.mistake
        hints = self._hints.steps[: self._hints_given] if self._hints else ()
        is_lost = attempt.position.winner is not None and not attempt.is_won
        first = next(iter(self._recap.values()), None) if self._recap else None
        return [
            el(
                "div.stack.tight",
                (el("p.note", hint) for hint in hints),
                aria_live="polite",
                data_key="hints",
            ),
            first is not None and theme_note(first.themes),
            is_lost and el("p", el("b", say("table.lost"))),
            mistake is not None and not is_lost and el("p.quiet", say("table.play_on")),
            mistake is not None
            and el(
                "div.row",
                button(say("table.take_back"), partial(self._take_back, mistake), "small.primary"),
                button(say("table.watch"), partial(self._watch, mistake), "small"),
            ),
        ]

    def _tools(self, more: Child) -> Node:
        attempt = self.attempt
        swap = say("table.swap_back" if self.is_swapped else "table.swap")
        explore = button(say("table.explore"), partial(self._explore, 0), "small")
        is_open = not attempt.is_won and self._can_be_won is not False
        return el(
            "div.row",
            button(say("table.retry"), self.retry, "small", enabled=bool(attempt.choices)),
            not self._is_plain
            and [button(swap, self._swap_sides, "small", name="swap"), not is_open and explore],
            self._rules.button(),
            more,
            data_key="tools",
        )
