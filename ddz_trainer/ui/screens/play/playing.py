"""The table of a game against two computer players, with hints and the coach's warnings."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.coach.play_review import PlayReview
from ddz_trainer.course.start import note_told
from ddz_trainer.game.answers import answers
from ddz_trainer.game.guide import Note, shape_note
from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.narration.advice import Hint, bid_hint, meters_of, play_hint, why
from ddz_trainer.narration.reasons import move_name
from ddz_trainer.players.player import PlayerError, name_of
from ddz_trainer.rules import Play, RulesError, Seat, as_play
from ddz_trainer.rules.bidding import BIDS, Bid, Style
from ddz_trainer.text import InputError, Message, say
from ddz_trainer.text.languages import Worded
from ddz_trainer.text.names import shape_name
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.screens.play import board
from ddz_trainer.ui.screens.play.advice_views import parting_view
from ddz_trainer.ui.screens.play.guide_views import note_view
from ddz_trainer.ui.screens.play.settings_screen import aid_fields
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Said
from ddz_trainer.ui.table.meters import hinted
from ddz_trainer.ui.table.past import counter_view
from ddz_trainer.ui.table.stage import aside

_PACE, _REDEAL_PACE = 0.7, 2.0


class Playing(CardTable):
    """A subclass gives its link, its heading, and the ways on from the end."""

    shows_chances = True
    """Whether a hint has figures."""
    has_aids = True
    """Whether there are hints, and the choice of warnings and a counter."""

    def __init__(self, visit: Visit, games: GamesUnderWay) -> None:
        super().__init__(visit.solver, visit.browser.store)
        self._visit, self.games = visit, games
        self._advice: Callable[[], Said] | None = None
        self._rival: PlayReview | None = None
        """The play that the advice is set against."""
        self._doubted: Play | None = None
        """The play that the coach has just warned of."""
        self._fault: InputError | None = None
        """What went wrong with an opponent that was brought to the table."""
        self._answers: list[Play] = []
        self._notes: list[Note] = []

    def link(self) -> str:
        raise NotImplementedError

    def ending(self) -> Child:
        """In the coach's panel, once the game is over."""
        return None

    def rules_to_explain(self) -> list[Note]:
        return []

    def log_notes(self) -> None:
        """Only once the learner has acted on them, so that a reload shows them again."""
        for note in self._notes:
            note_told(self._visit.journal, note.rule)

    def ways_on(self) -> Child:
        raise NotImplementedError

    @property
    def seat(self) -> Seat:
        return self.games.game.seat_of(self.games.learner)

    def act(self, change: Callable[[], object]) -> None:
        earlier = self.games.record
        self.log_notes()
        change()
        self.uncover()
        if self.games.record is not earlier and not self.games.game.auction.bids:
            self.hand.clear()
        self.show()

    def show(self) -> None:
        self.lay(board.opening_scene(self.games.game), self.games.game.plays)
        self._advice = self._rival = self._doubted = self._fault = None
        self._answers = answers(self.position) if self.can_play else []
        self._notes = self.rules_to_explain()
        self.thinking.drop()
        self._visit.browser.relink(self.link())

    def _advance(self) -> None:
        try:
            self.act(self.games.advance)
        except PlayerError as error:
            self._fault = error
        except Exception as error:
            if not self.games.opponents or self.games.game.turn is None:
                raise
            player = name_of(self.games.opponent(self.games.game.turn))
            self._fault = InputError("game.player_failed", player=player, error=repr(error))

    def timer(self) -> Timer | None:
        game, is_due = self.games.game, self.games.is_others_turn and not self._fault
        pace = _REDEAL_PACE if game.turn is None else _PACE
        return Timer(pace, self._advance, game) if is_due else None

    def play(self, offer: Play | str) -> None:
        def warning() -> Said:
            assert doubt
            headline = say("game.status.warning", move=move_name(play))
            return hinted(Hint(headline, why(doubt), meters_of(doubt)), "illegal")

        if self.games.game.turn != self.games.learner:
            return
        try:
            self.games.game.play(play := as_play(offer))
        except RulesError as error:
            self.refusal = error if offer else Message("table.select_first")
            return
        if doubt := self.games.doubt_of(play):
            self._advice, self._doubted, self.refusal = Worded(warning), play, None
            self._rival = doubt
        else:
            self._make(play)

    def _make(self, play: Play) -> None:
        self.act(partial(self.games.play, play))
        self.hand.clear()

    def _give_hint(self) -> None:
        game, self._doubted, self.refusal = self.games.game, None, None
        if game.landlord is None:
            self._advice = Worded(lambda: self._hinted(bid_hint(game)))
        else:
            advice = self.games.advice(self.hand.offer)
            self.hand.select((best := advice.judgement.best.play).cards)
            self._advice = Worded(lambda: self._hinted(play_hint(advice), best))
            self._rival = advice.rival if self.shows_chances else None

    def _hinted(self, hint: Hint, best: Play | None = None) -> Said:
        if self.shows_chances:
            return hinted(hint)
        note = shape_note(best) if best else None
        return Said(hint.headline, note_view(note._replace(play=None)) if note else None)

    @property
    def can_play(self) -> bool:
        game = self.games.game
        return game.landlord is not None and game.turn == self.games.learner

    def is_won(self) -> bool:
        return self.games.game.is_over and self.games.game.payout(self.games.learner) > 0

    def notice_selection(self) -> None:
        super().notice_selection()
        if self._doubted:
            self._advice = self._rival = self._doubted = None

    def _think_again(self) -> None:
        self.hand.clear()
        self.notice_selection()

    def _step_through(self) -> None:
        self.hand.select(self._answers[self._place % len(self._answers)].cards)
        self.notice_selection()

    @property
    def _place(self) -> int:
        """Which of the answers is selected, from 1; or 0."""
        cards = self.hand.cards()
        return next((n for n, play in enumerate(self._answers, 1) if play.cards == cards), 0)

    def said(self) -> Said:
        game = self.games.game
        if self._fault:
            return Said(str(self._fault), mood="illegal")
        if self._advice:
            return self._advice()
        if game.is_over:
            result = say("game.status.won" if self.is_won() else "game.status.lost")
            stake = say("game.stake", working=game.score.working)
            return Said(result, stake, "wins" if self.is_won() else "loses")
        if self._notes:
            return Said("", [*map(note_view, self._notes)])
        if game.landlord is None:
            key = "game.status.redeal" if game.auction.is_passed_out else "game.status.bid_about"
        else:
            is_landlord = game.landlord == self.games.learner
            key = "game.status.landlord" if is_landlord else "game.status.peasant"
        return Said(self._task(), say(key), "idle")

    def _task(self) -> str:
        game, last = self.games.game, self.position.last
        if game.auction.is_passed_out:
            return say("game.status.passed_out")
        if game.landlord is None:
            is_due = game.turn == self.games.learner
            return say("game.status.your_bid" if is_due else "game.status.bidding")
        if not self.can_play:
            return say("game.status.waiting")
        if last is None:
            return say("game.status.lead")
        if not self._answers:
            return say("game.status.no_answer")
        if last.seat.side is self.seat.side:
            return say("game.status.answer_partner")
        return say("game.status.answer", shape=shape_name(last.play.shape))

    def task(self) -> Child:
        if self.games.game.is_over:
            return None
        count, place = len(self._answers), self._place
        words = (
            say("game.way", number=place, ways=count) if place else say("game.ways", count=count)
        )
        stepper = count > 0 and button("ways", [words, icon("chevron-right")], self._step_through)
        return [el("span", self._task()), stepper]

    def felt(self, hides_others: bool = False, top: Child = None) -> Child:
        games, game = self.games, self.games.game
        counts = games.choices.counter and not game.is_over
        counter = counts and counter_view(game.unseen_by(games.learner))
        top = [not game.is_over and board.stakes_view(game), counter]
        if game.landlord is None:
            return board.bidding_view(games, self.hand.view(), top)
        return super().felt(not game.is_over, top)

    def actions(self) -> Child:
        game, label = self.games.game, (icon("lightbulb"), say("table.hint"))
        if game.is_over:
            return self.ways_on()
        if self._fault:
            return button("ask", say("game.ask_again"), self._advance, "primary")
        if self._doubted:
            anyway = button("anyway", say("game.anyway"), partial(self._make, self._doubted))
            return [anyway, button("think", say("game.think"), self._think_again, "primary")]
        hint = button("hint", label, self._give_hint, enabled=game.turn == self.games.learner)
        moves = self._bid_buttons() if game.landlord is None else self.play_buttons()
        return [self.has_aids and hint, moves]

    def _bid_buttons(self) -> Child:
        """Passing, and then one control with each bid that says yes."""
        game, auction = self.games.game, self.games.game.auction

        def bid_button(bid: Bid, label: str, style: str = "") -> Node:
            make, name = partial(self.act, partial(self.games.bid, bid)), auction.label(bid)
            is_open = game.turn == self.games.learner and not auction.fault(bid)
            return button(f"bid {bid}", label or name, make, style, is_open, aria_label=name)

        passing, *bids = BIDS[auction.style]
        if auction.style is Style.POINTS:
            points = (bid_button(bid, str(bid)) for bid in bids)
            return [bid_button(passing, ""), el("div.bids", el("span", say("game.bid")), points)]
        open_bid = next((bid for bid in bids if not auction.fault(bid)), bids[0])
        return [bid_button(passing, ""), bid_button(open_bid, "", "primary")]

    def menu(self) -> Child:
        return self.has_aids and not self.games.game.is_over and aid_fields(self.games)

    def sheet(self) -> Child:
        parting = not self.refusal and parting_view(self._rival, self.thinking, self._visit.is_app)
        ending = self.games.game.is_over and [self.ending(), *map(note_view, self._notes)]
        return [
            self.panel(parting, self.thinking.view(), ending),
            aside(board.bids_log(self.games)),
        ]
