"""After a game: where it turned, as the table looked from the learner's seat."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ddz_trainer.coach.play_review import PlayReview
from ddz_trainer.coach.reasons import MistakeKind
from ddz_trainer.coach.review import Review
from ddz_trainer.drawing import DECK
from ddz_trainer.game import Game
from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.narration import turns as turn_words
from ddz_trainer.narration.advice import meters_of, why
from ddz_trainer.narration.reasons import kind_name
from ddz_trainer.rules import Seat
from ddz_trainer.rules.questions import BestPlay, Posed
from ddz_trainer.text import keys_for, say, sentences
from ddz_trainer.training.from_games import take_review
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, check_field
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row
from ddz_trainer.ui.kit.menu import link_item
from ddz_trainer.ui.kit.plot import Stop, chance_chart
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.screens.play import board
from ddz_trainer.ui.screens.play.advice_views import parting_view
from ddz_trainer.ui.screens.play.retry_screen import RetryScreen
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Said, theme_note
from ddz_trainer.ui.table.coaching import Coaching
from ddz_trainer.ui.table.detour import WithDetours
from ddz_trainer.ui.table.felt import narrated, unseen_view
from ddz_trainer.ui.table.meters import meters_view
from ddz_trainer.ui.table.past import MOST_UNSEEN_SHOWN
from ddz_trainer.ui.table.scene import Faces, faces_for
from ddz_trainer.ui.table.stage import Heading, aside

_SLICE = 0.25
_MOODS = {"mistake": "loses", "good_luck": "loses", "slip": "shown", "sound": "wins"}
_STANDINGS = keys_for("review.standing.{}", ("wins", "loses", "unknown", "partner", "gift"))


class WayOut(NamedTuple):
    leave: Callable[[], object]
    link: Callable[..., str]
    """Gives the review's link, with the options passed to it."""


class ReviewScreen(CardTable, WithDetours):
    """`games` has the learner, and the opponents for a retry. `options` are the link's."""

    has_hand = False

    def __init__(
        self,
        visit: Visit,
        games: GamesUnderWay,
        game: Game,
        way_out: WayOut,
        options: dict[str, str],
        is_own: bool = True,
    ) -> None:
        super().__init__(visit.solver)
        self._is_own = is_own
        """Whether it counts in the learner's training."""
        self._visit, self._games, self._game, self._way_out = visit, games, game, way_out
        self._review, self._is_ready = Review(game, games.learner), False
        self.heading = self._heading
        self._is_open = options.get("hands") == "open"
        self.lay(board.opening_scene(game), game.plays[:-1])
        place = options.get("review", "")[:4]
        self._turn = min(int(place), len(self.plays)) if place.isdecimal() else None
        """None for the bidding."""
        self._is_placed = place.isdecimal() or place == "bid"
        """If not, it goes to the first moment, once that is known."""
        self._show(self._turn)
        if "at" in options and self._turn in self._review.own_turns:
            self._retry(self.step, options["at"])

    @property
    def seat(self) -> Seat:
        return self._game.seat_of(self._games.learner)

    def timer(self) -> Timer | None:
        return None if self._is_ready else Timer(0, self._weigh)

    def _weigh(self) -> None:
        deadline = time.monotonic() + _SLICE
        while not self._is_ready and time.monotonic() < deadline:
            self._is_ready = self._review.work(self.solver)
        if self._is_ready and self._is_own:
            take_review(self._visit.journal, self._review)
        if self._is_ready and not self._is_placed:
            self._choose(next(iter(self._review.moments), None))

    def _link(self, **more: str) -> str:
        place = "all" if not self._is_placed else "bid" if self._turn is None else self._turn
        return self._way_out.link(review=place, hands="open" * self._is_open, **more)

    def _show(self, turn: int | None) -> None:
        self.go(turn or 0)
        self._turn = turn
        self._visit.browser.relink(self._link())

    def _choose(self, turn: int | None) -> None:
        self._is_placed = True
        self._show(turn)

    def _turn_hands(self, is_open: bool) -> None:
        self._is_open = is_open
        self._show(self._turn)

    def _retry(self, turn: int, line: str = "") -> None:
        start = self._game.rewound(turn)
        self.cover = RetryScreen(
            self._visit, self._games, start, line, lambda line: self._link(at=line), self.uncover
        )

    def uncover(self) -> None:
        super().uncover()
        self._visit.browser.relink(self._link())

    @property
    def lit(self) -> Faces:
        """The better play if there was one, or else the play that is about to be made."""
        if self.speaker or self._turn is None:
            return super().lit
        judged, play = self._review.turns.get(self._turn), self._game.plays[self._turn]
        play = judged.best.play if judged and judged.has_better else play
        return faces_for(play.cards, self.scene.hands[self.position.turn])

    def said(self) -> Said:
        review = self._review
        if not self._is_ready:
            return Said(say("review.working", done=len(review.turns), turns=len(review.own_turns)))
        if self._turn is None:
            return on_bidding(review)
        return on_turn(review, self._turn, self._is_open)

    @property
    def _moments(self) -> list[int | None]:
        return self._review.moments if self._is_ready else []

    def _heading(self) -> Heading:
        title, moments = say("review.title"), self._moments
        if self._turn in moments:
            title = say("review.moment", number=moments.index(self._turn) + 1, count=len(moments))
        return Heading(title, self._way_out.leave)

    def felt(self, hides_others: bool = False, top: Child = None) -> Child:
        table = super().felt(not self._is_open, self._top())
        return [table, timeline(self._review, self._turn, self._choose)]

    def sheet(self) -> Child:
        turn = self._turn
        judged = None if turn is None or self.speaker else self._review.turns.get(turn)
        worse = judged if judged and judged.has_better else None
        parting = parting_view(worse, self.thinking, self._visit.is_app)
        hindsight = self._is_open and self._is_ready and turn is not None and self._hindsight(turn)
        is_kept = self._is_own and self._is_ready and judged is not None and judged.is_mistake
        kept = is_kept and aside(quiet(say("review.come_back", count=1)))
        return self.panel(parting, self.thinking.view(), hindsight, kept)

    def _top(self) -> Child:
        """In an ending, the cards that were still out say more than the kitty does."""
        game = self._game.rewound(self.step)
        unseen = game.unseen_by(self._games.learner)
        if self._is_open:
            return None
        if len(unseen) > MOST_UNSEEN_SHOWN:
            return board.stakes_view(game)
        others = (self.scene.hands[seat] for seat in Seat if seat != self.seat)
        return unseen_view(tuple(sorted(sum(others, ()), key=DECK.index)))

    def actions(self) -> Child:
        turn, moments = self._turn, self._moments
        can_retry, leave = turn in self._review.own_turns, self._way_out.leave
        label = say("review.other_moment" if turn in moments else "review.first_moment")
        other, style = [moment for moment in moments if moment != turn], "primary" * (not can_retry)
        onward = button("done", say("review.done"), leave, style)
        if other:
            onward = button("moment", label, partial(self._choose, other[0]), style)
        retry = button("retry", say("review.retry"), partial(self._retry, self.step), "primary")
        return [onward, can_retry and retry]

    def menu(self) -> Child:
        hands = check_field("hands", say("review.hands"), self._is_open, self._turn_hands)
        if self._turn is None:
            return hands
        analyse = link_item(say("review.analyse"), link_to("analyse", self.position), "search")
        posed: Posed | None = None
        if self._is_open and self._turn in self._review.hindsight.mistakes:
            posed = self.position
        elif self._turn in self._review.mistakes and (past := self._game.view(self._turn).history):
            posed = BestPlay(self.position.hand, past)
        puzzle = link_to("puzzle", posed, back=self._link()) if posed else ""
        return [hands, puzzle and link_item(say("review.as_puzzle"), puzzle, "puzzle"), analyse]

    def _hindsight(self, turn: int) -> Child:
        """What more can be asked of a turn with the hands turned up."""

        def explain() -> None:
            self.coaching = Coaching.on(self._game.plays[turn], self.scene, self)

        hindsight, start = self._review.hindsight, self.thinking.start
        if self.coaching:
            return theme_note(self.coaching.explanation.themes)
        if turn in hindsight.mistakes:
            return row(button("why", say("review.why_open"), partial(start, explain), "small"))
        solve = partial(start, partial(hindsight.solve, self.solver, turn))
        can_solve = hindsight.winners[turn] is None and not self.thinking.is_busy
        return can_solve and row(button("solve", say("review.solve"), solve, "small"))


