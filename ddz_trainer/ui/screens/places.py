"""The app's five places, and which of them a link belongs to."""

OVERVIEW = "puzzles=overview"
PICTURES = {
    "today": "sun",
    "learn": "graduation-cap",
    "puzzles": "puzzle",
    "play": "spade",
    "tools": "layout-grid",
}
_TARGETS = {"today": "", "puzzles": OVERVIEW}
_PLACE_OF = {"": "today", "work": "today", "puzzle": "puzzles", "rules": "learn", "start": "learn"}
_PLACE_OF |= {"challenge": "play", "result": "play"}


def target_of(place: str) -> str:
    return _TARGETS.get(place, place)


def place_of(section: str) -> str:
    return section if section in PICTURES else _PLACE_OF.get(section, "tools")
