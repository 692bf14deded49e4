"""Packs of puzzles, and the CSV files and workbooks that hold them."""

import math
import re
from bisect import insort
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ddz_trainer.coach.skills import TAGS
from ddz_trainer.drawing.figure import Figure
from ddz_trainer.rules import Position, View
from ddz_trainer.rules.arguments import as_list, as_path, wrong_type
from ddz_trainer.rules.questions import (
    Posed,
    Question,
    as_posed,
    read_posed,
)
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.storage.files import decoded, read_file
from ddz_trainer.storage.limits import MAX_DISK_BYTES, FileError, too_large
from ddz_trainer.storage.shipped import PUZZLES
from ddz_trainer.storage.tables import (
    COLUMNS,
    HEADINGS,
    MONTH,
    NO_VALUE,
    CsvRow,
    as_table_text,
    find_table,
    is_comment,
    unguarded,
)
from ddz_trainer.storage.writing import (
    TABLE_ENDINGS,
    check_ending,
    may_replace,
    table_file,
    write_file,
)
from ddz_trainer.text import InputError, Later, Message, brief, say
from ddz_trainer.training.library import library, sure_wins
from ddz_trainer.training.puzzle import LEAST_RATING, MOST_CHARACTERS, MOST_RATING, Puzzle
from ddz_trainer.training.theme_names import theme_choices, theme_key

_MOST_DRAWN = 3
_UNSAVABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufeff\ufffe\uffff]")
_YEAR = r"(?:19|20)\d\d"
# What spreadsheets make of 3/4 and 3/4/5. The first three would still read as cards.
_DATES = (
    rf"\d\d?/\d\d?/{_YEAR}|{_YEAR}/\d\d?(?:/\d\d?)?|0\d/{_YEAR}",
    r"(?=(?:.*/)?0\d)\d\d?/\d\d?(?:/\d\d?)?",
    r"\d{1,4}([-.])\d\d?\1\d{1,4}",
    rf"(?:\d\d?[-. ]+)?{MONTH}[a-z]*(?:[-., ]+\d{{1,4}}){{0,2}}|(?:\d+年)?\d+月(?:\d+日)?",
)
_DATE = re.compile(rf"(?i)(?:{'|'.join(_DATES)})(?:[ T]\d\d?:\d\d.*)?")


class Problem(NamedTuple):
    row: int
    error: InputError

    def __str__(self) -> str:
        return str(self.error)


@dataclass(repr=False)
class Pack:
    """Iterating and indexing give its puzzles."""

    name: str
    puzzles: dict[int, Puzzle] = field(default_factory=dict)
    """By the line of the file, which is what links have."""
    problems: list[Problem] = field(default_factory=list)
    """In the order of their rows."""
    rows: dict[int, int] = field(default_factory=dict)
    """Each line's row in a spreadsheet."""

    @classmethod
    def of(cls, puzzles: Iterable[Puzzle | Posed | str], name: str = "pack") -> "Pack":
        """A position that comes twice is kept once."""
        by_position: dict[Posed, Puzzle] = {}
        for each in as_list(puzzles, "puzzles", Puzzle, Position, View, Question):
            if not isinstance(each, Puzzle | Posed | str):
                raise wrong_type("puzzles", each, "puzzle")
            puzzle = each if isinstance(each, Puzzle) else Puzzle(as_posed(each))
            by_position.setdefault(puzzle.position, puzzle)
        lines = dict(enumerate(by_position.values(), start=2))
        return cls(name, lines, rows={line: line for line in lines})

    def save(self, path: Path | str) -> Path:
        """As a workbook if the name ends in .xlsx, or else as CSV.

        A pack that would not load as it is now is refused, and so is a file that is no pack.
        """
        path = as_path(path, "path")
        check_ending(path, TABLE_ENDINGS)
        if not may_replace(path, lambda text: find_table(text, path.name)):
            raise FileError("files.not_pack", name=path)
        try:
            data = _file_of(list(self), path)
        except InputError as error:
            raise FileError("files.not_saved", cause=error) from None
        write_file(path, data)
        return path

    def __getitem__(self, index: int | slice) -> "Puzzle | Pack":
        puzzles = list(self)
        return Pack.of(puzzles[index], self.name) if isinstance(index, slice) else puzzles[index]

    def __repr__(self) -> str:
        return f"<Pack {self.name}: {len(self)} puzzles, {len(self.problems)} problems>"

    def _repr_html_(self) -> str:
        title = say("packs.figure", name=self.name, count=len(self))
        lines = [str(problem) for problem in self.problems[:_MOST_DRAWN]]
        if left := max(len(self.problems) - _MOST_DRAWN, 0):
            lines.append(say("cli.more_faults", count=left))
        lines += [say("packs.first_few")] if len(self) > _MOST_DRAWN else []
        figures = (puzzle.figure() for puzzle in islice(self, _MOST_DRAWN))
        return "".join(each.html() for each in (Figure(title, lines=lines), *figures))

    def __iter__(self) -> Iterator[Puzzle]:
        return iter(self.puzzles.values())

    def __len__(self) -> int:
        return len(self.puzzles)

    def is_called(self, name: str) -> bool:
        """With or without the ending of its file's name."""
        return name.casefold() in (self.name.casefold(), Path(self.name).stem.casefold())

    def report(self, line: int, cause: object, text: str = "") -> None:
        row, key = self.rows[line], "files.at_row" if text else "files.in_row"
        error = InputError(key, name=self.name, row=row, text=brief(text), cause=cause)
        insort(self.problems, Problem(row, error), key=lambda problem: problem.row)


