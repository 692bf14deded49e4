"""After a game: who was winning at each turn, and where the learner let a win go."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.coach.account import account_of
from ddz_trainer.game import Game
from ddz_trainer.game.review import Review
from ddz_trainer.text import say
from ddz_trainer.training.log import Result, key_of
from ddz_trainer.training.packs import Puzzle
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Child, Node, button, el, flag, link
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.screens.play.board import LEARNER, opening_scene
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.coach_panel import coach_panel, theme_note
from ddz_trainer.ui.table.coaching import Coaching
from ddz_trainer.ui.table.detour import Detour
from ddz_trainer.ui.table.felt import felt, narrated

_SIGNS = {"wins": "✓", "loses": "✗", "unknown": "?", "mistake": "!"}


class ReviewScreen:
    def __init__(self, visit: Visit, game: Game, close: Callable[[], object]) -> None:
        self._visit, self._game, self._close = visit, game, close
        self._scenes = opening_scene(game).along(game.plays)
        self._review = Review(game.positions, game.seat_of(LEARNER))
        self._solving = Thinking(visit.solver, out_of_time="game.review.out_of_time")
        self._explaining = Thinking(visit.solver)
        self._coaching: Coaching | None = None
        self._detour = Detour(visit.solver)
        self._turn = 0
        self._solving.start(lambda: self._review.solve(visit.solver))
        self._go(max(self._review.mistakes, default=0))

    def _go(self, turn: int) -> None:
        def job() -> None:
            solver, scene = self._visit.solver, self._scenes[turn]
            explained = partial(account_of, solver, scene.position, self._game.plays[turn])
            brief = explained(is_brief=True)
            self._coaching = Coaching(brief, scene, solver, self._detour, explained)

        self._turn, self._coaching = turn, None
        self._explaining.drop()
        if turn in self._review.mistakes:
            self._explaining.start(job)

    def _state(self, turn: int) -> str:
        winner = self._review.winners[turn]
        if turn in self._review.mistakes:
            return "mistake"
        return (
            "unknown" if winner is None else "wins" if winner is self._review.seat.side else "loses"
        )

    def _told(self, turn: int) -> str:
        move = narrated(self._game.positions[turn], self._game.plays[turn])
        return say(f"game.review.turn.{self._state(turn)}", turn=turn + 1, move=move)

    def view(self) -> Node:
        if detour := self._detour.view():
            return detour
        turn, review, coaching = self._turn, self._review, self._coaching
        scene, turns = self._scenes[turn], range(len(self._game.plays))
        scene, lit = (coaching.arranged(scene), coaching.lit) if coaching else (scene, ())
        is_waiting = self._explaining.is_busy or (coaching and coaching.thinking.is_running)
        cells = (
            button(
                _SIGNS[self._state(each)],
                partial(self._go, each),
                f"turn.was-{self._state(each)}",
                name=f"turn {each}",
                aria_label=self._told(each),
                aria_current=flag(each == turn),
            )
            for each in turns
        )
        steps = el(
            "div.actions",
            button(say("table.replay.back"), partial(self._go, turn - 1), enabled=turn > 0),
            button(
                say("table.replay.next"), partial(self._go, turn + 1), enabled=turn + 1 in turns
            ),
        )
        below = self._explaining.view(), self._ways_on()
        panel = coaching.view(below) if coaching else coach_panel("", self._told(turn), "", below)
        return el(
            "div.stack",
            el(
                "div.row.spread",
                el("h1", say("game.review.title")),
                button(say("game.review.close"), self._close, "small"),
            ),
            el("div.strip", cells, role="group", aria_label=say("game.review.strip")),
            el(
                "p.quiet",
                say("game.review.key"),
                " ",
                say("game.review.solved", solved=review.solved_turns, turns=len(turns)),
            ),
            self._mistakes_view(),
            el(
                "div.table",
                el("div.stack.tight", felt(scene, review.seat, lit=lit), steps),
                el(
                    "div.stack",
                    panel,
                    el("div", not is_waiting and self._solving.view()),
                    el("p.quiet", say("game.review.assumes")),
                ),
                data_key="table",
            ),
            data_reveal="top",
            data_key="review",
        )

    def _mistakes_view(self) -> Node:
        mistakes = self._review.mistakes
        summary = (
            say("game.review.mistakes", count=len(mistakes))
            if mistakes
            else say("game.review.clean")
        )
        buttons = (
            button(say("game.review.show", turn=turn + 1), partial(self._go, turn), "small")
            for turn in mistakes
        )
        return el("div.row", el("b", summary), buttons)

    def _ways_on(self) -> Child:
        position, store = self._game.positions[self._turn], self._visit.store
        analyse = link(say("game.review.analyse"), link_to("analyse", position), "button.small")
        if self._state(self._turn) != "mistake":
            return el("div.row", analyse)
        themes = self._coaching.account.themes if self._coaching else ()
        is_kept = any(event.key == key_of(position) for _, event in store.progress.queue.entries)
        keep = partial(store.record_puzzle, Puzzle(position, themes=themes), Result.KEPT, "game")
        retry = link(say("game.review.retry"), link_to("puzzle", position), "button.small.primary")
        label = say("game.review.kept" if is_kept else "game.review.keep")
        return [
            theme_note(themes),
            el(
                "div.row",
                retry,
                button(label, keep, "small", name="keep", enabled=not is_kept),
                analyse,
            ),
        ]
