"""Many searches on all cores, saved as they finish."""

import codecs
import errno
import hashlib
import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ddz_trainer.rules import Position
from ddz_trainer.storage import workbook
from ddz_trainer.storage.files import read_file
from ddz_trainer.storage.limits import FileError
from ddz_trainer.storage.tables import COLUMNS, as_table_text, find_table
from ddz_trainer.storage.writing import TABLE_ENDINGS, check_ending, is_workbook, write_file
from ddz_trainer.text.system import refusal
from ddz_trainer.training.library import library
from ddz_trainer.training.mining.climb import find_puzzles
from ddz_trainer.training.mining.quality import likeness
from ddz_trainer.training.mining.questions import find_question
from ddz_trainer.training.mining.sure_wins import find_sure_win
from ddz_trainer.training.mining.wishes import Target, Wish
from ddz_trainer.training.mining.workers import worker_pool
from ddz_trainer.training.packs import pack_row, read_pack
from ddz_trainer.training.puzzle import Puzzle, seat_of

_SEARCHES_PER_PUZZLE, _TRIES_PER_GAME = 5, 100


def mine(wish: Wish, count: int, seed: int, tries: int, path: Path) -> Iterator[Puzzle]:
    """Add up to `count` new puzzles to the pack, each written before it is yielded.

    Every search has its own seed and results are taken in order, so the number of cores
    makes no difference to what is found.
    """
    pack = MinedPack(path)
    known = {likeness(each.position) for each in pack.puzzles}
    with worker_pool() as pool:
        searches = range(count * _SEARCHES_PER_PUZZLE + 10)
        for puzzle in pool.imap(partial(_search, wish, seed, tries), searches):
            if puzzle and likeness(puzzle.position) not in known:
                known.add(likeness(puzzle.position))
                pack.add(puzzle)
                yield puzzle
                count -= 1
                if not count:
                    return


def _search(wish: Wish, seed: int, tries: int, number: int) -> Puzzle | None:
    rng = random.Random(f"{seed} {number}")
    if wish.ask:
        asked = (find_question(wish.ask, rng) for _ in range(1 + tries // _TRIES_PER_GAME))
        fits = (p for p in asked if p and wish.seat in (None, seat_of(p.position)))
        puzzle = next((each for each in fits if wish.tier in (None, each.tier)), None)
    elif wish.is_hidden:
        puzzle = find_sure_win(wish, rng, tries)
    else:
        target = wish.drawn(rng)
        found = find_puzzles(target, rng, tries, () if number % 2 else _parents(target))
        puzzle = next((each for each in found if wish.theme in (None, *each.themes)), None)
    if puzzle is None:
        return None
    return replace(puzzle, id=hashlib.sha256(str(puzzle.position).encode()).hexdigest()[:6])


def _parents(target: Target) -> list[Position]:
    return [
        each.position
        for each in library()
        if target.theme in each.themes and each.seat_kind == target.seat
        if isinstance(each.position, Position) and sum(each.position.counts) in target.card_counts
    ]


class MinedPack:
    """Only a file with the miner's own columns is added to. Any other is left alone."""

    def __init__(self, path: Path) -> None:
        check_ending(path, TABLE_ENDINGS)
        self._path = path
        self._delimiter, self._line_end = "\t" if path.suffix.lower() == ".tsv" else ",", "\n"
        self.puzzles: list[Puzzle] = []
        """Those that it had already."""
        self._append(b"")  # A file that cannot be written is reported before any search.
        data = path.read_bytes() if path.is_file() else b""
        self._is_workbook = data.startswith(b"PK") if data else is_workbook(path)
        if data:
            self._take_over(data)
        elif self._is_workbook:
            write_file(path, workbook.as_workbook([COLUMNS]))
        else:
            self._add_line(COLUMNS)

    def add(self, puzzle: Puzzle) -> None:
        path, row = self._path, pack_row(puzzle)
        if self._is_workbook:
            write_file(path, workbook.with_rows(path.read_bytes(), str(path), [row]))
        else:
            self._add_line(row)

    def _take_over(self, data: bytes) -> None:
        path = self._path
        header = [*data.removeprefix(codecs.BOM_UTF8).lower().splitlines(), b""][0]
        marks = [m for m in ",;\t" if header.replace(b'"', b"") == m.join(COLUMNS).encode()]
        if not (marks or (self._is_workbook and workbook.is_plain_table(data, str(path), COLUMNS))):
            raise FileError("files.not_mined", name=path)
        if any(find_table(text := read_file(path), path.name) or ()):
            self.puzzles = list(read_pack(text, path.name))
        if marks:
            self._delimiter, self._line_end = marks[0], "\r\n" if b"\r\n" in data else "\n"
            if not data.endswith((b"\n", b"\r")):
                self._add_line(())

    def _add_line(self, cells: Sequence[object]) -> None:
        self._append(as_table_text([cells], self._delimiter, self._line_end).encode())

    def _append(self, data: bytes) -> None:
        """All or nothing: half a row could read as another position."""
        try:
            with self._path.open("ab", buffering=0) as file:
                size = file.tell() if file.seekable() else 0
                if data and file.write(data) < len(data):
                    file.truncate(size)
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        except OSError as error:
            raise FileError("files.unwritable", name=self._path, cause=refusal(error)) from None