def _file_of(puzzles: list[Puzzle], path: Path) -> bytes:
    """Checked by reading it back."""
    name, texts = path.name, [(row, c) for row in range(len(puzzles)) for c in MOST_CHARACTERS]

    def fault(row: int, cause: Message) -> InputError:
        return InputError("files.in_row", name=name, row=row + 2, cause=cause)

    for row, column in texts:
        if found := _UNSAVABLE.search(getattr(puzzles[row], column)):
            heading, code = Message(HEADINGS[column]), f"U+{ord(found[0]):04X}"
            raise fault(row, Message("files.pack.character", column=heading, code=code))
    data = table_file(path, [COLUMNS, *map(pack_row, puzzles)])
    if len(data) > MAX_DISK_BYTES:
        raise too_large(name, MAX_DISK_BYTES)
    loaded = read_pack(decoded(data, name), name)
    if loaded.problems:
        raise loaded.problems[0].error
    back = list(loaded)
    for row, column in texts:
        if getattr(back[row], column) != getattr(puzzles[row], column):
            raise fault(row, Message("files.pack.changed", column=Message(HEADINGS[column])))
    return data


def load_pack(path: Path | str | None = None, *, hidden: bool = False) -> Pack:
    """A CSV file or an .xlsx workbook; with no path, the library, or its `hidden` puzzles."""
    if path is None:
        return Pack(PUZZLES.name, dict(enumerate(sure_wins() if hidden else library(), start=1)))
    path = as_path(path, "path")
    return read_pack(read_file(path), path.name)


def read_pack(text: str, name: str, most_rows: float = math.inf, has_limits: bool = True) -> Pack:
    """The rows that can be read, and a problem for each that cannot."""
    table = find_table(text, name, COLUMNS)
    if table is None:
        raise FileError("files.no_header", name=name)
    pack, rows, first_rows = Pack(name), list[CsvRow](), dict[Posed, int]()
    try:
        for row in table:
            if len(row.cells) > 1 or not is_comment(row.cells.get("position", "")):
                rows.append(row)
            if len(rows) > most_rows:
                raise InputError("packs.too_many_rows", name=name, limit=most_rows)
    except FileError as error:
        pack.problems.append(Problem(len(text), error))
    for row in rows:
        pack.rows[row.line] = row.number
        try:
            puzzle = _puzzle(row, has_limits)
            if (first := first_rows.setdefault(puzzle.position, row.number)) != row.number:
                raise InputError("files.pack.repeated", row=first)
            pack.puzzles[row.line] = puzzle
        except InputError as error:
            pack.report(row.line, error.with_traceback(None), row.cells.get("position", ""))
    if not pack.puzzles and not pack.problems:
        raise FileError("files.pack.empty", name=name)
    return pack


def _puzzle(row: CsvRow, has_limits: bool) -> Puzzle:
    cells = dict.fromkeys(COLUMNS, "") | row.cells
    if row.extra:
        raise InputError("files.pack.extra_cells")
    if column := next((each for each in COLUMNS if cells[each] == NO_VALUE), None):
        raise _no_value(column)
    if not cells["position"]:
        raise InputError("files.pack.no_position")
    for column, limit in MOST_CHARACTERS.items() if has_limits else ():
        if (length := len(cells[column])) > limit:
            raise InputError(
                "files.pack.long", column=Message(HEADINGS[column]), length=length, limit=limit
            )
    return Puzzle(
        read_posed(checked_cell(cells["position"])),
        _rating(cells["rating"]),
        checked_themes(map(theme_key, re.findall(r"[^\s,;，；、]+", cells["themes"]))),
        *(unguarded(cells[column]) for column in ("id", "title", "note")),
    )


def _no_value(column: str) -> InputError:
    return InputError("files.pack.no_value", column=Message(HEADINGS[column]))


def checked_cell(cell: str) -> str:
    """The text of a position, unless a spreadsheet has spoilt it."""
    if cell == NO_VALUE:
        raise _no_value("position")
    if _DATE.fullmatch(cell := unguarded(cell)):
        raise InputError("files.pack.date")
    return cell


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
        raise InputError(
            "files.pack.rating", text=brief(text), least=LEAST_RATING, most=MOST_RATING
        )
    return round(rating)


def checked_themes(themes: Iterable[str]) -> tuple[str, ...]:
    for theme in (themes := tuple(dict.fromkeys(themes))):
        if theme not in TAGS:
            raise InputError("files.pack.theme", text=brief(theme), themes=Later(theme_choices))
    return themes


def flaw(position: Posed, solver: Solver) -> Message | None:
    """Why the position is no puzzle, if it is not. Raises `OutOfTimeError` if that is unknown."""
    if isinstance(position, Question):
        from ddz_trainer.coach.questions import has_answer  # It loads the players.

        return None if has_answer(position) else Message("questions.no_answer", position=position)
    if position.turn != position.seat:
        return Message("files.pack.not_own_turn", position=position)
    if not solver.can_win(position):
        key = "files.pack.not_sure" if position.is_hidden else "files.pack.lost"
        return Message(key, position=position)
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
    position, themes = str(puzzle.position), " ".join(puzzle.themes)
    return [puzzle.id, position, puzzle.rating or "", themes, puzzle.title, puzzle.note]


def write_pack(path: Path, puzzles: Iterable[Puzzle]) -> None:
    write_file(path, as_table_text([COLUMNS, *map(pack_row, puzzles)]).encode())
