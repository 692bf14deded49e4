"""A whole game against two computer players."""

import secrets
from functools import partial

from ddz_trainer.game import LEVELS, Bot, Game
from ddz_trainer.game.habits import cheapest_first
from ddz_trainer.game.match import Saved
from ddz_trainer.rules import PASS, Play, RulesError, fits_best_split
from ddz_trainer.rules.bidding import BIDS, PLAYERS, Auction, Bid, Style
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import (
    Child,
    Node,
    button,
    check_field,
    choice_field,
    el,
    problem,
    timer,
)
from ddz_trainer.ui.screens.play import board
from ddz_trainer.ui.screens.play.board import LEARNER
from ddz_trainer.ui.screens.play.review_screen import ReviewScreen
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.coach_panel import coach_panel
from ddz_trainer.ui.table.felt import announcements
from ddz_trainer.ui.table.hand import Hand
from ddz_trainer.ui.table.reference import Reference
from ddz_trainer.ui.table.scene import Faces, Scene

_PACE, _REDEAL_PACE = 0.7, 2.0
_MOST_SEED_CHARACTERS = 40


class GameScreen:
    def __init__(self, visit: Visit, seed: str = "") -> None:
        self._visit, self._saved = visit, Saved.load(visit.browser)
        self._hand, self._rules = Hand(self._held), Reference()
        self._review: ReviewScreen | None = None
        self._scene: Scene | None = None
        self._is_choosing = False
        self._error = say("game.unreadable") if self._saved.was_damaged else ""
        game = self._saved.game
        if len(seed) > _MOST_SEED_CHARACTERS:
            self._error, self._is_choosing = say("game.bad_seed", limit=_MOST_SEED_CHARACTERS), True
        elif game and (seed == game.seed or (not seed and not game.is_over)):
            self._show(game)
        elif seed:
            self._deal(seed)
        else:
            self._is_choosing = True

    @property
    def game(self) -> Game:
        assert self._saved.game
        return self._saved.game

    def _held(self) -> Faces:
        return (
            self._scene.hands[self.game.seat_of(LEARNER)]
            if self._scene
            else self.game.dealt_faces(LEARNER)
        )

    def _deal(self, seed: str = "") -> None:
        self._scene, self._review = None, None
        self._show(Game(seed or str(secrets.randbelow(10**9)), Auction(self._saved.style)))
        self._hand.clear()

    def _show(self, game: Game) -> None:
        self._saved.game, self._is_choosing = game, False
        if game.landlord is not None and self._scene is None:
            self._scene = board.opening_scene(game).along(game.plays)[-1]
        self._said: tuple[str, str, str] | None = None
        self._hints_given, self._is_copied = 0, False
        self._saved.store(self._visit.browser)
        self._visit.browser.relink(link_to("play", game.seed))

    def _bid(self, bid: Bid) -> None:
        self._show(self.game.bid(bid))

    def _make(self, play: Play) -> None:
        assert self._scene
        game, saved = self.game.play(play), self._saved
        self._scene = self._scene.after(play, self._hand.selected)
        if game.is_over:
            saved.totals = [
                total + game.payout(player) for player, total in enumerate(saved.totals)
            ]
            saved.games += 1
        self._show(game)

    def _play(self, offer: str) -> None:
        if self.game.turn != LEARNER or self.game.landlord is None:
            return
        try:
            self._make(Play.parse(offer))
        except RulesError as error:
            self._said = "illegal", str(error) if offer else say("table.select_first"), ""
        else:
            self._hand.clear()

    def _advance(self) -> None:
        game = self.game
        if game.turn is None:
            self._show(game.redealt())
            self._hand.clear()
            return
        bot, hand = Bot(self._saved.level, game.seed), game.hand(game.turn)
        if game.landlord is None:
            self._bid(bot.bid(hand, game.auction))
        else:
            self._make(bot.choose(hand, game.kitty, game.plays))

    def _hint(self) -> None:
        position = self.game.position
        plays = cheapest_first(list(position.legal_plays()))
        if position.last is None:
            plays.sort(key=lambda play: not fits_best_split(play, position.hand))
        elif not plays:
            self._hand.clear()
            self._said = "", say("game.status.nothing_beats", play=position.last.play.name), ""
            return
        place = self._hints_given % len(plays)
        self._hints_given += 1
        self._hand.select(plays[place].cards)
        hint = say("game.status.hint", number=place + 1, count=len(plays), play=plays[place].name)
        self._said = "", hint, say("game.status.hint_again")

    def _change(self, **settings: object) -> None:
        vars(self._saved).update(settings)
        self._saved.store(self._visit.browser)

    def _copy_link(self) -> None:
        self._visit.browser.copy_link(link_to("play", self.game.seed))
        self._is_copied = True

    def _open_review(self) -> None:
        self._review = ReviewScreen(self._visit, self.game, partial(setattr, self, "_review", None))

    def view(self) -> Node:
        if self._rules.is_open:
            return self._rules.aside()
        if self._is_choosing:
            return self._settings_view()
        if self._review:
            return self._review.view()
        game, saved = self.game, self._saved
        if self._scene:
            table = board.playing_view(game, self._scene, self._hand.view())
        else:
            table = board.bidding_view(game, self._hand.view())
        moves = zip(game.positions, game.plays, strict=False) if self._scene else ()
        is_waiting = game.turn != LEARNER and not game.is_over
        step = f"advance {game.seed} {game.redeals} {len(game.auction.bids)} {len(game.plays)}"
        counter = saved.has_counter and board.counter_view(game)
        return el(
            "div.stack.tight",
            el(
                "div.row.heading",
                el("h1", say("game.title")),
                el("span.quiet", say("game.seed", seed=game.seed, level=saved.level)),
            ),
            el(
                "div.table",
                el(
                    "div.stack.tight",
                    counter,
                    table,
                    self._controls(),
                    board.bids_log(game),
                    announcements(moves),
                ),
                el("div.stack", coach_panel(*self._status(), self._result()), self._tools()),
            ),
            is_waiting and timer(step, _REDEAL_PACE if game.turn is None else _PACE, self._advance),
        )

    def _controls(self) -> Child:
        game, hand = self.game, self._hand
        is_mine = game.turn == LEARNER
        if game.is_over:
            return None
        if game.landlord is None:
            bids = (
                button(
                    say(f"cards.bid.{bid}"),
                    partial(self._bid, bid),
                    name=f"bid {bid}",
                    enabled=is_mine and not game.auction.fault(bid),
                )
                for bid in BIDS[game.auction.style]
            )
            return el("div.actions", bids, data_key="bids")
        return [
            hand.selection_view(lambda: self._play(hand.offer)),
            el(
                "div.actions",
                button(
                    say("table.play"), lambda: self._play(hand.offer), "primary", enabled=is_mine
                ),
                button(say("table.pass"), partial(self._play, str(PASS)), enabled=is_mine),
                button(say("table.hint"), self._hint, enabled=is_mine),
                data_key="plays",
            ),
        ]

    def _status(self) -> tuple[str, str, str]:
        game, is_mine = self.game, self.game.turn == LEARNER
        if self._said:
            return self._said
        if game.auction.is_passed_out:
            return "", say("game.status.passed_out"), say("game.status.redeal")
        if game.landlord is None:
            return (
                "",
                say(f"game.status.{'your_bid' if is_mine else 'bidding'}"),
                say("game.status.bid_about"),
            )
        if game.is_over:
            is_won = game.payout(LEARNER) > 0
            stake = say("game.stake", working=game.score.working)
            return (
                "wins" if is_won else "loses",
                say(f"game.status.{'won' if is_won else 'lost'}"),
                stake,
            )
        last = game.position.last
        turn = say("game.status.answer", play=last.play.name) if last else say("game.status.lead")
        role = say(f"game.status.{'landlord' if game.landlord == LEARNER else 'peasant'}")
        return "", turn if is_mine else say("game.status.waiting"), role

    def _result(self) -> Child:
        game, saved = self.game, self._saved
        if not game.is_over:
            return None
        review = button(say("game.review.open"), self._open_review, "primary")
        return [
            board.totals_view(game, saved.totals, saved.games),
            el("div.row", review, button(say("game.again"), self._deal)),
        ]

    def _tools(self) -> Node:
        game, saved = self.game, self._saved
        share = say("analyse.copied" if self._is_copied else "game.share")
        return el(
            "div.stack.tight",
            check_field(
                say("game.counter"), saved.has_counter, lambda on: self._change(has_counter=on)
            ),
            el(
                "div.row",
                self._rules.button(),
                button(say("game.settings"), partial(setattr, self, "_is_choosing", True), "small"),
                game.is_over
                and button(say("game.replay"), partial(self._deal, game.seed), "small"),
                self._visit.is_app and button(share, self._copy_link, "small", name="share"),
            ),
        )

    def _settings_view(self) -> Node:
        saved = self._saved
        levels = {str(level): say(f"game.level.{level}") for level in LEVELS}
        styles = {style.value: say(f"game.styles.{style}") for style in Style}
        reset = partial(self._change, totals=[0] * len(PLAYERS), games=0)
        can_resume = saved.game is not None and not saved.game.is_over
        return el(
            "div.stack",
            el("h1", say("game.title")),
            problem(self._error),
            el("p", say("game.about")),
            el(
                "div.halves",
                el(
                    "div.panel.stack",
                    choice_field(
                        say("game.opponents"),
                        levels,
                        str(saved.level),
                        lambda n: self._change(level=int(n)),
                    ),
                    el("p.quiet", say(f"game.level_about.{saved.level}")),
                    choice_field(
                        say("game.style"),
                        styles,
                        saved.style,
                        lambda s: self._change(style=Style(s)),
                    ),
                    check_field(
                        say("game.counter"),
                        saved.has_counter,
                        lambda on: self._change(has_counter=on),
                    ),
                    el(
                        "div.row",
                        button(say("game.deal"), self._deal, "primary"),
                        can_resume and button(say("game.resume"), lambda: self._show(self.game)),
                    ),
                ),
                saved.games > 0
                and el(
                    "div.panel.stack",
                    board.totals_view(None, saved.totals, saved.games),
                    el("div.row", button(say("game.reset"), reset, "small")),
                ),
            ),
        )
