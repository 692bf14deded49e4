"""Any position with every play marked, to be played on from any seat, forwards and back."""

from collections.abc import Callable, Sequence
from functools import partial

from ddz_trainer.coach.account import Account, account_of, plan_account
from ddz_trainer.rules import PASS, Play, Position, UnreadableError
from ddz_trainer.solver import Solver
from ddz_trainer.solver.judging import Judging
from ddz_trainer.solver.solution import winner_sentence
from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Child, Node, button, el, flag
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.table.coach_panel import coach_panel, theme_note
from ddz_trainer.ui.table.coaching import Coaching, Depth
from ddz_trainer.ui.table.felt import announcements, felt, narrated
from ddz_trainer.ui.table.hand import Hand
from ddz_trainer.ui.table.reference import Reference
from ddz_trainer.ui.table.replay import Replay
from ddz_trainer.ui.table.scene import Scene


def short_name(play: Play) -> str:
    """For a small button: "10 10 10 3"."""
    letters = f"{play.body}{play.kickers}"
    return " ".join(say(f"cards.index.{letter}") for letter in letters) or play.caption


class Explorer:
    def __init__(
        self, start: Scene, solver: Solver, line: Sequence[Play] = (), step: int = 0
    ) -> None:
        self._solver, self._thinking = solver, Thinking(solver)
        self._line, self._scenes = list(line), start.along(line)
        self._step, self._rules = step, Reference()
        self._judgings: dict[Position, Judging] = {}
        self.coaching: Coaching | None = None
        self._asking = Thinking(solver)
        self._unreadable = ""
        self._replay: Replay | None = None
        self._hand = Hand(lambda: self._shown.hands[self.position.turn])
        self.go(step)

    @property
    def _scene(self) -> Scene:
        return self._scenes[self._step]

    @property
    def _shown(self) -> Scene:
        return self.coaching.arranged(self._scene) if self.coaching else self._scene

    @property
    def position(self) -> Position:
        return self._scene.position

    def go(self, step: int) -> None:
        self._step, self.coaching, self._unreadable = step, None, ""
        self._asking.drop()
        self._hand.clear()
        self._thinking.start(self._judge_all)

    def _judge_all(self) -> None:
        position = self.position
        self._judgings.setdefault(position, Judging(position, self._solver)).run()

    def ask(self, play: Play | str) -> None:
        """Explain the play from what is proved, while the other plays wait."""
        history = [scene.position for scene in self._scenes[: self._step]]
        explained = partial(account_of, self._solver, self.position, play, history=history)
        if isinstance(play, Play):
            self._hand.select(play.cards)
        self.coaching, self._unreadable = None, ""
        self._asking.start(lambda: self.tell(explained(is_brief=True), explained))

    def show_plan(self) -> None:
        self._asking.start(
            lambda: self.tell(plan_account(self._solver, self.position), depth="plan")
        )

    def tell(
        self, account: Account, in_full: Callable[[], Account] | None = None, depth: Depth = ""
    ) -> None:
        self.coaching = Coaching(account, self._scene, self._solver, self, in_full)
        self.coaching.depth = depth

    def make(self, offer: Play | str) -> None:
        """Play on. A play other than the line's next starts a new branch from here."""
        try:
            play = Play.parse(offer) if isinstance(offer, str) else offer
            scene = self._scene.after(play, self._hand.selected)
        except UnreadableError as error:
            self._unreadable = str(error)
            return
        except ValueError:
            self.tell(account_of(self._solver, self.position, offer))
            return
        if self._line[self._step : self._step + 1] != [play]:
            self._line[self._step :], self._scenes[self._step + 1 :] = [play], [scene]
        self.go(self._step + 1)

    def watch(self, scene: Scene, account: Account) -> None:
        self._replay = Replay(scene, account, self._solver, lambda: setattr(self, "_replay", None))

    def follow(self, scene: Scene, line: Sequence[Play], step: int) -> None:
        """Take a branch that starts here, or just after the play that is being explained."""
        account = self.coaching and self.coaching.account
        is_later = account and account.play and scene.position != self.position
        first = [account.play] if is_later and account and account.play else []
        self._line[self._step :] = [*first, *line]
        self._scenes[self._step :] = self._scene.along(self._line[self._step :])
        self.go(self._step + len(first) + step)

    def view(self, *extras: Child) -> Node:
        if self._rules.is_open:
            return self._rules.aside()
        if self._replay:
            return self._replay.view()
        scene, position, step, hand = self._shown, self.position, self._step, self._hand
        lit, is_live = self.coaching.lit if self.coaching else (), not position.winner

        def play() -> None:
            self.make(hand.offer)

        return el(
            "div.table",
            el(
                "div.stack.tight",
                felt(
                    scene, position.turn, hand.view(lit, scene.group_starts), lit, is_learner=False
                ),
                hand.selection_view(play),
                el(
                    "div.actions",
                    button(say("table.play"), play, "primary", enabled=is_live),
                    button(say("table.pass"), lambda: self.make(PASS), enabled=is_live),
                    button(say("table.replay.back"), lambda: self.go(step - 1), enabled=step > 0),
                    button(
                        say("table.replay.next"),
                        lambda: self.go(step + 1),
                        enabled=step < len(self._line),
                    ),
                ),
                announcements(
                    (s.position, p) for s, p in zip(self._scenes, self._line[:step], strict=False)
                ),
            ),
            el(
                "div.stack",
                self._plays_view(),
                self._coach_view(),
                self._line_view(),
                el("div.row", extras, self._rules.button()),
            ),
        )

    def _coach_view(self) -> Node:
        position, coaching = self.position, self.coaching
        # One search at a time: the one that the learner is waiting for.
        thinking = self._asking.view() or self._thinking.view()
        if self._unreadable:
            return coach_panel("illegal", self._unreadable)
        if coaching:
            is_free = not coaching.thinking.is_running
            return coaching.view(theme_note(coaching.account.themes), is_free and thinking)
        if position.winner:
            return coach_panel("", winner_sentence(position, position.winner), say("analyse.over"))
        judging = self._judgings[position]
        if winner := judging.winner:
            is_whole = len(judging.verdicts) == len(position.legal_plays())
            advice = say("analyse.choose" if is_whole else "analyse.partly")
            plan = el("div.row", button(say("table.show_plan"), self.show_plan, "small"))
            return coach_panel("", winner_sentence(position, winner), advice, plan, thinking)
        return coach_panel("", say("analyse.unsolved"), "", thinking)

    def _plays_view(self) -> Node | None:
        position = self.position
        if position.winner:
            return None
        verdicts, chosen = (
            self._judgings[position].verdicts,
            self.coaching and self.coaching.account.play,
        )
        marks = {True: "wins", False: "loses", None: "unknown"}
        buttons = (
            button(
                short_name(play),
                partial(self.ask, play),
                f"small.{marks[verdicts.get(play)]}",
                name=f"ask {play}",
                aria_label=say(f"analyse.mark.{marks[verdicts.get(play)]}", play=play.caption),
                aria_current=flag(play == chosen),
            )
            for play in sorted(position.legal_plays(), key=lambda play: not verdicts.get(play))
        )
        title = say("analyse.plays", seat=position.title(position.turn))
        return el(
            "div.stack.tight",
            el("h2", title),
            el("div.row.plays", buttons),
            role="group",
            aria_label=title,
        )

    def _line_view(self) -> Node | None:
        if not self._line:
            return None
        steps = [(say("analyse.start"), say("analyse.start"))]
        for scene, play in zip(self._scenes, self._line, strict=False):
            label = say("analyse.move", seat=scene.position.turn.name, play=short_name(play))
            steps.append((label, narrated(scene.position, play)))
        buttons = (
            button(
                label,
                partial(self.go, step),
                "small",
                name=f"step {step}",
                aria_label=spoken,
                aria_current=flag(step == self._step),
            )
            for step, (label, spoken) in enumerate(steps)
        )
        return el("div.stack.tight", el("h2", say("analyse.line")), el("div.row", buttons))
