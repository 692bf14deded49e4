"""A screen as a tree of elements. The page builds it node by node, so text is always only text."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import TypeAlias

Handler = Callable[[str], object]
"""Takes the value that came with a gesture, such as the text of a field."""


@dataclass
class Node:
    tag: str
    attributes: dict[str, str]
    children: list["Node | str"]
    handler: Handler | None = None
    has_owner: bool = False

    def on(self, gesture: str, id: str, handler: Handler) -> "Node":
        """Have the page report this gesture. The id must be the only such on its screen."""
        self.attributes |= {"data-on": gesture, "data-action": id}
        self.handler = handler
        return self

    def described(self, spoken: str, is_current: bool) -> "Node":
        """For one of a row of buttons whose labels are too short for a screen reader."""
        self.attributes |= {"aria-label": spoken, "aria-current": flag(is_current)}
        return self

    def claim(self, owner: int) -> None:
        """Put the screen's number before each id that an inner screen has not claimed."""
        if not self.has_owner:
            self.has_owner = True
            if self.handler:
                self.attributes["data-action"] = f"{owner}/{self.attributes['data-action']}"
            for child in self.children:
                if isinstance(child, Node):
                    child.claim(owner)

    def handlers(self) -> Iterator[tuple[str, Handler]]:
        if self.handler:
            yield self.attributes["data-action"], self.handler
        for child in self.children:
            if isinstance(child, Node):
                yield from child.handlers()

    def find(self, style: str) -> "Node | None":
        """The first element, here or within, that has this class."""
        if f"ddz-{style}" in self.attributes.get("class", "").split():
            return self
        inner = (child.find(style) for child in self.children if isinstance(child, Node))
        return next(filter(None, inner), None)

    def html(self) -> str:
        """For a page that is a file. It has no handlers, and no elements that stand alone."""
        written = "".join(f' {name}="{escape(text)}"' for name, text in self.attributes.items())
        inner = (escape(each) if isinstance(each, str) else each.html() for each in self.children)
        return f"<{self.tag}{written}>{''.join(inner)}</{self.tag}>"

    def packed(self) -> list[object]:
        children = [child if isinstance(child, str) else child.packed() for child in self.children]
        return [self.tag, self.attributes, children]


Child: TypeAlias = "Node | str | bool | Iterable[Child] | None"


def el(selector: str, *children: Child, **attributes: object) -> Node:
    """`el("p.note", "Hello", aria_live="polite")`. Children that are None or False are dropped."""
    tag, *classes = selector.split(".")
    written = {
        name.strip("_").replace("_", "-"): "" if value is True else str(value)
        for name, value in attributes.items()
        if value is not None and value is not False
    }
    if classes := [f"ddz-{name}" for name in classes if name]:
        written["class"] = " ".join(classes)
    return Node(tag or "div", written, flattened(children))


def flattened(children: Iterable[Child]) -> list[Node | str]:
    flat: list[Node | str] = []
    for child in children:
        if isinstance(child, Node | str):
            flat += [child] if child else []
        elif child is not None and not isinstance(child, bool):
            flat += flattened(child)
    return flat


def flag(is_set: bool) -> str:
    return "true" if is_set else "false"


def row(*children: Child, **attributes: object) -> Node:
    return el("div.row", children, **attributes)


def stack(*children: Child, **attributes: object) -> Node:
    return el("div.stack", children, **attributes)


def tight(*children: Child, **attributes: object) -> Node:
    return el("div.stack.tight", children, **attributes)


def quiet(*children: Child) -> Node:
    return el("p.quiet", children)


def new_page(selector: str, key: int | str, content: Child) -> Node:
    """Whenever the key changes, the window scrolls to the top and the focus starts here."""
    return el(
        selector, content, data_key=key, data_reveal="top", tabindex=-1, data_focus_start=True
    )


def problem(error: object) -> Node | None:
    marks = {"role": "alert", "data_key": str(error), "data_reveal": True}
    return el("p.problem", str(error), **marks) if error else None
