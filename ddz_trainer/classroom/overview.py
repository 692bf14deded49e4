"""What the teacher sees of a class. It is all worked out from the pupils' logs."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from ddz_trainer.classroom.homework import Homework, homework_in
from ddz_trainer.classroom.mistakes import Mistake, commonest
from ddz_trainer.classroom.pupil_log import AddedFile, PupilLog, check_room, files_in
from ddz_trainer.classroom.ranking import Ranking
from ddz_trainer.classroom.roster import Pupil, Roster, new_secret, told_apart
from ddz_trainer.classroom.submission import Submission
from ddz_trainer.classroom.tasks import Task, Tasks
from ddz_trainer.classroom.work import Work, challenges_in, work_in
from ddz_trainer.course.lessons import Course
from ddz_trainer.storage.tables import as_table_text
from ddz_trainer.text import InputError, say
from ddz_trainer.text.languages import Worded
from ddz_trainer.training.progress import Progress, ThemeRecord
from ddz_trainer.training.standing import Standing, standing

TRIED = Homework("tried", Work())
"""In place of set work: what most pupils have tried."""
_SHOWN_KEY = "shown"
_MOST_UNSET, _LEAST_TRIES = 12, 3


class Overview:
    """It marks one set of work at a time: the class's own, or one that a link has set."""

    def __init__(self, roster: Roster, course: Callable[[], Course]) -> None:
        self.roster, self._course = roster, course
        self.pupils: list[Pupil] = []
        self.files: list[AddedFile] = []
        self.logs: dict[str, PupilLog] = {}
        self.work, self._choice = Work(), ""
        self.sets: dict[str, Homework] = {}
        """By id: the class's own, and then homework and earlier challenges, the latest first."""
        self.shown = TRIED
        self.ranking: Ranking | None = None
        """If the work that is shown has a challenge."""
        self._tasks = Worded(partial(self._tasks_of, TRIED))

    def _tasks_of(self, homework: Homework) -> Tasks:
        return Tasks(homework, self._course())

    @property
    def tasks(self) -> Tasks:
        return self._tasks()

    def look(self) -> bool:
        """Catch up with the store. False if nothing is new."""
        roster = self.roster
        with roster.store.together(writes=False):
            pupils, files, work = roster.pupils(), files_in(roster), work_in(roster.store)
            choice = roster.store.read(_SHOWN_KEY)
            if (pupils, files, work, choice) == (self.pupils, self.files, self.work, self._choice):
                return False
            self.logs = {p.id: self.logs.get(p.id) or PupilLog(roster, p) for p in pupils}
            for pupil in pupils:
                self.logs[pupil.id].catch_up(pupil)
        self.pupils, self.files, self.work, self._choice = pupils, files, work, choice
        self._gather_sets()
        return True

    def _gather_sets(self) -> None:
        found = [each for progress in self._everyone for each in homework_in(progress)]
        played = {seed for progress in self._everyone for seed in progress.moves}
        for challenge, time in challenges_in(self.roster.store).items():
            if challenge != self.work.challenge and played.intersection(challenge.seeds):
                found.append(Homework((work := Work(challenge=challenge)).id, work, "", time))
        linked: dict[str, Homework] = {}
        for each in sorted(found, key=lambda each: each.first_opened):
            first = linked.setdefault(each.id, each)
            linked[each.id] = first._replace(goals=max(first.goals, each.goals, key=len))
        own = [] if self.work.is_empty else [Homework(self.work.id, self.work)]
        latest_first = [each for each in reversed(linked.values()) if each.work != self.work]
        self.sets = {
            each.id: each
            for each in (*own, *latest_first, *[TRIED] * (not own or bool(latest_first)))
        }
        # A choice lapses when the class is set other work, which the teacher then wants to watch.
        chosen, _, then_set = self._choice.partition(" ")
        shown = self.sets.get(chosen) if then_set == self.work.id else None
        shown = shown or next(iter(self.sets.values()))
        if shown != self.shown:
            self.shown, self._tasks = shown, Worded(partial(self._tasks_of, shown))
            self.ranking = Ranking(shown.work.challenge) if shown.work.challenge else None
        if self.ranking:
            self.ranking.take({id: each.progress for id, each in self.logs.items()})

    def show(self, id: str) -> None:
        self.roster.store.write(_SHOWN_KEY, f"{id} {self.work.id}")
        self.look()

    @property
    def names(self) -> dict[str, str]:
        return told_apart(self.pupils)

    @property
    def _everyone(self) -> list[Progress]:
        return [pupil_log.progress for pupil_log in self.logs.values()]

    @property
    def columns(self) -> list[Task]:
        """The work that is set or, with none, what most pupils have tried."""
        if self.tasks.set or self.ranking:
            return self.tasks.set
        tried = Counter(key for progress in self._everyone for key in sorted(progress.deeds))
        found = filter(None, (self.tasks.find(key) for key, _ in tried.most_common(_MOST_UNSET)))

        def order(task: Task) -> tuple[bool, str, int, int]:
            met = min(p.deeds[task.key][0].time for p in self._everyone if task.key in p.deeds)
            return not task.group, task.group, task.number, met

        return sorted(found, key=order)

    def grid(self) -> dict[str, list[Standing]]:
        """By pupil, in the order of the columns."""
        columns, now = self.columns, self.roster.clock()
        return {
            id: [standing(pupil_log.progress, task.key, now) for task in columns]
            for id, pupil_log in self.logs.items()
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
        weak = [t for t, r in totals.items() if r.attempts >= _LEAST_TRIES and r.is_weak]
        return {theme: totals[theme] for theme in sorted(weak, key=lambda t: totals[t].edge)}

    def as_csv(self) -> str:
        titles, names = [task.title for task in self.columns], self.names
        rows: list[list[object]] = [
            [say("teach.pupil"), say("teach.done"), say("progress.rating"), *titles]
        ]
        marks: dict[str, list[object]] = {}
        if ranking := self.ranking:
            ranking.check()
            rows[0] += ranking.titles()
            marks = {row.id: ranking.cells(row) for row in ranking.rows(names)}
        for id, standings in self.grid().items():
            rating = self.logs[id].progress.open_hands
            has_place = id in marks and bool(marks[id][0])
            done = sum(each.is_done for each in standings) + has_place
            rows.append(
                [
                    names[id],
                    done,
                    round(rating.value) if rating.history else "",
                    *map(str, standings),
                    *marks.get(id, ()),
                ]
            )
        return "\ufeff" + as_table_text(rows)  # The mark by which Excel knows UTF-8.

    def hand_in(
        self, file: Submission, owner: str, nickname: str = "", is_all_theirs: bool = False
    ) -> tuple[str, int]:
        """Add it to a pupil's row, or with no owner to a new one. Gives the row and what is new."""
        if owner and owner not in self.logs:
            raise InputError("classroom.removed")
        events = file.events if is_all_theirs else file.without_others(self.logs, owner)
        check_room(len(events))
        with self.roster.store.together():
            pupil_log = self.logs.get(owner) or PupilLog(
                self.roster, self.roster.enrol(nickname, new_secret())
            )
            count = pupil_log.add_file(file.name, events)
        self.look()
        for latest in homework_in(Progress(events))[:1]:
            self.show(latest.id)
        return pupil_log.pupil.id, count

    def undo(self, file: AddedFile) -> None:
        if pupil_log := self.logs.get(file.pupil):
            pupil_log.remove_file(file.id)
        self.look()
