"""A game's record, pasted, typed or opened from a file, and then its review."""

from functools import partial

from ddz_trainer.game.record_draft import RecordDraft
from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.narration.game_lists import about
from ddz_trainer.narration.review import checked_for_review
from ddz_trainer.rules import Game
from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.rules.records import MOST_CHARACTERS, RecordError
from ddz_trainer.storage.limits import MAX_UPLOAD_BYTES
from ddz_trainer.text import InputError, say
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, choice_field, text_area
from ddz_trainer.ui.kit.markup import Child, el, problem, quiet, row, tight
from ddz_trainer.ui.kit.parts import fold
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.kit.upload import Upload
from ddz_trainer.ui.screens.play.review_screen import ReviewScreen, WayOut
from ddz_trainer.ui.screens.visit import Visit


class RecordScreen(Screen):
    def __init__(self, visit: Visit, text: str) -> None:
        self._visit, options = visit, visit.browser.options
        self._draft, self._player = RecordDraft(visit.browser.store, text), "1"
        self._upload = Upload(self._open, MAX_UPLOAD_BYTES)
        self._error: InputError | None = None
        if options.get("me") in ("1", "2", "3"):
            self._player = options["me"]
        if text:
            self._review(options)

    def _open(self, text: str, name: str) -> None:
        self._error = None
        try:
            self._draft.open(text)
        except RecordError as error:
            raise InputError("record.in_file", name=name, cause=error) from None

    def _choose(self, number: str) -> None:
        self._error = None
        self._draft.choose(int(number))

    def _review(self, options: dict[str, str]) -> None:
        self._upload.run(lambda: None)
        try:
            game, self._error = checked_for_review(self._draft.game()), None
        except InputError as error:
            self._error = error
            return

        link = partial(link_to, "record", game, me=self._player)
        way_out = WayOut(self.uncover, link)
        games = GamesUnderWay(self._visit.browser.store, learner=int(self._player) - 1)
        is_own = str(game) != str(Game.parse(say("record.paste.sample")))
        self.cover = ReviewScreen(self._visit, games, game, way_out, options, is_own)

    def uncover(self) -> None:
        super().uncover()
        self._draft.choose(self._draft.number)
        self._visit.browser.relink("record")

    def draw(self) -> Child:
        draft, sample = self._draft, say("record.paste.sample")
        players = {str(player + 1): say("record.name", player=player + 1) for player in PLAYERS}
        size = {
            "rows": 6,
            "maxlength": MOST_CHARACTERS + 1,
            "placeholder": say("record.paste.here"),
        }
        field = text_area("record", say("record.paste.field"), draft.text, draft.type, **size)
        choose, example = partial(setattr, self, "_player"), partial(draft.type, sample)
        whose = choice_field("whose", say("record.paste.whose"), players, self._player, choose)
        sources = row(
            self._upload.button(say("record.paste.open"), "small"),
            not draft.text.strip()
            and button("example", say("record.paste.example"), example, "small"),
        )
        outcome = self._upload.outcome()
        entry = el("section.panel.stack.record", field, sources, outcome, data_key="entry")
        form = fold(say("record.paste.form"), el("p", say("record.paste.about")), el("pre", sample))
        review = button("review", say("record.paste.submit"), partial(self._review, {}), "primary")
        foot = el("div.foot.whose", problem(self._error), whose, review)
        page = el("div.page.narrow", self._games_view(), entry, form, foot)
        return [bar(say("record.paste.title"), "tools"), page]

    def _games_view(self) -> Child:
        games, number = self._draft.games, self._draft.number
        if len(games) < 2:
            return None
        options = {str(n): say("record.paste.game", number=n) for n in range(1, len(games) + 1)}
        label = say("record.paste.which", count=len(games))
        return tight(
            choice_field("game", label, options, str(number), self._choose),
            el("div", not self._error and quiet(about(games[number - 1])), aria_live="polite"),
            data_key="games",
        )
