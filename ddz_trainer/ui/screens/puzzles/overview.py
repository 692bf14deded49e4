"""The place of the puzzles: the next one, the ways to train, and the choice of a theme."""

from dataclasses import replace

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.narration.themes import theme_idea, theme_label
from ddz_trainer.text import keys_for, say
from ddz_trainer.training import choosing
from ddz_trainer.training.choosing import LADDER_LEVELS, Choice
from ddz_trainer.training.log import key_of
from ddz_trainer.training.progress import FIRST_RATING
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import tile
from ddz_trainer.ui.kit.markup import Child, Node, el, row
from ddz_trainer.ui.kit.parts import empty, go_link, hero, section, tiles
from ddz_trainer.ui.kit.plot import sparkline
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.places import OVERVIEW
from ddz_trainer.ui.screens.puzzles.modes import KIND_NAMES, filter_field, themes_link
from ddz_trainer.ui.screens.visit import Visit

_KINDS = {"decide": "spade", "hidden": "eye-off", "bid": "crown", "count": "calculator"}
_ABOUT = keys_for("puzzles.about_kind.{}", _KINDS)
_PICTURES = {
    "themes": "tags",
    "ladder": "mountain",
    "streak": "flame",
    "packs": "package",
    "progress": "chart-line",
    "history": "history",
}
_WAYS = keys_for("puzzles.way.{}", _PICTURES)
_LATEST = 30


def _way(name: str, note: str = "") -> Node:
    return tile(link_to("puzzles", name), say(_WAYS[name]), note=note, picture=_PICTURES[name])


def _kind(name: str) -> Node:
    title, about = say(KIND_NAMES[name]), say(_ABOUT[name])
    return tile(link_to("puzzles", name), title, note=about, picture=_KINDS[name])


class Overview(Screen):
    def __init__(self, visit: Visit) -> None:
        self._journal = visit.journal

    def draw(self) -> Child:
        progress = self._journal.progress
        rating = progress.open_hands
        values = [FIRST_RATING, *(value for _, value in rating.history)][-_LATEST:]
        go = go_link(say("puzzles.next" if progress.history else "today.start"), "puzzles")
        if rating.history:
            kicker = say("progress.provisional" if rating.is_provisional else "progress.rating")
            figure = el("span.rating", str(round(rating.value)), sparkline(values))
            first = hero(kicker, figure, go=go)
        else:
            first = hero("", say("today.training"), el("p", say("puzzles.about")), go=go)
        climbed = sum(key_of(each.position) in progress.solved for each in choosing.ladder())
        best = progress.best_streak
        ways = tiles(
            _way("themes", say("puzzles.one_idea")),
            _way("ladder", say("puzzles.ladder.tally", done=climbed, levels=LADDER_LEVELS)),
            _way("streak", say("puzzles.streak.best", best=best) if best else say("puzzles.run")),
        )
        own = section(say("puzzles.yours"), tiles(map(_way, ("progress", "history", "packs"))))
        real = section(say("puzzles.real_game"), tiles(map(_kind, _KINDS)))
        page = el("div.page", first, real, section(say("puzzles.kind.open"), ways), own)
        return [bar(say("puzzles.title")), page]


class ThemeChooser(Screen):
    """It lists only what has a puzzle at the chosen tier and seat."""

    def __init__(self, visit: Visit, choice: Choice) -> None:
        self._browser, self._choice = visit.browser, replace(choice, theme="")

    def _choose(self, name: str, value: str) -> None:
        self._choice = replace(self._choice, **{name: value})
        self._browser.relink(themes_link(self._choice))

    def draw(self) -> Child:
        choice, found = self._choice, self._choice.listings()
        names = ("tier",) if choice.kind == "bid" else ("tier", "seat")
        fields = row(filter_field(name, choice, self._choose) for name in names)
        known = {theme for puzzle in found for theme in puzzle.themes}
        themes = (
            tile(link_to("puzzles", replace(choice, theme=key)), theme_label(key), theme_idea(key))
            for key in THEMES
            if key in known
        )
        count = say("packs.count", count=len(found))
        anything = tile(link_to("puzzles", choice), say("puzzles.any_theme"), note=count)
        listed = tiles(anything, themes) if found else empty("search", say("puzzles.none_match"))
        return [bar(say(_WAYS["themes"]), OVERVIEW), el("div.page", fields, listed)]
