"""The place of all that is neither a lesson, a puzzle nor a game."""

from ddz_trainer.text import keys_for, say
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.controls import tile
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.kit.parts import section, tiles
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.visit import Visit

_PICTURES = {
    "help": "life-buoy",
    "analyse": "search",
    "record": "file-text",
    "score": "notebook-pen",
    "rules": "book-open",
    "teach": "users",
    "assign": "clipboard-list",
    "class": "school",
    "backup": "hard-drive-download",
    "device": "user-round",
}
_WORDS = keys_for("tools.{}.{}", ("name", "about"), _PICTURES)


class Tools(Screen):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def draw(self) -> Child:
        visit = self._visit
        if visit.roster:
            in_class = ["teach" if visit.is_teacher else "class"]
        else:
            in_class = ["assign", "teach"]
        sections = [
            _section(say("tools.study"), "help", "analyse", "record"),
            _section(say("tools.real_cards"), "score", "rules"),
            _section(say("tools.this_device"), "backup", "device"),
        ]
        is_pupil = in_class == ["class"]
        teaching = _section(say("tools.in_class" if is_pupil else "tools.teaching"), *in_class)
        sections.insert(0 if visit.teaches else len(sections), teaching)
        return [bar(say("app.nav.tools")), el("div.page", sections)]


def _section(title: str, *names: str) -> Node:
    def tool(name: str) -> Node:
        note = say(_WORDS["about", name])
        return tile(name, say(_WORDS["name", name]), note=note, picture=_PICTURES[name])

    return section(title, tiles(map(tool, names)))
