"""After a game: who was winning at each turn, and where the learner let a win go."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.coach.lines import natural_win
from ddz_trainer.game import Game
from ddz_trainer.game.hindsight import Hindsight
from ddz_trainer.rules import Play, Seat
from ddz_trainer.text import Message, keys_for, say
from ddz_trainer.training.log import Result, key_of
from ddz_trainer.training.packs import Puzzle
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import (
    button,
    link,
)
from ddz_trainer.ui.kit.markup import (
    Child,
    Node,
    el,
    quiet,
    row,
    tight,
)
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.screens.play.board import opening_scene
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Said, theme_note
from ddz_trainer.ui.table.coaching import Coaching
from ddz_trainer.ui.table.detour import WithDetours
from ddz_trainer.ui.table.felt import narrated
from ddz_trainer.ui.table.stage import stage

_SIGNS = {"wins": "✓", "loses": "✗", "unknown": "?", "mistake": "!", "partner": "‼", "gift": "+"}
_TURNS = keys_for("game.review.turn.{}", _SIGNS)


def _out_of_time(seconds: int) -> str:
    return say("game.review.out_of_time", seconds=seconds)


class ReviewScreen(CardTable, WithDetours):
    has_hand = False

    def __init__(
        self,
        visit: Visit,
        game: Game,
        player: int,
        leave: Callable[[], object],
        link_at: Callable[[int], str],
        turn: int | None,
        way_out: Message | None = None,
    ) -> None:
        super().__init__(visit.solver)
        self._journal, self._game, self._leave = visit.journal, game, leave
        self._browser, self._link_at = visit.browser, link_at
        self._player, self._way_out = player, way_out or Message("game.review.close")
        self._better: Play | None = None
        self.lay(opening_scene(game), game.plays[:-1])
        self._review = Hindsight(game.positions, self.seat)
        self._solving = Thinking(visit.solver, _out_of_time, waits=self.is_explaining)
        self._solving.start(lambda: self._review.solve(visit.solver))
        self.go(max(self._review.mistakes, default=0) if turn is None else min(turn, self.step))

    @property
    def seat(self) -> Seat:
        return self._game.seat_of(self._player)

    def go(self, step: int) -> None:
        def job() -> None:
            self.coaching = Coaching.on(self._game.plays[step], self.scene, self)

        def find_better() -> None:
            self._better = natural_win(self.solver, self.position)

        super().go(step)
        self._better = None
        self._browser.relink(self._link_at(step))
        if step in self._review.mistakes:
            self.thinking.start(job)
        elif self._review.standing(step) in ("partner", "gift"):
            self.thinking.start(find_better)

    def _told(self, turn: int) -> str:
        move = narrated(self._game.positions[turn], self._game.plays[turn])
        return say(_TURNS[self._review.standing(turn)], turn=turn + 1, move=move)

    def said(self) -> Said:
        better, key = self._better, "game.review.better"
        key = "game.review.better_pass" if better and better.is_pass else key
        return Said(self._told(self.step), (better and say(key, play=better.name)) or None)

    def draw(self) -> Child:
        turns, leave = (
            len(self.scenes),
            button("leave", str(self._way_out), self._leave, "small"),
        )
        cells = map(self._cell, range(turns))
        solved = say("game.review.solved", solved=self._review.solved_turns, turns=turns)
        panel = self.panel(self.thinking.view(), self._ways_on())
        pane = [
            panel,
            self._mistakes_view(),
            el("div.strip", cells, role="group", aria_label=say("game.review.strip")),
            quiet(say("game.review.key"), " ", solved),
            quiet(say("game.review.assumes")),
        ]
        top = el("div.row.spread.heading", el("h1", say("game.review.title")), leave)
        play = [self.felt(), el("div.actions", self.steppers())]
        return tight(top, stage(play, pane, self._solving.view()), data_key="review")

    def _cell(self, turn: int) -> Node:
        state = self._review.standing(turn)
        cell = button(f"turn {turn}", _SIGNS[state], partial(self.go, turn), f"turn.was-{state}")
        return cell.described(self._told(turn), turn == self.step)

    def _mistakes_view(self) -> Node:
        mistakes = self._review.mistakes
        summary = say(
            "game.review.mistakes" if mistakes else "game.review.clean", count=len(mistakes)
        )
        buttons = (
            button(
                f"mistake {n}", say("game.review.show", turn=n + 1), partial(self.go, n), "small"
            )
            for n in mistakes
        )
        thrown = [n for n in range(len(self.scenes)) if self._review.standing(n) == "partner"]
        partners = (
            button(
                f"partner {n}", say("game.review.partner", turn=n + 1), partial(self.go, n), "small"
            )
            for n in thrown
        )
        return row(el("b", summary), buttons, partners)

    def _ways_on(self) -> Child:
        position, journal = self.position, self._journal
        analyse = link(say("game.review.analyse"), link_to("analyse", position), "button.small")
        if self.step not in self._review.mistakes:
            return row(analyse)
        themes = self.coaching.account.themes if self.coaching else ()
        is_kept = key_of(position) in journal.progress.queue.keys
        keep = partial(journal.record_puzzle, Puzzle(position, themes=themes), Result.KEPT, "game")
        target = link_to("puzzle", position, back=self._link_at(self.step))
        retry = link(say("game.review.retry"), target, "button.small.primary")
        label = say("game.review.kept" if is_kept else "game.review.keep")
        kept = button("keep", label, keep, "small", not is_kept)
        return [theme_note(themes), row(retry, kept, analyse)]
