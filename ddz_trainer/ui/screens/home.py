"""The first page: what this is, and where to start."""

from ddz_trainer.drawing import dress
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Node, el, link
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.table.felt import fan

_TILES = {
    "learn": "learn",
    "puzzles": "puzzles",
    "analyse": "analyse",
    "play": "play",
    "score": "score",
    "rules": "rules",
}


class Home:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def view(self) -> Node:
        tiles = (
            link(
                [el("b", say(f"app.tile.{name}.title")), say(f"app.tile.{name}.about")],
                target,
                "tile.panel",
            )
            for name, target in _TILES.items()
        )
        if self._visit.store.progress.exercises:
            course = link(say("app.go_on"), "learn", "button.primary")
        else:
            course = link(say("app.first_lesson"), link_to("learn", "the-goal"), "button.primary")
        start = [course, link(say("app.first_puzzle"), "puzzles", "button")]
        return el(
            "div.stack",
            el(
                "section.hero",
                el(
                    "div.stack",
                    el("h1", say("app.headline")),
                    el("p", say("app.about")),
                    el("div.row", start),
                ),
                el(
                    "div.felt",
                    el("div.seat.own", fan(dress("TJQKA2BR"), say("app.picture"), is_hand=True)),
                ),
            ),
            el("div.tiles", tiles),
        )
