"""The puzzles that ship with the package."""

import csv
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ddz_trainer.rules.questions import (
    BestBid,
    BestPlay,
    Posed,
    Question,
    read_posed,
)
from ddz_trainer.storage.shipped import PUZZLES
from ddz_trainer.training.puzzle import HIDDEN, Puzzle

FILES = {
    "": "library",
    HIDDEN: "sure-wins",
    "decide": "decisions",
    "bid": "bids",
    "count": "counting",
}
"""Of the puzzles that ship, by their kind. With open hands, that has no name."""


def kind_of(position: Posed) -> str:
    """Its key in `FILES`."""
    if isinstance(position, Question):
        return {BestPlay: "decide", BestBid: "bid"}.get(type(position), "count")
    return HIDDEN * position.is_hidden


def library_files() -> list[Path]:
    return sorted(PUZZLES.glob("*.csv"))


class Listing(NamedTuple):
    """A puzzle that ships, before its cards have been read: choosing one needs no more."""

    id: str
    text: str
    rating: int
    themes: tuple[str, ...]

    @property
    def key(self) -> str:
        """As the log has it."""
        return f"{self.text};0"

    def puzzle(self) -> Puzzle:
        return _read_listing(self)


@cache
def _read_listing(listing: Listing) -> Puzzle:
    return Puzzle(read_posed(listing.text), listing.rating, listing.themes, listing.id)


@cache
def listings(kind: str) -> dict[str, Listing]:
    """By their text, which is as `write_pack` wrote it."""
    _, *lines = (PUZZLES / f"{FILES[kind]}.csv").read_text(encoding="utf-8").splitlines()
    return {
        text: Listing(id, text, int(rating), tuple(themes.split()))
        for id, text, rating, themes, *_ in csv.reader(lines)
    }


@cache
def shipped(kind: str) -> tuple[Puzzle, ...]:
    return tuple(each.puzzle() for each in listings(kind).values())


def library() -> tuple[Puzzle, ...]:
    """The puzzles with open hands that ship with the package."""
    return shipped("")


def sure_wins() -> tuple[Puzzle, ...]:
    """The endgames with hidden hands."""
    return shipped(HIDDEN)


def library_puzzles(ids: Iterable[str]) -> tuple[Puzzle, ...]:
    by_id = {each.id: each for each in listings("").values()}
    return tuple(by_id[id].puzzle() for id in ids)


def known_puzzle(position: Posed) -> Puzzle:
    """With its rating and themes, if it is one that ships."""
    listing = listings(kind_of(position)).get(str(position))
    return listing.puzzle() if listing else Puzzle(position)
