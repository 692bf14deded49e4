"""Many searches on all cores, saved as they finish."""

import codecs
import csv
import errno
import hashlib
import io
import multiprocessing
import os
import random
import signal
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ddz_trainer.storage.files import FileError
from ddz_trainer.storage.tables import COLUMNS
from ddz_trainer.text.system import refusal
from ddz_trainer.training.mining.climb import find_puzzle
from ddz_trainer.training.mining.quality import likeness
from ddz_trainer.training.mining.wishes import Wish
from ddz_trainer.training.packs import Puzzle, load_pack, pack_row

_SEARCHES_PER_PUZZLE = 5


def mine(wish: Wish, count: int, seed: int, tries: int, path: Path) -> Iterator[Puzzle]:
    """Add up to `count` new puzzles to the pack, each written before it is yielded.

    Every search has its own seed and results are taken in order, so the number of cores
    makes no difference to what is found.
    """
    known, write = _opened(path)
    with multiprocessing.Pool(initializer=_leave_interrupts_to_parent) as pool:
        searches = range(count * _SEARCHES_PER_PUZZLE + 10)
        for puzzle in pool.imap(partial(_search, wish, seed, tries), searches):
            if puzzle and likeness(puzzle.position) not in known:
                known.add(likeness(puzzle.position))
                write(pack_row(puzzle))
                yield puzzle
                count -= 1
                if not count:
                    return


def _opened(path: Path) -> tuple[set[Hashable], Callable[[Sequence[object]], None]]:
    """The likenesses in the pack, and a way to add a row in the style that it was saved in."""
    _append(path, b"")
    data = path.read_bytes() if path.is_file() else b""
    header, *rows = data.removeprefix(codecs.BOM_UTF8).lower().splitlines() or [b""]
    marks = [mark for mark in ",;\t" if header.replace(b'"', b"") == mark.join(COLUMNS).encode()]
    if data and not marks:
        raise FileError("files.not_mined", name=path)
    line_end = "\r\n" if b"\r\n" in data else "\n"

    def write(cells: Sequence[object]) -> None:
        line = io.StringIO()
        csv.writer(line, delimiter=[*marks, ","][0], lineterminator=line_end).writerow(cells)
        _append(path, line.getvalue().encode())

    if not data.endswith((b"\n", b"\r")):
        write(() if data else COLUMNS)
    has_rows = any(row.strip(b",;\t ") for row in rows)
    return {likeness(each.position) for each in (load_pack(path) if has_rows else ())}, write


def _append(path: Path, data: bytes) -> None:
    """All or nothing: half a row could read as another position."""
    try:
        with path.open("ab", buffering=0) as file:
            size = file.tell()
            if data and file.write(data) < len(data):
                file.truncate(size)
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    except OSError as error:
        raise FileError("files.unwritable", name=path, cause=refusal(error)) from None


def _search(wish: Wish, seed: int, tries: int, number: int) -> Puzzle | None:
    rng = random.Random(f"{seed} {number}")
    puzzle = find_puzzle(wish.drawn(rng), rng, tries)
    return puzzle and replace(
        puzzle, id=hashlib.sha256(str(puzzle.position).encode()).hexdigest()[:6]
    )


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
