"""Many searches on all cores, saved as they finish."""

import csv
import hashlib
import multiprocessing
import random
import signal
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ddz_trainer.storage.files import FileError
from ddz_trainer.training.mining.climb import find_puzzle
from ddz_trainer.training.mining.quality import likeness
from ddz_trainer.training.mining.wishes import Wish
from ddz_trainer.training.packs import COLUMNS, Puzzle, pack_row, read_pack

_SEARCHES_PER_PUZZLE = 5


def mine(wish: Wish, count: int, seed: int, tries: int, path: Path) -> Iterator[Puzzle]:
    """Add up to `count` new puzzles to the pack, each written before it is yielded.

    Every search has its own seed and results are taken in order, so the number of cores
    makes no difference to what is found.
    """
    try:
        file = path.open("a", encoding="utf-8", newline="")
    except OSError as error:
        raise FileError("files.unwritable", name=path, cause=error.strerror) from None
    with file, multiprocessing.Pool(initializer=_leave_interrupts_to_parent) as pool:
        known = {likeness(puzzle.position) for puzzle in _already_there(path.read_bytes(), path)}
        writer = csv.writer(file, lineterminator="\n")
        if not file.tell():
            writer.writerow(COLUMNS)
        searches = range(count * _SEARCHES_PER_PUZZLE + 10)
        for puzzle in pool.imap(partial(_search, wish, seed, tries), searches):
            if puzzle and likeness(puzzle.position) not in known:
                known.add(likeness(puzzle.position))
                writer.writerow(pack_row(puzzle))
                file.flush()
                yield puzzle
                count -= 1
                if not count:
                    return


def _already_there(data: bytes, path: Path) -> list[Puzzle]:
    header = f"{','.join(COLUMNS)}\n".encode()
    if data in (b"", header):
        return []
    if not data.startswith(header) or not data.endswith(b"\n"):
        raise FileError("files.not_mined", name=path)
    return list(read_pack(data.decode(errors="replace"), path.name).puzzles.values())


def _search(wish: Wish, seed: int, tries: int, number: int) -> Puzzle | None:
    rng = random.Random(f"{seed} {number}")
    puzzle = find_puzzle(wish.drawn(rng), rng, tries)
    return puzzle and replace(
        puzzle, id=hashlib.sha256(str(puzzle.position).encode()).hexdigest()[:6]
    )


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
