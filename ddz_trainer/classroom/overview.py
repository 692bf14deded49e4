"""What the teacher sees of a class. It is all worked out from the pupils' logs."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ddz_trainer.classroom.mirror import Mirror
from ddz_trainer.classroom.mistakes import Mistake, commonest
from ddz_trainer.classroom.roster import Pupil, Roster, told_apart
from ddz_trainer.classroom.tasks import Task, Tasks
from ddz_trainer.classroom.work import Work, work_in
from ddz_trainer.course.lessons import Course
from ddz_trainer.storage.saving import as_table_text
from ddz_trainer.text import InputError, keys_for, say
from ddz_trainer.text.languages import Worded
from ddz_trainer.training import log
from ddz_trainer.training.log import Result
from ddz_trainer.training.progress import Progress, ThemeRecord

STATES = ("new", "trying", "stuck", "right", "helped", "late")
_WORDS = keys_for("teach.state.{}", STATES)
_STUCK_SLIPS, _STUCK_SECONDS = 2, 120
_MOST_UNSET, _LEAST_TRIES = 12, 3


class Standing(NamedTuple):
    """Of one pupil at one task. `late` is solved, after wrong tries."""

    state: str
    slips: int

    @property
    def is_done(self) -> bool:
        return self.state in ("right", "helped", "late")

    def __str__(self) -> str:
        return say(_WORDS[self.state], count=self.slips)


def standing(progress: Progress, key: str, now: float) -> Standing:
    slips, results = progress.slips.get(key, []), progress.history.get(key, [])
    # Version 1 logged that a puzzle was missed, but not how.
    count = len(slips) or sum(each.result.is_mistake for each in results)
    if key in progress.solved or key in progress.exercises:
        is_helped = bool(results) and results[0].result is not Result.WON
        return Standing("late" if count else "helped" if is_helped else "right", count)
    if not (times := [each.time for each in slips] + [each.time for each in results]):
        return Standing("new", 0)
    is_stuck = count >= _STUCK_SLIPS or now - max(times) >= _STUCK_SECONDS
    return Standing("stuck" if is_stuck else "trying", count)


class Overview:
    def __init__(self, roster: Roster, course: Callable[[], Course]) -> None:
        self.roster, self._course = roster, course
        self.pupils: list[Pupil] = []
        self.mirrors: dict[str, Mirror] = {}
        self._set(Work())

    def _set(self, work: Work) -> None:
        self.work, self._tasks = work, Worded(lambda: Tasks(work, self._course()))

    @property
    def tasks(self) -> Tasks:
        return self._tasks()

    def look(self) -> bool:
        """Catch up with the store. False if nothing is new."""
        roster = self.roster
        with roster.store.together(writes=False):
            pupils, work = roster.pupils(), work_in(roster.store)
            if (pupils, work) == (self.pupils, self.work):
                return False
            self.mirrors = {p.id: self.mirrors.get(p.id) or Mirror(roster, p) for p in pupils}
            for pupil in pupils:
                self.mirrors[pupil.id].catch_up(pupil)
        if work != self.work:
            self._set(work)
        self.pupils = pupils
        return True

    @property
    def names(self) -> dict[str, str]:
        return told_apart(self.pupils)

    @property
    def _everyone(self) -> list[Progress]:
        return [mirror.progress for mirror in self.mirrors.values()]

    @property
    def columns(self) -> list[Task]:
        """The work that is set or, with none, what most pupils have tried."""
        if self.tasks.set:
            return self.tasks.set
        tried = Counter(
            k for p in self._everyone for k in sorted({*p.exercises, *p.history, *p.slips})
        )
        found = filter(None, (self.tasks.find(key) for key, _ in tried.most_common(_MOST_UNSET)))
        return sorted(found, key=lambda task: (not task.group, task.group, task.number, task.key))

    def grid(self) -> dict[str, list[Standing]]:
        """By pupil, in the order of the columns."""
        columns, now = self.columns, self.roster.clock()
        return {
            id: [standing(mirror.progress, task.key, now) for task in columns]
            for id, mirror in self.mirrors.items()
        }

    def mistakes(self, tasks: list[Task]) -> list[Mistake]:
        return commonest(tasks, self._everyone)

    def weak_themes(self) -> dict[str, ThemeRecord]:
        """Those in which the class wins less often than its ratings foretell, the weakest first."""
        totals: dict[str, ThemeRecord] = {}
        for theme, record in (item for each in self._everyone for item in each.themes.items()):
            total = totals.setdefault(theme, ThemeRecord())
            total.attempts += record.attempts
            total.wins += record.wins
            total.expected_wins += record.expected_wins
        weak = [t for t, r in totals.items() if r.attempts >= _LEAST_TRIES and r.standing == "weak"]
        return {theme: totals[theme] for theme in sorted(weak, key=lambda t: totals[t].edge)}

    def as_csv(self) -> str:
        titles, names = [task.title for task in self.columns], self.names
        rows: list[list[object]] = [
            [say("teach.pupil"), say("teach.done"), say("progress.rating"), *titles]
        ]
        for id, standings in self.grid().items():
            rating = self.mirrors[id].progress.open_hands
            done = sum(each.is_done for each in standings)
            rows.append(
                [
                    names[id],
                    done,
                    round(rating.value) if rating.history else "",
                    *map(str, standings),
                ]
            )
        return "\ufeff" + as_table_text(rows)  # The mark by which Excel knows UTF-8.

    def hand_in(self, id: str, text: str) -> tuple[int, int]:
        """Add an exported file to a pupil's row. Counts the new records, and damaged lines."""
        events, damaged = log.read(text)
        added = self.mirrors[id].add(log.with_streaks_named(events))
        self.look()
        return added, damaged

    def _sharers(self, text: str) -> list[str]:
        """The pupils who have some of an exported file's records already."""
        events = log.read(text)[0]
        return [id for id, m in self.mirrors.items() if any(e[:3] in m.events for e in events)]

    def check_owner(self, id: str, text: str) -> None:
        """Records cannot be taken out again, so a file that is plainly another's is refused."""
        if (owners := self._sharers(text)) and id not in owners:
            raise InputError("teach.anothers", nickname=self.names[owners[0]])

    def owner_of(self, text: str) -> str | None:
        """The id of the one pupil who shares records with a file, or else has its nickname."""
        nickname = log.nickname_in(text).casefold()
        named = [each.id for each in self.pupils if each.nickname.casefold() == nickname]
        owners = self._sharers(text) or named
        return owners[0] if len(owners) == 1 else None
