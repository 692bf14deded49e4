"""What can be pressed, followed or filled in. An id is a control's name within its screen."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Handler, Node, el, flag

_TYPING = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false", "maxlength": 1001}


def button(
    id: str,
    label: Child,
    action: Callable[[], object],
    style: str = "",
    enabled: bool = True,
    **attributes: object,
) -> Node:
    """A disabled one keeps its place in the tab order, so that focus is not lost."""
    attributes["aria_disabled"] = None if enabled else "true"
    node = el(f"button.button.{style}", label, type="button", data_key=id, **attributes)
    return node.on("click", id, lambda _: action()) if enabled else node


def switches(labels: dict[str, str], chosen: str, choose: Handler) -> Node:
    """Buttons of which one is pressed."""
    buttons = (
        button(name, label, partial(choose, name), "small", aria_pressed=flag(name == chosen))
        for name, label in labels.items()
    )
    return el("div.switches", buttons)


def submit_button(label: str, style: str = "") -> Node:
    return el(f"button.button.{style}", label, type="submit")


def link(label: Child, target: str, style: str = "", **attributes: object) -> Node:
    return el(f"a.{style}", label, href=f"#{target}", **attributes)


def tile(
    target: str, title: str, about: str = "", note: str = "", style: str = "", picture: str = ""
) -> Node:
    """One of a list of places to go."""
    words = el("span.tile-words", el("b", title), (el("span.quiet", n) for n in (about, note) if n))
    label: Child = [picture and el("span.badge", icon(picture)), words, icon("chevron-right")]
    return link(label, target, f"tile.{style}")


def text_field(id: str, label: str, value: str, change: Handler, **attributes: object) -> Node:
    field = el("input", type="text", value=value, **_TYPING | attributes)
    return el("label.field", el("span", label), field.on("input", id, change))


def text_area(id: str, label: str, value: str, change: Handler, **attributes: object) -> Node:
    """Keeps the line breaks of what is pasted. Enter submits its form, as in any field."""
    field = el("textarea", value=value, aria_label=label, **_TYPING | attributes)
    return el("label.field", el("span", label), field.on("input", id, change))


def choice_field(id: str, label: str, options: dict[str, str], value: str, change: Handler) -> Node:
    """A drop-down list. A value that was not on offer is ignored."""
    items = [el("option", text, value=key) for key, text in options.items()]
    field = el("select", items, value=value, aria_label=label)
    field.on("change", id, lambda key: change(key) if key in options else None)
    return el("label.field", el("span", label), field)


def check_field(id: str, label: str, is_checked: bool, change: Callable[[bool], object]) -> Node:
    box = el("input", type="checkbox", value=flag(is_checked))
    box.on("change", id, lambda value: change(value == "true"))
    return el("label.check", box, el("span", label))


def form(id: str, selector: str, submit: Callable[[], object], *children: Child) -> Node:
    return el(f"form.{selector}", *children).on("submit", id, lambda _: submit())
