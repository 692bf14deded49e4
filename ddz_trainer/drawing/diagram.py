"""Rows of fanned cards with captions, as one picture."""

from collections import Counter
from collections.abc import Sequence
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from ddz_trainer.drawing.faces import DECK, HEIGHT, WIDTH, Face, dress, face_svg

_STEP, _CAPTION_HEIGHT, _MARGIN, _LETTER_WIDTH = 26, 24, 10, 8


class Row(NamedTuple):
    caption: str
    letters: str
    """A space sets the cards after it apart."""
    first_number: int | None = None
    """If given, the groups are numbered from this. A group 0 is the one to play now."""


def columns(text: str) -> int:
    """A Chinese character is as wide as two letters."""
    return sum(1 + (east_asian_width(each) in "WF") for each in text)


def diagram(rows: Sequence[Row], description: str) -> str:
    """An SVG of the rows, dealt from one deck while it lasts, on a felt that suits any page."""
    parts: list[str] = []
    taken: list[Face] = []
    width, y = WIDTH, _MARGIN
    for caption, letters, first_number in rows:
        if caption:
            parts.append(f'<text x="{_MARGIN}" y="{y + 15}">{escape(caption)}</text>')
            y += _CAPTION_HEIGHT
        x = _MARGIN
        for number, group in enumerate(letters.split(), first_number or 0):
            left = Counter(face[0] for face in DECK if face not in taken)
            taken = taken if Counter(group) <= left else []
            faces = dress(group, taken)
            taken += faces
            parts += [face_svg(face, x + _STEP * place, y) for place, face in enumerate(faces)]
            if first_number is not None:
                parts.append(f'<text x="{x + 4}" y="{y + HEIGHT + 16}">{number or "▲"}</text>')
            x += _STEP * (len(faces) - 1) + WIDTH + _MARGIN
        y += HEIGHT + _MARGIN if letters else _MARGIN // 2
        y += 0 if first_number is None else _CAPTION_HEIGHT - _MARGIN
        width = max(width, _LETTER_WIDTH * columns(caption), x - 2 * _MARGIN)
    width += 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{y}" '
        f'viewBox="0 0 {width} {y}" role="img" aria-label="{escape(description)}" '
        'font-family="Helvetica,Arial,sans-serif" font-size="15" fill="#fff" '
        'style="max-width:100%;height:auto">'
        f'<rect width="{width}" height="{y}" rx="10" fill="#1c5c45"/>{"".join(parts)}</svg>'
    )
