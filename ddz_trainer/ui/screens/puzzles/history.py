"""Past puzzles and games, to reopen, retry or star."""

from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from ddz_trainer.drawing import dress
from ddz_trainer.game.history import Past, history, star
from ddz_trainer.game.saved import SavedGame
from ddz_trainer.rules import RulesError
from ddz_trainer.rules.questions import Question
from ddz_trainer.text import keys_for, say
from ddz_trainer.training.log import PuzzleEvent, Result
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, link, switches
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, flag, row
from ddz_trainer.ui.kit.parts import empty
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.places import OVERVIEW
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.felt import fan, spoken

_AT_A_TIME = 20
_KINDS = keys_for("history.show.{}", ("all", "puzzles", "games", "starred"))
RESULTS = keys_for("history.result.{}", (each for each in Result if each is not Result.KEPT))


class HistoryScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        self._journal, self._kind, self._most = visit.journal, "all", _AT_A_TIME

    def _choose(self, kind: str) -> None:
        self._kind, self._most = kind, _AT_A_TIME

    def _is_shown(self, past: Past) -> bool:
        kind = "games" if isinstance(past.what, SavedGame) else "puzzles"
        return self._kind in ("all", kind) or (self._kind == "starred" and past.is_starred)

    def draw(self) -> Child:
        found = list(filter(self._is_shown, history(self._journal)))
        kinds = switches({kind: say(_KINDS[kind]) for kind in _KINDS}, self._kind, self._choose)
        more = partial(setattr, self, "_most", self._most + _AT_A_TIME)
        entries = el("div.tiles.history", map(self._entry, found[: self._most]))
        page = el(
            "div.page",
            kinds,
            entries if found else empty("history", say("history.empty")),
            len(found) > self._most and row(button("more", say("history.more"), more)),
        )
        return [bar(say("history.title"), OVERVIEW), page]

    def _entry(self, past: Past) -> Node | None:
        with suppress(RulesError):  # An imported log may hold an impossible position.
            what = past.what
            told = _game(what) if isinstance(what, SavedGame) else _puzzle(what)
            day = datetime.fromtimestamp(min(past.time, 2**33), UTC)
            when = past.time > 0 and el("span.quiet", say("history.day", day=day))
            words = el("span.tile-words", el("span", el("b", told.title), " ", when), told.about)
            reopen = link([el("span.unseen", say("history.reopen")), words], told.reopen)
            retry, starred = say("history.retry"), say("history.star")
            marks = {"aria_pressed": flag(past.is_starred), "aria_label": starred, "title": starred}
            toggle = partial(star, self._journal, past)
            return el(
                f"div.tile.{told.mood}",
                reopen,
                link(icon("rotate-ccw"), told.retry, "button.round", aria_label=retry, title=retry),
                button(f"star {past.id}", icon("star"), toggle, "round.star", True, **marks),
                data_key=past.id,
            )
        return None


class _Told(NamedTuple):
    title: str
    mood: str
    about: Node
    reopen: str
    retry: str


def _puzzle(event: PuzzleEvent) -> _Told:
    position = event.puzzle().position
    faces = dress(str(position.hand))
    mood = "won" if event.result.is_solved else "lost" if event.result.is_mistake else ""
    again = link_to("puzzle", position)
    links = again if isinstance(position, Question) else link_to("analyse", position), again
    return _Told(say(RESULTS[event.result]), mood, fan(faces, spoken(faces)), *links)


def _game(record: SavedGame) -> _Told:
    points = record.payouts[0] if record.payouts else 0  # The app seats its learner first.
    key = "history.won" if points > 0 else "history.lost" if points else "history.under_way"
    mood = "won" if points > 0 else "lost" if points else ""
    about = el("span.quiet", say("history.deal", seed=record.seed, level=record.level))
    reopen = link_to("play", record.seed, game=record.id)
    again = link_to("play", record.seed, level=record.level, bidding=record.style, game="new")
    return _Told(say(key, points=points), mood, about, reopen, again)
