"""A whole game against two computer players."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.game.match import LEARNER, Match
from ddz_trainer.game.players import PlayerError, name_of
from ddz_trainer.rules import Play, RulesError, Seat
from ddz_trainer.rules.bidding import BID_LABELS, BIDS, Bid
from ddz_trainer.text import InputError, Message, say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.markup import Child, Node, el, heading, row, tight
from ddz_trainer.ui.kit.screen import Screen, Timer
from ddz_trainer.ui.kit.sharing import Copier
from ddz_trainer.ui.screens.play import board
from ddz_trainer.ui.screens.play.review_screen import ReviewScreen
from ddz_trainer.ui.screens.play.settings_screen import GameSettings, counter_field
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Said
from ddz_trainer.ui.table.stage import celebration, stage

_PACE, _REDEAL_PACE = 0.7, 2.0


def game_screen(visit: Visit, seed: str) -> Screen:
    match, options = Match(visit.browser.store), visit.browser.options
    match.open(seed, *(options.get(name, "") for name in ("game", "level", "bidding")))
    return GameScreen(visit, match)


class GameScreen(CardTable):
    def __init__(self, visit: Visit, match: Match) -> None:
        super().__init__(visit.solver, visit.browser.store)
        self._visit, self.match, review = visit, match, visit.browser.options.get("review", "")
        self._fault: InputError | None = None
        """What went wrong with an opponent that was brought to the table."""
        if match.record is None:
            self._choose_settings()
            return
        self._show()
        if review.isdecimal() and match.game.is_over:
            self._review(int(review[:4]))

    @property
    def seat(self) -> Seat:
        return self.match.game.seat_of(LEARNER)

    def act(self, change: Callable[[], object]) -> None:
        earlier = self.match.record
        change()
        self.uncover()
        if self.match.record is not earlier and not self.match.game.auction.bids:
            self.hand.clear()
        self._show()

    def _show(self) -> None:
        game, browser = self.match.game, self._visit.browser
        self.lay(board.opening_scene(game), game.plays)
        self._hint: Said | None = None
        self._fault = None
        self._copier = Copier(browser)
        browser.relink(self._link())

    def _link(self, review: int | None = None) -> str:
        return link_to(
            "play", self.match.game.seed or "-", game=self.match.id_for_link, review=review
        )

    def notice_storage(self) -> None:
        if self.match.catch_up():
            self._show()

    def _advance(self) -> None:
        try:
            self.act(self.match.advance)
        except PlayerError as error:
            self._fault = error
        except Exception as error:
            if not self.match.opponents or self.match.game.turn is None:
                raise
            player = name_of(self.match.opponent(self.match.game.turn))
            self._fault = InputError("game.player_failed", player=player, error=repr(error))

    def timer(self) -> Timer | None:
        game, is_due = self.match.game, self.match.is_others_turn and not self._fault
        pace = _REDEAL_PACE if game.turn is None else _PACE
        return Timer(pace, self._advance, game) if is_due else None

    def play(self, offer: Play | str) -> None:
        if self.match.game.turn != LEARNER:
            return
        try:
            self.act(partial(self.match.play, Play.parse(str(offer))))
        except RulesError as error:
            self.refusal = error if offer else Message("table.select_first")
        else:
            self.hand.clear()

    def _give_hint(self) -> None:
        (plays, place), last, self.refusal = self.match.hint(), self.position.last, None
        if last and not plays:
            self.hand.clear()
            self._hint = Said(say("game.status.nothing_beats", play=last.play.name))
            return
        self.hand.select(plays[place].cards)
        hint = say("game.status.hint", number=place + 1, count=len(plays), play=plays[place].name)
        self._hint = Said(hint, say("game.status.hint_again"))

    def _choose_settings(self) -> None:
        self.cover = GameSettings(self.match, self.act)

    def _review(self, turn: int | None = None) -> None:
        leave = partial(self.act, self.match.catch_up)
        self.cover = ReviewScreen(self._visit, self.match.game, LEARNER, leave, self._link, turn)

    def said(self) -> Said:
        game, last = self.match.game, self.position.last
        if self._fault:
            return Said(str(self._fault), mood="illegal")
        if self._hint:
            return self._hint
        if game.auction.is_passed_out:
            return Said(say("game.status.passed_out"), say("game.status.redeal"))
        if game.landlord is None:
            key = "game.status.your_bid" if game.turn == LEARNER else "game.status.bidding"
            return Said(say(key), say("game.status.bid_about"))
        if game.is_over:
            is_won, stake = game.payout(LEARNER) > 0, say("game.stake", working=game.score.working)
            result = say("game.status.won" if is_won else "game.status.lost")
            return Said(result, stake, "wins" if is_won else "loses")
        turn = say("game.status.answer", play=last.play.name) if last else say("game.status.lead")
        role = say("game.status.landlord" if game.landlord == LEARNER else "game.status.peasant")
        return Said(turn if game.turn == LEARNER else say("game.status.waiting"), role)

    def draw(self) -> Child:
        match, game = self.match, self.match.game
        if game.landlord is None:
            bids = el(
                "div.actions", map(self._bid_button, BIDS[game.auction.style]), data_key="bids"
            )
            table: Child = [board.bidding_view(game, self.hand.view()), bids]
        else:
            hint = button("hint", say("table.hint"), self._give_hint, enabled=game.turn == LEARNER)
            felt = self.felt(is_hidden=not game.is_over, top=board.stakes_view(game))
            table = [felt, not game.is_over and self.controls(game.turn == LEARNER, hint)]
        cheer = game.is_over and game.payout(LEARNER) > 0 and celebration()
        left = [table, board.bids_log(game), self.log(), cheer]
        counter = match.choices.counter and not game.is_over and board.counter_view(game)
        totals = game.is_over and board.totals_view(match, game)
        pane = [counter, self.panel(totals), self._tools()]
        again = self._fault is not None and button("ask", say("game.ask_again"), self._advance)
        top = heading(say("game.title"), self._against())
        return tight(top, stage(left, pane, [again, game.is_over and self._ways_on()]))

    def _against(self) -> str:
        match = self.match
        if match.opponents or match.game.dealt:
            right, left = (name_of(match.opponent(player)) for player in (1, 2))
            return say("game.against", right=right, left=left)
        return say("game.seed", seed=match.game.seed, level=match.level)

    def _bid_button(self, bid: Bid) -> Node:
        game, make = self.match.game, partial(self.act, partial(self.match.bid, bid))
        is_open = game.turn == LEARNER and not game.auction.fault(bid)
        return button(f"bid {bid}", say(BID_LABELS[bid]), make, enabled=is_open)

    def _ways_on(self) -> Child:
        review = button("review", say("game.review.open"), self._review, "primary")
        again = button("deal", say("game.again"), partial(self.act, self.match.deal))
        return [review, again]

    def _tools(self) -> Node:
        game, visit = self.match.game, self._visit
        level, style = self.match.level, game.auction.style
        replay = partial(self.act, self.match.replay)
        shared = link_to("play", game.seed, level=level, bidding=style)
        buttons = row(
            self.rules_button(),
            visit.is_app
            and link(say("history.title"), link_to("puzzles", "history"), "button.small"),
            button("settings", say("game.settings"), self._choose_settings, "small"),
            game.is_over and button("replay", say("game.replay"), replay, "small"),
            visit.is_app and self._copier.link_button(shared, say("game.share")),
            # The record has every hand in it, so it waits for the end.
            game.is_over and self._copier.record_button(str(game)),
        )
        return tight(counter_field(self.match), buttons)
