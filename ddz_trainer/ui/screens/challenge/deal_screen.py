"""One deal of a challenge and, once it is over, how it compares with level 6's."""

from functools import partial

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.computer import CHAMPION
from ddz_trainer.challenge.forks import costliest_fork
from ddz_trainer.challenge.lines import LEARNER, attempts
from ddz_trainer.challenge.sitting import Sitting
from ddz_trainer.narration.forks import ForkWord
from ddz_trainer.rules import Game
from ddz_trainer.text import say
from ddz_trainer.text.names import signed
from ddz_trainer.training.variations import written
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.markup import Child, el, quiet, tight
from ddz_trainer.ui.kit.menu import link_item
from ddz_trainer.ui.screens.challenge.following import FollowUp
from ddz_trainer.ui.screens.challenge.tiles import challenge_link
from ddz_trainer.ui.screens.play.playing import Playing
from ddz_trainer.ui.screens.play.review_screen import ReviewScreen, WayOut
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.coach_panel import Said
from ddz_trainer.ui.table.stage import Heading


class DealScreen(Playing):
    has_aids = False

    def __init__(self, visit: Visit, challenge: Challenge, number: int) -> None:
        seed, options = challenge.seeds[number - 1], visit.browser.options
        super().__init__(visit, Sitting(visit.journal, seed))
        self._challenge, self._number = challenge, number
        self._follow_up = FollowUp(visit.journal, challenge, seed)
        self._words: dict[Game, ForkWord | None] = {}
        self.heading = self._heading
        self.show()
        if "review" in options and self.games.game.is_over:
            self._review(options)

    def link(self, **options: object) -> str:
        return challenge_link(self._challenge, self._number, **options)

    def notice_storage(self) -> None:
        if self.games.catch_up():
            self.show()

    def uncover(self) -> None:
        super().uncover()
        self._visit.browser.relink(self.link())

    def _review(self, options: dict[str, str]) -> None:
        way_out = WayOut(self.uncover, self.link)
        self.cover = ReviewScreen(self._visit, self.games, self.games.game, way_out, options)

    @property
    def _champions(self) -> Game | None:
        game = self.games.game
        return self._follow_up.shelf.champions_game(game.seed) if game.is_over else None

    def _heading(self) -> Heading:
        title = say("challenge.deal_of", number=self._number, deals=len(self._challenge.picks))
        watch: Child = None
        if game := self._champions:
            board = link_to("analyse", game.opening(), lines=written(game.plays))
            watch = link_item(say("challenge.watch"), board, "search")
        return Heading(title, challenge_link(self._challenge), menu=watch)

    def _word(self, champions: Game) -> ForkWord | None:
        game = self.games.game
        if game not in self._words:
            fork, lead = costliest_fork([game, champions]), _lead(game, champions)
            self._words[game] = fork and ForkWord(
                fork.question, fork.ways[0].move, fork.ways[1].move, lead
            )
        return self._words[game]

    def said(self) -> Said:
        """The stake is left out, to make room for the comparison."""
        said = super().said()
        return said._replace(reasons=None) if self.games.game.is_over else said

    def ending(self) -> Child:
        game, champions = self.games.game, self._champions
        theirs = signed(champions.payout(LEARNER)) if champions else "…"
        points = el(
            "ul.payouts.duel",
            el("li", el("span", say("game.player.0")), " ", el("b", signed(game.payout(LEARNER)))),
            el("li", el("span", say("challenge.level", level=CHAMPION)), " ", el("b", theirs)),
        )
        words: Child = quiet(say("challenge.waiting"))
        if champions and (word := self._word(champions)):
            words = el("p", word.text(self._follow_up.review))
        elif champions:
            words = el("p", say("challenge.fork.none"))
        judged = self._follow_up.judging.note(game, LEARNER)
        return [tight(points, words, aria_live="polite"), judged]

    def ways_on(self) -> Child:
        """The review opens at the move that the coach's word finds fault with."""
        word = self._word(champions) if (champions := self._champions) else None
        place = word.place_to_look(self._follow_up.review) if word else ""
        options = {"review": place} if place else {}
        games = attempts(self._visit.journal.progress, self._challenge)
        number = next((n for n, game in enumerate(games, 1) if not game.is_over), None)
        label = say("game.again" if number else "challenge.see_results")
        return [
            button("review", say("review.title"), partial(self._review, options)),
            link(label, challenge_link(self._challenge, number), "button.primary"),
        ]


def _lead(game: Game, champions: Game) -> int:
    return game.payout(LEARNER) - champions.payout(LEARNER)
