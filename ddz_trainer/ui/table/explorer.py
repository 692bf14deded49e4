"""Any position with every play marked, to be played on from any seat, forwards and back."""

from collections.abc import Callable, Sequence
from functools import partial

from ddz_trainer.coach.explaining import explain_play, explain_position
from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.coach.holdings import Line
from ddz_trainer.rules import AnyPosition, IllegalPlayError, Play, UnreadableError
from ddz_trainer.solver import Solver
from ddz_trainer.solver.judging import Judging
from ddz_trainer.storage.store import Store
from ddz_trainer.text import Message, listed, say, sentences
from ddz_trainer.training.variations import Variations
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Said, theme_note
from ddz_trainer.ui.table.coaching import Coaching
from ddz_trainer.ui.table.play_lists import marked_plays, tree_view
from ddz_trainer.ui.table.replay import Replay
from ddz_trainer.ui.table.scene import Scene

_MOST_NAMED = 2


class Explorer(CardTable):
    is_learner, enters_others = False, True

    def __init__(
        self,
        start: Scene,
        solver: Solver,
        line: Sequence[Play] = (),
        step: int = 0,
        store: Store | None = None,
    ) -> None:
        super().__init__(solver, store)
        self.on_move: Callable[[], None] = lambda: None
        self.tree, self._start, self._judgings = Variations(), start, dict[AnyPosition, Judging]()
        self._marking = Thinking(solver, waits=self.is_explaining)
        self.visit(line, step)

    def visit(self, line: Sequence[Play], step: int | None = None) -> None:
        """Go to the end of the line, or to a step of it. What was tried after it stays ahead."""
        self.lay(self._start, self.tree.add(line))
        self.go(len(line) if step is None else step)

    def go(self, step: int) -> None:
        super().go(step)
        self.hand.clear()
        judging = Judging(self.position, self.solver)
        self._marking.start(self._judgings.setdefault(self.position, judging).run)
        self.on_move()

    def ask(self, play: Play) -> None:
        """Explain the play from what is proved, while the other plays wait."""

        def job() -> None:
            history = [scene.position for scene in self.scenes[: self.step]]
            self.coaching = Coaching.on(play, self.scene, self, history)
            self.judged += 1

        self.hand.select(play.cards)
        self.coaching, self.refusal = None, None
        self.thinking.start(job)

    def show_plan(self) -> None:
        self.thinking.start(lambda: self.tell(explain_position(self.solver, self.position), True))

    def tell(self, explanation: Explanation, is_open: bool = False) -> None:
        self.coaching, self.refusal = Coaching(explanation, self.scene, self), None
        self.coaching.is_open = is_open

    def play(self, offer: Play | str) -> None:
        """Play on. A play other than the line's next starts a new branch from here."""
        try:
            play = Play.parse(offer) if isinstance(offer, str) else offer
            self.position.after(play)
        except UnreadableError as error:
            self.refusal = error if offer else Message("table.select_first")
        except IllegalPlayError:
            self.tell(explain_play(self.solver, self.position, offer))
        else:
            is_ahead = self.plays[self.step :][:1] == [play]
            self.visit(self.plays if is_ahead else [*self.plays[: self.step], play], self.step + 1)

    def watch(self, scene: Scene, line: Line, viewer: AnyPosition) -> None:
        self.cover = Replay(scene, line, viewer, self.solver, self.uncover)

    def said(self) -> Said:
        position, judging = self.position, self._judgings[self.position]
        if position.winner:
            return Said(position.outcome(position.winner), say("analyse.over"))
        if not judging.winner:
            return Said(say("analyse.unsolved"))
        is_whole = len(judging.verdicts) == len(position.legal_plays())
        advice = say("analyse.choose" if is_whole else "analyse.partly")
        winning = [play for play in position.legal_plays() if judging.verdicts.get(play)]
        if winning and position.turn == self.seat:
            best = listed((format(play.name, "the") for play in winning[:_MOST_NAMED]), "or")
            advice = sentences([say("analyse.winning", plays=best), advice])
        return Said(position.outcome(judging.winner), advice)

    def actions(self) -> Child:
        """Where the line goes on, following it is the next step until another play is chosen."""
        (back, _), buttons = self.steppers(), self.play_buttons()
        if not self.can_play:
            return [back, button("start", say("analyse.to_start"), partial(self.go, 0), "primary")]
        if self.step < len(self.plays) and not (self.hand.selected or self.speaker):
            on = button(
                "next", say("table.replay.next"), partial(self.go, self.step + 1), "primary"
            )
            return [back, buttons[:-1], on]
        return [back, buttons]

    def menu(self) -> Child:
        is_solved = self.can_play and bool(self._judgings[self.position].winner)
        return is_solved and item("plan", say("table.show_plan"), self.show_plan, "route")

    def sheet(self) -> Child:
        speaker, verdicts = self.speaker, self._judgings[self.position].verdicts
        note = theme_note(speaker.explanation.themes) if speaker else None
        chosen = speaker.explanation.play if speaker else None
        return [
            self.panel(self.thinking.view(), self._marking.view(), note),
            self.can_play and marked_plays(self.position, verdicts, chosen, self.ask),
            tree_view(self._start.position, self.tree, tuple(self.plays[: self.step]), self.visit),
        ]
