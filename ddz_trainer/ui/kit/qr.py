"""A link that a phone can scan."""

from urllib.parse import urlsplit

import segno

from ddz_trainer.ui.kit.markup import Node, el

_QUIET_ZONE = 4


def qr_code(url: str, label: str) -> Node:
    matrix = segno.make(url, micro=False).matrix
    squares = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(matrix)
        for x, is_dark in enumerate(row)
        if is_dark
    )
    side = len(matrix) + 2 * _QUIET_ZONE
    box = f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}"
    return el("svg.qr", el("path", d=squares), viewBox=box, role="img", aria_label=label)


def is_local(url: str) -> bool:
    """Whether it works only on this device."""
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
