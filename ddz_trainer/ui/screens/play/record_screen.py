"""A game's record, pasted or typed, and then its review."""

from functools import partial

from ddz_trainer.game import Game
from ddz_trainer.game.match import Match
from ddz_trainer.game.reviewing import checked_for_review
from ddz_trainer.game.transcript import MOST_CHARACTERS
from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.text import InputError, Message, say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, choice_field, text_area
from ddz_trainer.ui.kit.markup import Child, el, problem, stack
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.play.review_screen import ReviewScreen, WayOut
from ddz_trainer.ui.screens.visit import Visit

_DRAFT_KEY = "record-draft.1"


class RecordScreen(Screen):
    """What is typed is kept in the browser, since a whole game takes minutes to enter."""

    def __init__(self, visit: Visit, text: str) -> None:
        self._visit, options = visit, visit.browser.options
        self._text, self._player = text or visit.browser.store.read(_DRAFT_KEY), "1"
        self._error: InputError | None = None
        if options.get("me") in ("1", "2", "3"):
            self._player = options["me"]
        if text:
            self._review(options)

    def _type(self, text: str) -> None:
        self._text = text
        self._visit.browser.store.write(_DRAFT_KEY, text[: MOST_CHARACTERS + 1])

    def _review(self, options: dict[str, str]) -> None:
        try:
            game, self._error = checked_for_review(Game.parse(self._text)), None
        except InputError as error:
            self._error = error
            return

        link = partial(link_to, "record", game, me=self._player)
        way_out = WayOut(Message("record.paste.back"), self._leave, link)
        match, own = Match(self._visit.browser.store), game.seen_from(int(self._player) - 1)
        self.cover = ReviewScreen(self._visit, match, own, way_out, options)

    def _leave(self) -> None:
        self.uncover()
        self._type(self._text)
        self._visit.browser.relink("record")

    def draw(self) -> Child:
        label = say("record.paste.field")
        players = {str(player + 1): say("record.name", player=player + 1) for player in PLAYERS}
        sample = say("record.paste.sample")
        size = {"rows": 9, "maxlength": MOST_CHARACTERS + 1, "placeholder": sample}
        field = text_area("record", label, self._text, self._type, **size)
        choose = partial(setattr, self, "_player")
        example = partial(self._type, sample)
        buttons = el(
            "div.row.ends",
            choice_field("whose", say("record.paste.whose"), players, self._player, choose),
            button("review", say("record.paste.submit"), partial(self._review, {}), "primary"),
            not self._text.strip() and button("example", say("record.paste.example"), example),
        )
        error = self._error is not None and el(
            "div", problem(self._error), data_reveal=True, data_key=str(self._error)
        )
        editor = el("section.panel.stack.record", field, error, buttons)
        return stack(
            el("h1", say("record.paste.title")), el("p", say("record.paste.about")), editor
        )
