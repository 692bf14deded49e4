"""A file of positions: a table with a `position` column, or text with one on each line."""

import re
from collections.abc import Iterator
from itertools import groupby

from ddz_trainer.rules import AnyPosition, Position
from ddz_trainer.rules.hand_sizes import size_of
from ddz_trainer.storage.tables import find_table, is_comment
from ddz_trainer.text import InputError, brief
from ddz_trainer.training.packs import checked_cell

_NUMBER = re.compile(r"^([0-9]{1,6})[\s.,;、，．)）:：]+")
_MOST_LINES = 10


def positions_in(text: str, name: str) -> Iterator[AnyPosition | InputError]:
    """Each position in turn, or what is wrong with its row or line."""
    text = re.sub(r"(?m)^```\w*", "", text)  # As copied from a chat.
    rows = find_table(text, name)
    cells = (
        _entries(text) if rows is None else ((r.number, r.cells.get("position", "")) for r in rows)
    )
    for number, cell in cells:
        if cell and not is_comment(cell):
            try:
                yield Position.parse(checked_cell(cell))
            except InputError as cause:
                key = "files.at_line" if rows is None else "files.at_row"
                yield InputError(key, name=name, row=number, text=brief(cell), cause=cause)


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """Lines; but a few between blank lines that only make a position together are one entry."""
    lines = [line.strip().strip(",;").strip().strip('"') for line in text.split("\n")]
    numbered = enumerate(_unnumbered(lines), start=1)
    kept = (each for each in numbered if not each[1].startswith("#"))
    for _, group in groupby(kept, key=lambda each: bool(each[1])):
        block = list(group)
        lines = [line for _, line in block]
        yield from [(block[0][0], "\n".join(lines))] if _are_one(lines) else block


def _unnumbered(lines: list[str]) -> list[str]:
    """Numbers that count the lines from 1 are no cards, though one line alone could not show it."""
    found = [_NUMBER.match(line) for line in lines if line and not line.startswith("#")]
    if [each and int(each[1]) for each in found] != [*range(1, len(found) + 1)]:
        return lines
    return [_NUMBER.sub("", line).strip('"') for line in lines]


def _are_one(lines: list[str]) -> bool:
    if not lines[0] or not 1 < len(lines) <= _MOST_LINES:
        return False
    whole = "\n".join(lines)
    if not re.search("(?i)[/／|｜]|vs", whole) and not any(map(_is_position, lines)):
        return True  # Even if it is faulty: each line would only be told that it has one hand.
    # Beside a line with several hands there may be a title or a remark, but not stray cards.
    return not any(map(size_of, lines)) and _is_position(whole)


def _is_position(text: str) -> bool:
    try:
        Position.parse(text)
    except InputError:
        return False
    return True
