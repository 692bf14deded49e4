"""A screen as a tree of elements. The page builds it node by node, so text is always only text."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeAlias

Handler = Callable[[str], object]
"""Takes the value that came with a gesture, such as the text of a field."""


@dataclass
class Node:
    tag: str
    attributes: dict[str, str]
    children: list["Node | str"]
    handler: Handler | None = None

    def on(self, gesture: str, name: str, handler: Handler) -> "Node":
        """Have the page report this gesture. `name` must mean the same in every drawing."""
        self.attributes |= {"data-on": gesture, "data-action": name}
        self.handler = handler
        return self

    def handlers(self) -> dict[str, Handler]:
        found = {self.attributes["data-action"]: self.handler} if self.handler else {}
        for child in self.children:
            if isinstance(child, Node):
                found |= child.handlers()
        return found

    def packed(self) -> list[object]:
        children = [child if isinstance(child, str) else child.packed() for child in self.children]
        return [self.tag, self.attributes, children]


Child: TypeAlias = "Node | str | bool | Iterable[Child] | None"


class Screen(Protocol):
    def view(self) -> Node: ...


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
    return Node(tag or "div", written, _flattened(children))


def _flattened(children: Iterable[Child]) -> list[Node | str]:
    flat: list[Node | str] = []
    for child in children:
        if isinstance(child, Node | str):
            flat += [child] if child else []
        elif child is not None and not isinstance(child, bool):
            flat += _flattened(child)
    return flat


def flag(is_set: bool) -> str:
    return "true" if is_set else "false"


def button(
    label: Child,
    action: Callable[[], object],
    style: str = "",
    *,
    name: str = "",
    enabled: bool = True,
    **attributes: object,
) -> Node:
    """A disabled one keeps its place in the tab order, so that focus is not lost."""
    name = name or str(label)
    node = el(
        f"button.button.{style}",
        label,
        type="button",
        data_key=name,
        aria_disabled=None if enabled else "true",
        **attributes,
    )
    return node.on("click", name, lambda _: action()) if enabled else node


def link(label: Child, target: str, style: str = "", **attributes: object) -> Node:
    return el(f"a.{style}", label, href=f"#{target}", **attributes)


def text_field(
    label: str, value: str, change: Handler, name: str = "", **attributes: object
) -> Node:
    settings = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    field = el("input", type="text", value=value, **settings | {"maxlength": 1001} | attributes)
    return el("label.field", el("span", label), field.on("input", name or label, change))


def choice_field(label: str, options: dict[str, str], value: str, change: Handler) -> Node:
    """A drop-down list. A value that was not on offer is ignored."""
    items = [el("option", text, value=key) for key, text in options.items()]
    field = el("select", items, value=value, aria_label=label)
    field.on("change", label, lambda key: change(key) if key in options else None)
    return el("label.field", el("span", label), field)


def check_field(label: str, is_checked: bool, change: Callable[[bool], object]) -> Node:
    box = el("input", type="checkbox", value=flag(is_checked))
    box.on("change", label, lambda value: change(value == "true"))
    return el("label.check", box, el("span", label))


def form(selector: str, name: str, submit: Callable[[], object], *children: Child) -> Node:
    return el(f"form.{selector}", *children).on("submit", name, lambda _: submit())


def timer(name: str, seconds: float, action: Callable[[], object]) -> Node:
    """Has the page call back after a while, so that nothing here needs a thread."""
    node = el("span", hidden=True, data_key=name, data_delay=round(seconds * 1000))
    return node.on("timer", name, lambda _: action())


def problem(message: str) -> Node | None:
    return el("p.problem", message, role="alert") if message else None
