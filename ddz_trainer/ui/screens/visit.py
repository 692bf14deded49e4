"""What a host supplies, and the screens of one visit share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ddz_trainer.classroom.device import Device
from ddz_trainer.classroom.homework import Homework, on_show
from ddz_trainer.classroom.membership import Membership
from ddz_trainer.classroom.roster import Roster
from ddz_trainer.classroom.setting_work import ChosenWork
from ddz_trainer.solver import Solver
from ddz_trainer.storage.store import Store, StorePart
from ddz_trainer.text.languages import Worded
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.uploads import PackList
from ddz_trainer.ui.kit.browser import Browser

if TYPE_CHECKING:
    from ddz_trainer.course.lessons import Course


@dataclass
class Visit:
    solver: Solver
    shared: Store | None
    """What all visitors can reach, if there is a server. Their own records are in the browser."""
    pack_files: Sequence[Path] = ()
    lessons: Sequence[Path] = ()
    is_app: bool = False
    """False in a notebook, where the page's address says nothing of the screen."""
    token: str = ""
    """What a link needs for the host to let others in."""
    trials: frozenset[str] = frozenset()
    """Which of the lessons' cells the host has found to end, and which not."""
    roster: Roster | None = None
    """The class, if the host keeps one."""
    teachers_key: str = ""
    day: Callable[[], date] = lambda: datetime.now(UTC).date()
    """Whose puzzle it is. The static site draws days to come."""

    def __post_init__(self) -> None:
        self.browser = Browser(self.token, self.is_app)
        self._course = Worded(self._load_course)
        self.journal = Journal(self.browser.store)
        self.device = Device(self.journal)
        self.membership = (
            Membership(self.roster, self.device, self.teachers_key) if self.roster else None
        )

    @property
    def is_teacher(self) -> bool:
        return self.membership is not None and self.membership.is_teacher

    @property
    def teaches(self) -> bool:
        """Whether there is a class to look at, be it only one of handed-in files."""
        return self.is_teacher if self.roster else bool(self.markbook.pupils())

    @property
    def sheets(self) -> Store:
        return self.shared or StorePart(self.browser.store, "score.1.")

    @cached_property
    def markbook(self) -> Roster:
        """Where handed-in files go: to the class or, with none, to the teacher's own browser."""
        return self.roster or Roster(StorePart(self.browser.store, "marks.1."))

    @property
    def set_work(self) -> list[Homework]:
        """The class's or, with none, all that links have set."""
        if not self.roster:
            return on_show(self.journal.progress)
        work = self.chosen_work.work
        return [] if work.is_empty else [Homework(work.id, work)]

    @property
    def chosen_work(self) -> ChosenWork:
        return ChosenWork(self.roster, self.browser.store)

    @property
    def course(self) -> "Course":
        return self._course()

    def _load_course(self) -> "Course":
        from ddz_trainer.course.lessons import load_course  # A puzzle starts without it.

        return load_course(self.lessons, set(self.trials))

    @cached_property
    def pack_list(self) -> PackList:
        return PackList(self.browser.store, self.solver, self.pack_files)
