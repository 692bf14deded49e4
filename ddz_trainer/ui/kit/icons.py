"""Icons, by their names in Lucide. The stylesheet has a picture of each that is listed here."""

from ddz_trainer.ui.kit.markup import Node, el

NAMES = (
    "arrow-left-right",
    "arrow-right",
    "book-open",
    "check",
    "chevron-left",
    "chevron-right",
    "ellipsis",
    "eye",
    "flag",
    "graduation-cap",
    "languages",
    "layout-grid",
    "lightbulb",
    "link",
    "pencil",
    "play",
    "puzzle",
    "refresh-cw",
    "rotate-ccw",
    "route",
    "search",
    "settings",
    "spade",
    "sun",
    "sun-moon",
    "undo-2",
    "x",
)


def icon(name: str) -> Node:
    """It takes the colour and size of the text around it, and a screen reader skips it."""
    if name not in NAMES:
        raise LookupError(f"The icon {name} is not listed.")
    return el("span.icon", data_icon=name, aria_hidden="true")
