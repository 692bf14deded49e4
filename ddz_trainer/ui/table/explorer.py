"""Any position with every play marked, to be played on from any seat, forwards and back."""

from collections.abc import Callable, Sequence
from functools import partial

from ddz_trainer.coach.account import Account, account_of, plan_account
from ddz_trainer.rules import IllegalPlayError, Play, Position, UnreadableError
from ddz_trainer.solver import Solver
from ddz_trainer.solver.judging import Judging
from ddz_trainer.solver.solution import winner_sentence
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.names import rank_index
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el, row, stack, tight
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Said, theme_note
from ddz_trainer.ui.table.coaching import Coaching, Depth
from ddz_trainer.ui.table.felt import narrated
from ddz_trainer.ui.table.replay import Replay
from ddz_trainer.ui.table.scene import Scene

_MARKS = keys_for("analyse.mark.{}", ("wins", "loses", "unknown"))


def short_name(play: Play) -> str:
    """For a small button: "10 10 10 3"."""
    return " ".join(map(rank_index, play.letters)) or play.caption


class Explorer(CardTable):
    def __init__(
        self, start: Scene, solver: Solver, line: Sequence[Play] = (), step: int = 0
    ) -> None:
        super().__init__(solver)
        self.tools: Callable[[], Child] = lambda: None
        self._judgings: dict[Position, Judging] = {}
        self._marking = Thinking(solver, waits=self.is_explaining)
        self.lay(start, line)
        self.go(step)

    def go(self, step: int) -> None:
        super().go(step)
        self.hand.clear()
        judging = Judging(self.position, self.solver)
        self._marking.start(self._judgings.setdefault(self.position, judging).run)

    def ask(self, play: Play) -> None:
        """Explain the play from what is proved, while the other plays wait."""

        def job() -> None:
            history = [scene.position for scene in self.scenes[: self.step]]
            self.coaching = Coaching.on(play, self.scene, self, history)

        self.hand.select(play.cards)
        self.coaching, self.refusal = None, None
        self.thinking.start(job)

    def show_plan(self) -> None:
        self.thinking.start(lambda: self.tell(plan_account(self.solver, self.position), "plan"))

    def tell(self, account: Account, depth: Depth = "") -> None:
        self.coaching, self.refusal = Coaching(account, self.scene, self), None
        self.coaching.depth = depth

    def play(self, offer: Play | str) -> None:
        """Play on. A play other than the line's next starts a new branch from here."""
        step = self.step
        try:
            play = Play.parse(offer) if isinstance(offer, str) else offer
            self.position.after(play)
        except UnreadableError as error:
            self.refusal = error
        except IllegalPlayError:
            self.tell(account_of(self.solver, self.position, offer))
        else:
            if self.plays[step : step + 1] != [play]:
                self.lay(self.scenes[0], [*self.plays[:step], play])
            self.go(step + 1)

    def watch(self, scene: Scene, account: Account) -> None:
        self.cover = Replay(scene, account, self.solver, self.uncover)

    def follow(self, scene: Scene, line: Sequence[Play], step: int) -> None:
        """Take a branch that starts here, or just after the play that is being explained."""
        before, explained = self.plays[: self.step], self.coaching and self.coaching.account.play
        before += [explained] if explained and scene.position != self.position else []
        self.lay(self.scenes[0], [*before, *line])
        self.go(len(before) + step)

    def said(self) -> Said:
        position, judging = self.position, self._judgings[self.position]
        if position.winner:
            return Said(winner_sentence(position, position.winner), say("analyse.over"))
        if not judging.winner:
            return Said(say("analyse.unsolved"))
        is_whole = len(judging.verdicts) == len(position.legal_plays())
        advice = say("analyse.choose" if is_whole else "analyse.partly")
        return Said(winner_sentence(position, judging.winner), advice)

    def draw(self) -> Child:
        is_live, speaker = not self.position.winner, self.speaker
        note = theme_note(speaker.account.themes) if speaker else None
        if is_live and not (speaker or self.refusal) and self._judgings[self.position].winner:
            note = row(button("plan", say("table.show_plan"), self.show_plan, "small"))
        panel = self.panel(note, self.thinking.view(), self._marking.view())
        tools = row(self.tools(), self.rules_button())
        return self.layout(
            [self.felt(is_learner=False), self.controls(is_live, self.steppers()), self.log()],
            stack(is_live and self._plays_view(), panel, self._line_view(), tools),
        )

    def _plays_view(self) -> Node:
        position, chosen = self.position, self.coaching and self.coaching.account.play
        verdicts, buttons = self._judgings[position].verdicts, []
        for play in sorted(position.legal_plays(), key=lambda play: not verdicts.get(play)):
            mark = {True: "wins", False: "loses", None: "unknown"}[verdicts.get(play)]
            ask = button(f"ask {play}", short_name(play), partial(self.ask, play), f"small.{mark}")
            buttons.append(ask.described(say(_MARKS[mark], play=play.caption), play == chosen))
        title = say("analyse.plays", seat=position.title(position.turn))
        return tight(el("h2", title), el("div.row.plays", buttons), role="group", aria_label=title)

    def _line_view(self) -> Child:
        steps, buttons = [(say("analyse.start"), say("analyse.start"))], []
        for scene, play in zip(self.scenes, self.plays, strict=False):
            label = say("analyse.move", seat=scene.position.turn.name, play=short_name(play))
            steps.append((label, narrated(scene.position, play)))
        for step, (label, spoken) in enumerate(steps):
            go = button(f"step {step}", label, partial(self.go, step), "small")
            buttons.append(go.described(spoken, step == self.step))
        return bool(self.plays) and tight(el("h2", say("analyse.line")), row(buttons))
