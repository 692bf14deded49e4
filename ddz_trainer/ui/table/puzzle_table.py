"""A position played out against the coach."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from ddz_trainer.coach.account import Account
from ddz_trainer.narration import Sentence
from ddz_trainer.narration.hinting import hint_sentences
from ddz_trainer.rules import PASS, Play, Position, UnreadableError
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.text import say
from ddz_trainer.training.attempt import Attempt, Turn
from ddz_trainer.ui.kit.markup import Child, Node, button, el, timer
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.table.coach_panel import Reader, coach_panel
from ddz_trainer.ui.table.coaching import Coaching, Depth
from ddz_trainer.ui.table.detour import Detour
from ddz_trainer.ui.table.explorer import Explorer
from ddz_trainer.ui.table.felt import announcements, felt
from ddz_trainer.ui.table.hand import Hand
from ddz_trainer.ui.table.recap import Recap
from ddz_trainer.ui.table.reference import Reference
from ddz_trainer.ui.table.scene import Faces, Scene

PLAY_PACE, PASS_PACE = 0.6, 0.4


class PuzzleTable:
    """`on_change` is called whenever the attempt has moved on or back.

    A plain table, for a lesson, leaves out the list of decisions and the other seats.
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
        self._hand = Hand(lambda: self._shown.hands[self.attempt.seat])
        self._own_attempt = Attempt(position, solver)
        self._detour = Detour(solver, "table.back_to_puzzle")
        self._beat = 0  # Counts changes, so that a timer from before one is ignored.
        self._sit(self._own_attempt)

    def _sit(self, attempt: Attempt) -> None:
        self.attempt, self._scenes = attempt, [Scene.of(attempt.start)]
        self._can_be_won: bool | None = None
        self._verdict: Coaching | None = None
        """On the learner's last choice."""
        self._plan: Coaching | None = None
        """While the learner wants it on show."""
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
        self._refusal: Coaching | str = ""
        self._hints: tuple[Sentence, ...] = ()
        is_won = self.attempt.is_won
        self._recap = (
            Recap(self.attempt, self._study, self._watch, self._is_plain) if is_won else None
        )
        self._beat += 1
        self._tell_last_choice()
        if is_won or self.attempt.mistake:
            self._plan = None

    def _tell_last_choice(self) -> None:
        step = next(reversed(self.attempt.choices), None)
        if step is None or step.account is None:
            self._verdict = None
        elif self._verdict is None or self._verdict.account is not step.account:
            number = self.attempt.number_of(step)
            played = self._scenes[number + 1].played[self.attempt.seat] or ()
            in_full = partial(self.attempt.explain_in_full, step)
            self._verdict = self._coaching(step.account, self._scenes[number], in_full, played)

    def _coaching(
        self,
        account: Account,
        scene: Scene,
        in_full: Callable[[], Account] | None = None,
        played: Faces = (),
    ) -> Coaching:
        return Coaching(account, scene, self._solver, self._detour, in_full, played)

    @property
    def _speaker(self) -> Coaching | None:
        """Whichever has the coach's panel."""
        if isinstance(self._refusal, Coaching):
            return self._refusal
        if self._refusal or self.attempt.is_won:
            return None
        is_plan_new = self._plan and self._plan.account.position == self.attempt.position
        return self._plan if is_plan_new else self._verdict

    @property
    def _shown(self) -> Scene:
        scene, coaching = self._scenes[-1], self._plan or self._speaker
        return coaching.arranged(scene) if coaching else scene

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
                account = self.attempt.play(offer)
            except UnreadableError as error:
                self._refusal = str(error)
                return
            if account.verdict == "illegal":
                self._refusal = self._coaching(account, self._scenes[-1])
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
        if self._verdict:
            with suppress(OutOfTimeError):  # The verdict stands without the plan.
                self._verdict.thinking.finish()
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
            clues = self.attempt.hints()
            steps = hint_sentences(clues)
            self._hints, self._refusal = steps[: len(self._hints) + 1], ""
            if clues.move and self._hints == steps:
                self._hand.select(clues.move.play.cards)
            self._on_change()

        self._thinking.start(job)

    def show_plan(self) -> None:
        def job() -> None:
            account = self.attempt.show_plan()
            self._plan = self._coaching(account, self._scene_at(account.position))
            self._plan.depth, self._refusal, self._hints = "plan", "", ()
            self._on_change()

        self._thinking.start(job)

    def _hide_plan(self) -> None:
        self._plan = None

    def _scene_at(self, position: Position) -> Scene:
        return next(scene for scene in self._scenes if scene.position == position)

    def undo(self) -> None:
        if self.attempt.choices:
            self._take_back(self.attempt.choices[-1])

    def _take_back(self, step: Turn) -> None:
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
                other.take_over(own.steps[: own.number_of(own.mistake) + 1])
            self._sit(other)
        self._hand.clear()
        self._on_change()

    def _watch(self, account: Account) -> None:
        self._detour.watch(self._scene_at(account.position), account)

    def _explore(self, step: int) -> Explorer:
        line = [each.play for each in self.attempt.steps]
        self._detour.screen = Explorer(self._scenes[0], self._solver, line, step)
        return self._detour.screen

    def _study(self, account: Account, depth: Depth) -> None:
        step = self._scenes.index(self._scene_at(account.position))
        explorer = self._explore(step)
        if account.strategy is None and account.play:
            explorer.ask(account.play)
        else:
            explorer.tell(account, depth=depth)

    def view(self, ending: Child = None, tools: Child = None, below: Child = None) -> Node:
        """`ending` goes in the coach's panel, `tools` among the buttons under it, `below` last."""
        if self._rules.is_open:
            return self._rules.aside()
        if detour := self._detour.view():
            return detour
        attempt, hand, can_act = self.attempt, self._hand, self._can_act
        scene, speaker, plan = self._shown, self._speaker, self._plan
        hinter = Reader(scene, self._hints[-1] if self._hints else None)
        lit = hinter.lit if self._hints or speaker is None else speaker.lit

        def play() -> None:
            self.play(hand.offer)

        return el(
            "div.table",
            el(
                "div.stack.tight",
                felt(scene, attempt.seat, hand.view(lit, scene.group_starts), lit),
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
                self._panel(hinter, ending),
                plan is not None
                and plan is not speaker
                and plan.depth == "plan"
                and plan.plan_view(),
                self._recap is not None and not self._is_plain and self._recap.decisions_view(),
                self._tools(tools),
                below,
            ),
            self._timer(),
        )

    def _timer(self) -> Node | None:
        attempt, recap, plan = self.attempt, self._recap, self._plan
        # The other seats wait for the plan, since they are to play as it says.
        if self._thinking.is_busy or (
            self._verdict and self._verdict.thinking.is_running and not recap
        ):
            return None
        if attempt.can_advance:
            pace = PASS_PACE if len(attempt.position.legal_plays()) == 1 else PLAY_PACE
            return timer(f"advance {id(self)} {self._beat}", pace, self._advance)
        if recap and not recap.is_written:
            write = partial(self._thinking.start, recap.write_next)
            return timer(f"recap {id(self)} {self._beat} {recap.count}", 0, write)
        if plan and plan.depth == "plan" and plan.account is not attempt.plan and self._can_act:
            return timer(f"advance the plan {id(self)} {self._beat}", 0, self.show_plan)
        return None

    def _panel(self, hinter: Reader, ending: Child) -> Node:
        attempt, mistake, speaker = self.attempt, self.attempt.mistake, self._speaker
        is_lost = attempt.position.winner is not None and not attempt.is_won
        steps = [
            el("div", hint, data_key=f"hint {number}", data_reveal=True)
            for number, hint in enumerate(hinter.view(self._hints))
        ]
        hints = el("div.stack.tight.hints", steps, aria_live="polite", data_key="hints")
        below = [is_lost and el("p", el("b", say("table.lost"))), self._thinking.view(), ending]
        take_back = mistake is not None and button(
            say("table.take_back"), partial(self._take_back, mistake), "small.primary"
        )
        if speaker:
            play_on = mistake is not None and not is_lost and el("p.quiet", say("table.play_on"))
            return speaker.view(hints, play_on, below, buttons=take_back, is_lit=not self._hints)
        recap = self._recap
        moral, tools = (recap.moral_view(), recap.tools_view()) if recap else (None, None)
        return coach_panel(
            *self._said(), hints, moral, take_back and el("div.row", take_back), below, tools
        )

    def _said(self) -> tuple[str, str, str]:
        attempt, position = self.attempt, self.attempt.position
        if self._refusal and isinstance(self._refusal, str):
            return "illegal", self._refusal, ""
        if attempt.is_won:
            who = "you" if not position.hands[attempt.seat] else "partner"
            return "wins", say(f"table.won.{who}"), ""
        if self._can_be_won is None:
            return "", say("table.checking"), ""
        if not self._can_be_won:
            return "", say("table.cannot_be_won"), say("table.play_anyway")
        role = "landlord" if not attempt.seat else "peasant" if len(position.hands) == 2 else "team"
        task = "answer" if position.last else "lead"
        turn = say(f"table.task.{task}") if attempt.is_learners_turn else say("table.task.wait")
        return "", turn, say(f"table.goal.{role}")

    def _plan_button(self) -> Node | None:
        """Unless the coach's panel has one of its own."""
        speaker, plan = self._speaker, self._plan
        if self.attempt.position.winner or (speaker and speaker.account.groups):
            return None
        if plan and plan.depth == "plan":
            return button(say("table.hide_plan"), self._hide_plan, "small", name="plan")
        return button(
            say("table.show_plan"), self.show_plan, "small", name="plan", enabled=self._can_act
        )

    def _tools(self, more: Child) -> Node:
        attempt = self.attempt
        swap = say("table.swap_back" if self.is_swapped else "table.swap")
        explore = button(say("table.explore"), partial(self._explore, 0), "small")
        is_open = not attempt.is_won and self._can_be_won is not False
        return el(
            "div.row",
            self._plan_button(),
            button(say("table.retry"), self.retry, "small", enabled=bool(attempt.choices)),
            not self._is_plain
            and [button(swap, self._swap_sides, "small", name="swap"), not is_open and explore],
            self._rules.button(),
            more,
            data_key="tools",
        )
