"""A tournament as tables for a spreadsheet, and as records for the review."""

import errno
import os
from collections.abc import Iterator, Sequence
from itertools import permutations
from pathlib import Path

from ddz_trainer.storage.limits import FileError
from ddz_trainer.storage.tables import Rows
from ddz_trainer.storage.writing import may_replace, table_file, write_file
from ddz_trainer.text import in_each_language, say
from ddz_trainer.text.system import refusal
from ddz_trainer.tournament.games import Forfeit, PlayedGame
from ddz_trainer.tournament.outcome import Outcome
from ddz_trainer.tournament.report import HEADS, first_forfeits

GAMES_IN_FILE = 1000
"""The record screen reads a file of these at once."""
_MARK = "# ddz tournament"
_COLUMNS = {
    "standings.csv": "rank name points margin lead lead_margin wins games forfeits",
    "cross.csv": "name other points margin",
    "games.csv": "game deal alone seat two alones others",
    "forfeits.csv": "game name kind cause",
}


def _heads(names: str) -> list[str]:
    return [say(HEADS[name]) for name in names.split()]


def _rounded(*cells: object) -> list[object]:
    return [round(cell, 3) + 0.0 if isinstance(cell, float) else cell for cell in cells]


def standings_rows(outcome: Outcome) -> Rows:
    yield _heads(_COLUMNS["standings.csv"])
    for each in outcome.standings:
        figures = each.points, each.margin, *(each.lead or (None, None)), each.wins
        yield _rounded(each.rank, each.name, *figures, each.games, each.forfeits)


def _cross_rows(outcome: Outcome) -> Rows:
    names = [each.name for each in outcome.standings if each.rank]
    yield _heads(_COLUMNS["cross.csv"])
    yield from (_rounded(*pair, *outcome.cross[pair]) for pair in permutations(names, 2))


def _games_rows(outcome: Outcome) -> Rows:
    yield _heads(_COLUMNS["games.csv"])
    for game in outcome.games:
        _, deal, alone, seat, other = game.fixture
        yield [game.number, deal, alone, seat + 1, other, game.points(alone), game.points(other)]


def _forfeits_rows(outcome: Outcome) -> Rows:
    yield _heads(_COLUMNS["forfeits.csv"])
    yield from ([None, name, "absent", cause] for name, cause in outcome.absent.items())
    yield from ([each.number, each.player, each.kind, each.cause] for each in outcome.forfeits)


def _commented(lines: Sequence[str], record: object) -> str:
    """A brace might be read as the start of another program's log."""
    comments = (f"# {line}".replace("{", "(").replace("}", ")") for line in lines)
    return "\n".join([*comments, str(record)])


def record_of(game: PlayedGame) -> str:
    first, second, third = game.names
    fields = {"number": game.number, "first": first, "second": second, "third": third}
    lines = [say("tournament.record.seats", **fields)]
    lines += [say("tournament.record.forfeit", name=each.player) for each in game.forfeits]
    return _commented(lines, game.game)


def _unfinished(line: str, forfeit: Forfeit) -> str:
    return _commented([line, *forfeit.traceback.splitlines()], forfeit.record)


def _records(outcome: Outcome) -> Iterator[tuple[str, list[str]]]:
    """Game 1,002 is the second in `games-2.txt`."""
    for file, first in enumerate(range(0, len(outcome.games), GAMES_IN_FILE), start=1):
        yield f"games-{file}.txt", [*map(record_of, outcome.games[first : first + GAMES_IN_FILE])]
    decisions = (each for some in outcome.costliest.values() for each in some)
    yield "costliest.txt", [_commented([d.name, d.title, *d.lines[1:]], d.game) for d in decisions]
    yield "forfeits.txt", [_unfinished(*each) for each in first_forfeits(outcome)]


def _is_ours(text: str) -> bool:
    """By its first columns, so that a teacher's own list of pupils is not taken for one."""

    def starts() -> dict[str, str]:
        return {",".join(_heads(each)): "" for each in _COLUMNS.values()}

    return text.replace("\t", ",").startswith((_MARK, *in_each_language(starts)))


def _check(path: Path) -> None:
    if path.is_dir() or not may_replace(path, _is_ours):
        raise FileError("tournament.not_ours", name=path)


def _old_records(folder: Path) -> list[Path]:
    patterns = "games-[0-9]*.txt", "costliest.txt", "forfeits.txt"
    return [path for pattern in patterns for path in folder.glob(pattern)]


def check_folder(folder: Path) -> None:
    """Refuses one that cannot be written, or in which a file of another kind would be replaced."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        cause = OSError(errno.EACCES if nearest.is_dir() else errno.ENOTDIR, "")
        raise FileError("files.unwritable", name=folder, cause=refusal(cause))
    for path in *(folder / name for name in _COLUMNS), *_old_records(folder):
        _check(path)


def save_standings(outcome: Outcome, path: Path) -> None:
    _check(path)
    write_file(path, table_file(path, standings_rows(outcome)))


def save_all(outcome: Outcome, folder: Path) -> None:
    check_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    stale = set(_old_records(folder))
    tables = standings_rows, _cross_rows, _games_rows, _forfeits_rows
    for name, rows in zip(_COLUMNS, tables, strict=True):
        write_file(folder / name, table_file(folder / name, rows(outcome)))
    for name, records in _records(outcome):
        if records:
            text = "\n\n".join([_MARK, *records])
            write_file(folder / name, f"{text}\n".encode(errors="replace"))
            stale.discard(folder / name)
    for path in stale:
        path.unlink()
