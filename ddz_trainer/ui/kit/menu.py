"""The overflow menu. The page opens and shuts it, with no word to Python."""

from collections.abc import Callable

from ddz_trainer.text import say
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el


def menu(*items: Child) -> Node:
    """Any button, link or check box can be an item. With none, the menu is not shown."""
    opener = el(
        "button.button.round",
        icon("ellipsis"),
        type="button",
        aria_label=say("app.more"),
        aria_haspopup="true",
    )
    return el("div.menu", opener, el("div.menu-items", items))


def item(
    id: str, label: str, action: Callable[[], object], picture: str, enabled: bool = True
) -> Node:
    return button(id, [icon(picture), label], action, enabled=enabled)


def link_item(label: str, target: str, picture: str) -> Node:
    return link([icon(picture), label], target, "button")
