"""Puzzles, and the CSV files that hold them. A puzzle never stores its answer."""

import csv
import re
from bisect import bisect_right, insort
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.rules import Position
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.storage.files import FileError, read_file
from ddz_trainer.storage.shipped import PUZZLES
from ddz_trainer.storage.tables import CsvRow, find_table
from ddz_trainer.text import InputError, Message

COLUMNS = ("id", "position", "rating", "themes", "title", "note")
SEAT_KINDS = ("duel", "landlord", "after", "before")
"""A duel; or three seats, as the landlord or as the peasant who plays after or before them."""
TIER_FLOORS = (0, 1000, 1300, 1600, 1900)
TIERS = range(1, len(TIER_FLOORS) + 1)
LEAST_RATING, MOST_RATING = 100, 4000


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    rating: int | None = None
    themes: tuple[str, ...] = ()
    id: str = ""
    title: str = ""
    note: str = ""

    @property
    def tier(self) -> int | None:
        return None if self.rating is None else tier_of(self.rating)

    @property
    def seat_kind(self) -> str:
        return seat_kind(self.position)


def tier_of(rating: float) -> int:
    return bisect_right(TIER_FLOORS, rating)


def seat_kind(position: Position) -> str:
    return SEAT_KINDS[0 if len(position.hands) == 2 else 1 + position.turn]


class Problem(NamedTuple):
    line: int
    error: InputError


@dataclass
class Pack:
    name: str
    puzzles: dict[int, Puzzle] = field(default_factory=dict)
    """By line number."""
    problems: list[Problem] = field(default_factory=list)
    """In the order of their lines."""

    def report(self, line: int, cause: object) -> None:
        error = InputError("files.at_line", name=self.name, line=line, cause=cause)
        insort(self.problems, Problem(line, error), key=lambda problem: problem.line)


def load_pack(path: Path) -> Pack:
    return read_pack(read_file(path), path.name)


def read_pack(text: str, name: str) -> Pack:
    """The rows that can be read, and a problem for each that cannot."""
    rows = find_table(text, "position", name)
    if rows is None:
        raise FileError("files.no_header", name=name)
    pack, lines = Pack(name), dict[Position, int]()
    try:
        for row in rows:
            if len(row.cells) == 1 and row.cells.get("position", "").startswith("#"):
                continue
            try:
                puzzle = _puzzle(row)
            except ValueError as error:
                pack.report(row.number, error)
                continue
            if lines.setdefault(puzzle.position, row.number) == row.number:
                pack.puzzles[row.number] = puzzle
            else:
                pack.report(row.number, Message("files.pack.repeated", line=lines[puzzle.position]))
    except FileError as error:
        pack.problems.append(Problem(len(text), error))
    if not pack.puzzles and not pack.problems:
        raise FileError("files.pack.empty", name=name)
    return pack


def _puzzle(row: CsvRow) -> Puzzle:
    cells = dict.fromkeys(COLUMNS, "") | row.cells
    if row.extra:
        raise InputError("files.pack.extra_cells")
    if not cells["position"]:
        raise InputError("files.pack.no_position")
    return Puzzle(
        typed_position(cells["position"]),
        _rating(cells["rating"]),
        checked_themes(re.findall(r"[^\s,;]+", cells["themes"].lower().replace("_", "-"))),
        cells["id"],
        cells["title"],
        cells["note"],
    )


def typed_position(cell: str) -> Position:
    # A spreadsheet makes 3/4/2005 of 3/4/5, which would still read as cards.
    if re.fullmatch(r"\d\d?/\d\d?/(19|20)\d\d|(19|20)\d\d/\d\d?/\d\d?", cell):
        raise InputError("files.pack.date", text=cell)
    return Position.parse(cell)


def _rating(text: str) -> int | None:
    if not text:
        return None
    # No rating is as low as 1.2, so three digits after a mark can only be thousands.
    plain = re.sub(r"^\+?(\d)[\s,.'’](\d{3})(?![\dEe])", r"\1\2", text).replace(",", ".")
    try:
        rating = float(plain)
    except ValueError:
        rating = 0
    if not LEAST_RATING <= rating <= MOST_RATING:
        raise InputError("files.pack.rating", text=text, least=LEAST_RATING, most=MOST_RATING)
    return round(rating)


def checked_themes(themes: Iterable[str]) -> tuple[str, ...]:
    for theme in (themes := tuple(dict.fromkeys(themes))):
        if theme not in THEMES:
            raise InputError("files.pack.theme", text=theme, themes=", ".join(THEMES))
    return themes


def flaw(position: Position, solver: Solver) -> Message | None:
    """Why the position is no puzzle, if it is not. Raises `OutOfTimeError` if that is unknown."""
    if not solver.can_win(position):
        return Message("files.pack.lost", position=position)
    if all(solver.wins(position, play) for play in position.legal_plays()):
        return Message("files.pack.no_choice", position=position)
    return None


def check_row(pack: Pack, line: int, solver: Solver, seconds: float) -> None:
    """Solve one puzzle of the pack, and turn it into a problem if it is flawed."""
    position = pack.puzzles[line].position
    try:
        with solver.limit(seconds):
            cause = flaw(position, solver)
    except OutOfTimeError:
        cause = Message("files.pack.unsolved", position=position, seconds=seconds)
    if cause:
        del pack.puzzles[line]
        pack.report(line, cause)


def pack_row(puzzle: Puzzle) -> list[object]:
    themes = " ".join(puzzle.themes)
    return [puzzle.id, puzzle.position, puzzle.rating or "", themes, puzzle.title, puzzle.note]


def write_pack(path: Path, puzzles: Iterable[Puzzle]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *map(pack_row, puzzles)])


def library_files() -> list[Path]:
    return sorted(PUZZLES.glob("*.csv"))


@cache
def library() -> tuple[Puzzle, ...]:
    """The puzzles that ship with the package."""
    return tuple(puzzle for path in library_files() for puzzle in load_pack(path).puzzles.values())
