"""A teacher's choice of the work to set. Each change takes effect at once."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.classroom.roster import Roster
from ddz_trainer.classroom.work import Work, work_in
from ddz_trainer.rules import Position
from ddz_trainer.solver import Solver
from ddz_trainer.storage.store import Store, StoreError, StorePart
from ddz_trainer.storage.tables import COLUMNS, as_table_text
from ddz_trainer.text import InputError
from ddz_trainer.training.choosing import Choice
from ddz_trainer.training.library import Listing, known_puzzle
from ddz_trainer.training.packs import Pack, flaw, pack_row
from ddz_trainer.training.puzzle import Puzzle

_BEGUN = "begun"


class ChosenWork:
    """It is the class's or, with none, kept in the teacher's own browser to be sent as a link."""

    def __init__(self, roster: Roster | None, browser: Store) -> None:
        self._store = roster.store if roster else StorePart(browser, "assign.1.")

    def begin(self) -> None:
        """With no class, this is all that shows a visitor to be a teacher."""
        self._store.write(_BEGUN, "1")

    @property
    def has_begun(self) -> bool:
        return bool(self._store.read(_BEGUN))

    @property
    def work(self) -> Work:
        with suppress(StoreError):  # A change reports that.
            return work_in(self._store)
        return Work()

    def set_lesson(self, key: str, is_set: bool) -> None:
        with self._store.together():
            work_in(self._store).with_lesson(key, is_set).keep_in(self._store)

    def set_puzzles(self, puzzles: Iterable[Puzzle], are_set: bool) -> None:
        with self._store.together():
            work_in(self._store).with_puzzles(puzzles, are_set).keep_in(self._store)

    def set_challenge(self, challenge: Challenge | None) -> None:
        with self._store.together():
            work_in(self._store)._replace(challenge=challenge).keep_in(self._store)

    def set_position(self, position: Position, solver: Solver) -> None:
        """It is refused if it is no puzzle. Raises `OutOfTimeError` if that is not known yet."""
        if cause := flaw(position, solver):
            raise InputError("work.flawed", cause=cause)
        self.set_puzzles([known_puzzle(position)], True)

    def clear(self) -> None:
        Work().keep_in(self._store)

    def has_all(self, pack: Pack) -> bool:
        return bool(pack) and all(map(self.work.find, (each.position for each in pack)))

    def as_pack(self) -> str:
        return "\ufeff" + as_table_text([COLUMNS, *map(pack_row, self.work.puzzles)])


def on_offer(choice: Choice) -> list[Listing]:
    """The easiest first. Only open hands have a theme to choose."""
    wanted = replace(choice, theme="") if choice.kind else choice
    return sorted(wanted.listings(), key=lambda each: each.rating)
