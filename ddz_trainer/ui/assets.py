"""What a host gives the page besides drawings. There is no build step: the files are joined."""

from importlib.resources import files
from urllib.parse import quote
from zipfile import ZipFile

from ddz_trainer.drawing import DECK, face_svg
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.languages import LANGUAGES, speaking
from ddz_trainer.ui.kit import icons

_WORDS = keys_for("app.connection.{}", ("lost", "lost_kernel", "busy", "resume"))


def _joined(*names: str) -> str:
    folder = files("ddz_trainer.ui").joinpath("static")
    return "\n".join(folder.joinpath(name).read_text(encoding="utf-8") for name in names)


def _figure(side: str, name: str) -> str:
    picture = quote(_joined(name))
    return f'.ddz-plate.ddz-{side} {{ --figure: url("data:image/svg+xml,{picture}"); }}'


def _icons() -> str:
    with files("lucide").joinpath("lucide.zip").open("rb") as file, ZipFile(file) as library:
        pictures = {name: library.read(f"{name}.svg").decode() for name in icons.NAMES}
    return "".join(
        f'.ddz-icon[data-icon="{name}"] {{ --icon: url("data:image/svg+xml,{_inline(svg)}"); }}'
        for name, svg in pictures.items()
    )


def _inline(svg: str) -> str:
    return quote(" ".join(svg.replace('"', "'").split()), safe=" '=/:,")


SCRIPT = _joined(
    "dom.js",
    "hand.js",
    "lights.js",
    "cards.js",
    "gestures.js",
    "menu.js",
    "storage.js",
    "browser.js",
    "history.js",
    "connection.js",
    "page.js",
)
STYLE = _joined(
    "base.css",
    "frame.css",
    "parts.css",
    "learn.css",
    "score.css",
    "table.css",
    "coach.css",
    "screens.css",
    "review.css",
    "class.css",
    "challenge.css",
    "stage.css",
)
STYLE += _figure("landlord", "landlord.svg") + _figure("peasants", "peasant.svg")
STYLE += _icons()
FACES = {face: face_svg(face) for face in DECK}


def setup(is_app: bool) -> dict[str, object]:
    return {"isApp": is_app, "editions": {code: _edition(code) for code in LANGUAGES}}


def _edition(code: str) -> dict[str, object]:
    """With the words that the page needs when Python does not answer."""
    with speaking(code):
        return {
            "tag": say("app.language.tag"),
            "title": say("app.name"),
            "words": {name: say(_WORDS[name]) for name in _WORDS},
            "jokers": {face: face_svg(face) for face in "BR"},
        }
