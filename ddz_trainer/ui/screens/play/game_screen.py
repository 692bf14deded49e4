"""A whole game that counts: its settings, its totals and its review."""

from functools import partial

from ddz_trainer.challenge.code import is_challenges
from ddz_trainer.challenge.lines import first_attempt
from ddz_trainer.course.start import furthest, rules_told
from ddz_trainer.game.guide import Note, notes
from ddz_trainer.game.levelling import suggested_level
from ddz_trainer.game.saved import GUIDED_SEED
from ddz_trainer.game.under_way import FIRST_LEVEL, GamesUnderWay
from ddz_trainer.players.player import name_of
from ddz_trainer.text import Message, say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, el, quiet
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.screen import Screen, Timer
from ddz_trainer.ui.kit.sharing import Copier
from ddz_trainer.ui.screens.play import board
from ddz_trainer.ui.screens.play.guided_screen import GuidedScreen
from ddz_trainer.ui.screens.play.judging import Judging
from ddz_trainer.ui.screens.play.playing import Playing
from ddz_trainer.ui.screens.play.review_screen import ReviewScreen, WayOut
from ddz_trainer.ui.screens.play.settings_screen import GameSettings
from ddz_trainer.ui.screens.routes import notice
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.stage import Heading


def game_screen(visit: Visit, seed: str, first_level: int | None = FIRST_LEVEL) -> Screen:
    options = visit.browser.options
    if seed == GUIDED_SEED and "review" not in options:
        return GuidedScreen(visit)
    if is_challenges(seed) and not first_attempt(visit.journal.progress, seed).is_over:
        return notice(Message("challenge.reserved"), Message("app.go_home"), "")
    games = GamesUnderWay(visit.browser.store, first_level=first_level)
    games.open(seed, *(options.get(name, "") for name in ("game", "level", "bidding")))
    return GameScreen(visit, games)


class GameScreen(Playing):
    def __init__(self, visit: Visit, games: GamesUnderWay) -> None:
        super().__init__(visit, games)
        self._copier, options = Copier(visit.browser), visit.browser.options
        self._judging = Judging(visit.journal)
        self._todays = games.record.id if games.record and options.get("back") == "today" else ""
        self.heading, self._settings = self._heading, GameSettings(games, self.act, visit.is_app)
        if games.record is None:
            return
        self.show()
        if "review" in options and games.game.is_over:
            self._review(options)

    @property
    def _is_todays(self) -> bool:
        """Whether it is the game that ends the day's training."""
        return self.games.record is not None and self.games.record.id == self._todays

    def link(self, **options: object) -> str:
        options = {"game": self.games.id_for_link, **options, "back": "today" * self._is_todays}
        return link_to("play", self.games.game.seed or "-", **options)

    def show(self) -> None:
        super().show()
        if self.games.game.is_over and not self.games.is_replay:
            self._judging.take(self.games.game, self.games.learner)

    def notice_storage(self) -> None:
        if self.games.catch_up():
            self.show()

    def _choose_settings(self) -> None:
        self.cover = GameSettings(self.games, self.act, self._visit.is_app)

    def uncover(self) -> None:
        super().uncover()
        self._visit.browser.relink(self.link())

    def timer(self) -> Timer | None:
        return super().timer() if self.games.record else None

    def draw(self) -> Child:
        return super().draw() if self.games.record else self._settings.view()

    def _review(self, options: dict[str, str]) -> None:
        way_out = WayOut(self.uncover, self.link)
        self.cover = ReviewScreen(self._visit, self.games, self.games.game, way_out, options)

    def _heading(self) -> Heading:
        games = self.games
        title = say("game.heading", level=games.level)
        if games.opponents or games.game.dealt:
            right, left = (name_of(games.opponent(player)) for player in games.players[1:])
            title = say("game.against", right=right, left=left)
        return Heading(title, self._choose_settings, menu=self._items())

    def ending(self) -> Child:
        replayed = self.games.is_replay and quiet(say("game.replayed"))
        judged = self._judging.note(self.games.game, self.games.learner)
        return [self._suggestion(), board.payouts_view(self.games), replayed, judged]

    def _suggestion(self) -> Child:
        def accept() -> None:
            games.choose(level=level)
            games.deal()

        games = self.games
        if not games.record or games.opponents or games.level != games.choices.level:
            return None
        if not (level := suggested_level(games.records, games.record)):
            return None
        why = say("game.move_up" if level > games.level else "game.move_down")
        take = button("move", say("game.move", level=level), partial(self.act, accept), "small")
        return el("div.keep", el("p", why), take)

    def rules_to_explain(self) -> list[Note]:
        """To one who came by the short path, those that its game did not bring up."""
        progress = self._visit.journal.progress
        if not furthest(progress):
            return []
        return notes(self.games.game, self.games.learner, rules_told(progress))

    def ways_on(self) -> Child:
        review = button("review", say("review.open"), partial(self._review, {}), "primary")
        if self._is_todays:
            return [
                button("finish", say("today.finish"), partial(self._visit.browser.go, "")),
                review,
            ]
        return [button("deal", say("game.again"), partial(self.act, self.games.deal)), review]

    def _items(self) -> Child:
        game, visit = self.games.game, self._visit
        level, style = self.games.level, game.auction.style
        replay = partial(self.act, self.games.replay)
        shared = link_to("play", game.seed, level=level, bidding=style)
        return [
            item("settings", say("game.settings"), self._choose_settings, "settings"),
            game.is_over and item("replay", say("game.replay"), replay, "rotate-ccw"),
            visit.is_app and self._copier.link_button(shared, say("game.share")),
            # The record has every hand in it, so it waits for the end.
            game.is_over and self._copier.record_button(str(game)),
        ]
