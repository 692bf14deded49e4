"""Markdown as elements. Raw HTML stays text, and no picture is fetched from outside."""

import re

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from ddz_trainer.course.cells import Prose
from ddz_trainer.ui.kit.markup import Child, Node, el

_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def prose_view(prose: Prose) -> Node:
    root = SyntaxTreeNode(_PARSER.parse(prose.markdown))
    return el("div.prose", (_view(node, prose) for node in root.children))


def _view(node: SyntaxTreeNode, prose: Prose) -> Child:
    inside = [_view(child, prose) for child in node.children]
    match node.type:
        case "text":
            return node.content
        case "softbreak":
            return " "
        case "code_inline":
            return el("code", node.content)
        case "fence" | "code_block":
            return el("pre", node.content)
        case "link":
            target = str(node.attrs["href"])
            if target.startswith("#"):
                return el("a", inside, href=target)
            is_web = re.match("https?://", target)
            return (
                el("a", inside, href=target, target="_blank", rel="noreferrer")
                if is_web
                else inside
            )
        case "image":
            return _picture(node, prose) or inside
        case "heading":
            return el("h2" if node.tag == "h1" else node.tag, inside)
    return inside if node.type == "inline" or node.hidden else el(node.tag, inside)


def _picture(node: SyntaxTreeNode, prose: Prose) -> Node | None:
    """A picture that was pasted into the cell."""
    forms = prose.attachments.get(str(node.attrs["src"]).removeprefix("attachment:"))
    for kind, data in forms.items() if isinstance(forms, dict) else ():
        if kind in ("image/png", "image/jpeg", "image/gif"):
            return el("img", src=f"data:{kind};base64,{''.join(data)}", alt=node.content)
    return None
