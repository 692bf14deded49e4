"""Any position with every play marked, to be played on from any seat, forwards and back."""

from collections.abc import Sequence
from functools import partial

from ddz_trainer.coach import Explanation, explain
from ddz_trainer.rules import PASS, Play, Position, UnreadableError
from ddz_trainer.solver import Solver
from ddz_trainer.solver.judging import Judging
from ddz_trainer.solver.solution import winner_sentence
from ddz_trainer.text import say
from ddz_trainer.widgets.coach_panel import coach_panel, every_defence, theme_note, told
from ddz_trainer.widgets.felt import announcements, felt, lit_faces, narrated
from ddz_trainer.widgets.hand import Hand
from ddz_trainer.widgets.markup import Child, Node, button, el, flag
from ddz_trainer.widgets.reference import Reference
from ddz_trainer.widgets.replay import Replay
from ddz_trainer.widgets.scene import Scene
from ddz_trainer.widgets.thinking import Thinking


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
        self._explanation: Explanation | None = None
        self._unreadable = ""
        self._replay: Replay | None = None
        self._hand = Hand(lambda: self._scene.hands[self.position.turn])
        self.go(step)

    @property
    def _scene(self) -> Scene:
        return self._scenes[self._step]

    @property
    def position(self) -> Position:
        return self._scene.position

    def go(self, step: int) -> None:
        self._step, self._explanation, self._unreadable = step, None, ""
        self._hand.clear()
        self._thinking.start(self._judge_all)

    def _judge_all(self) -> None:
        position = self.position
        self._judgings.setdefault(position, Judging(position, self._solver)).run()

    def ask(self, play: Play | str) -> None:
        def job() -> None:
            self._judge_all()
            history = [scene.position for scene in self._scenes[: self._step]]
            self._explanation = explain(self.position, play, history=history, solver=self._solver)

        if isinstance(play, Play):
            self._hand.select(play.cards)
        self._explanation, self._unreadable = None, ""
        self._thinking.start(job)

    def make(self, offer: Play | str) -> None:
        """Play on. A play other than the line's next starts a new branch from here."""
        try:
            play = Play.parse(offer) if isinstance(offer, str) else offer
            scene = self._scene.after(play, self._hand.selected)
        except UnreadableError as error:
            self._unreadable = str(error)
            return
        except ValueError:
            self._explanation = explain(self.position, offer)
            return
        if self._line[self._step : self._step + 1] != [play]:
            self._line[self._step :], self._scenes[self._step + 1 :] = [play], [scene]
        self.go(self._step + 1)

    def _watch(self, explanation: Explanation) -> None:
        self._replay = Replay(self._scene, explanation, lambda: setattr(self, "_replay", None))

    def view(self, *extras: Child) -> Node:
        if self._rules.is_open:
            return self._rules.aside()
        if self._replay:
            return self._replay.view()
        scene, position, step, hand = self._scene, self.position, self._step, self._hand
        sentences = self._explanation.sentences[1:] if self._explanation else ()
        lit, is_live = lit_faces(scene, sentences), not position.winner

        def play() -> None:
            self.make(hand.offer)

        return el(
            "div.table",
            el(
                "div.stack.tight",
                felt(scene, position.turn, hand.view(lit), lit, is_learner=False),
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
        position, explanation = self.position, self._explanation
        thinking = self._thinking.view()
        if self._unreadable:
            return coach_panel("illegal", self._unreadable)
        if explanation:
            watch = partial(self._watch, explanation)
            return coach_panel(
                *told(explanation),
                every_defence(explanation),
                theme_note(explanation.themes),
                len(explanation.line) > 1
                and el("div.row", button(say("analyse.watch"), watch, "small")),
            )
        if position.winner:
            return coach_panel("", winner_sentence(position, position.winner), say("analyse.over"))
        judging = self._judgings[position]
        if winner := judging.winner:
            is_whole = len(judging.verdicts) == len(position.legal_plays())
            advice = say("analyse.choose" if is_whole else "analyse.partly")
            return coach_panel("", winner_sentence(position, winner), advice, thinking)
        return coach_panel("", say("analyse.unsolved"), "", thinking)

    def _plays_view(self) -> Node | None:
        position = self.position
        if position.winner:
            return None
        verdicts, chosen = (
            self._judgings[position].verdicts,
            self._explanation and self._explanation.play,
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