def on_bidding(review: Review) -> Said:
    """The first page, which sums up the play as well."""
    summary, (verdict, *reasons) = turn_words.summary(review), turn_words.bid_lines(review)
    if None in review.moments:
        return Said(
            verdict,
            [el("p", " ", _kind(MistakeKind.BIDDING), " ", sentences(reasons)), quiet(summary)],
            "loses",
        )
    return Said(summary, sentences([verdict, *reasons]), "" if review.mistakes else "wins")


def on_turn(review: Review, turn: int, is_open: bool) -> Said:
    """Hindsight is told once the hands are turned up, or where it is needed to explain luck."""
    if turn not in review.turns:
        move = narrated(review.game.positions[turn], review.game.plays[turn])
        standing = is_open and say(_STANDINGS[review.hindsight.standing(turn)])
        return Said(say("review.others_turn", turn=turn + 1, move=move), standing)
    play, verdict = review.turns[turn], review.verdict(turn)
    kind = play.kind and _kind(play.kind)
    reasons: Child = [
        play.has_better and el("p", " ", kind, " ", why(play)),
        meters_view(meters_of(play)),
        (is_open or verdict == "bad_luck") and quiet(turn_words.in_hindsight(review, turn)),
    ]
    return Said(turn_words.headline(review, turn), reasons, _MOODS.get(verdict, ""))


def _kind(kind: MistakeKind) -> Node:
    return el("span.kind", kind_name(kind))


def timeline(review: Review, here: int | None, choose: Callable[[int | None], object]) -> Node:
    """The graph has the learner's own turns. The arrows go through all, and back to the bid."""

    def stop(turn: int, play: PlayReview) -> Stop:
        mark = "mistake" if play.is_mistake else "slip" if play.has_better else ""
        spoken = sentences([turn_words.headline(review, turn), turn_words.chances(play)])
        column = el(f"button.stop.{mark}", type="button", data_key=turn)
        column.on("click", f"turn {turn}", lambda _: choose(turn)).described(spoken, turn == here)
        return Stop(play.made.chance, play.made.chance + play.loss * play.has_better, column)

    def arrow(id: str, picture: str, label: str, to: int) -> Node:
        go, is_there = partial(choose, to if to >= 0 else None), -1 <= to < len(review.game.plays)
        return button(id, icon(picture), go, "round", is_there, aria_label=label)

    place, stops = -1 if here is None else here, [stop(*each) for each in review.turns.items()]
    return el(
        "div.timeline",
        arrow("back", "chevron-left", say("review.earlier"), place - 1),
        chance_chart(stops, say("review.graph")),
        arrow("next", "chevron-right", say("review.later"), place + 1),
    )
