"""The work that is set, as a pupil sees it."""

import re
import time
from collections import Counter
from datetime import UTC, datetime
from functools import partial

from ddz_trainer.classroom.homework import Homework
from ddz_trainer.classroom.work import Work
from ddz_trainer.course.lessons import Lesson
from ddz_trainer.rules import RulesError
from ddz_trainer.rules.questions import read_posed
from ddz_trainer.text import Message, commas, keys_for, say
from ddz_trainer.text.names import capitalised
from ddz_trainer.training.log import key_of
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.standing import standing
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import tile
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet
from ddz_trainer.ui.kit.parts import fold, tiles
from ddz_trainer.ui.kit.screen import Still, Timer
from ddz_trainer.ui.screens.challenge.tiles import challenge_tile, challenge_title
from ddz_trainer.ui.screens.learn.course_map import exercises_done
from ddz_trainer.ui.screens.pupil.handing_in import HandIn
from ddz_trainer.ui.screens.puzzles.modes import OnePuzzle
from ddz_trainer.ui.screens.puzzles.packs import task_tile
from ddz_trainer.ui.screens.visit import Visit

# A page that looked for ever would never be idle, and so never give up its place.
_LOOK_SECONDS, _LOOKS_FOR = 3, 3600
_OF_A_LESSON = keys_for("work.exercises.{}", ("helped", "late"))


def puzzle_title(puzzle: Puzzle, work: Work) -> str | Message:
    return puzzle.title or Message("packs.untitled", number=work.puzzles.index(puzzle) + 1)


def homework_title(homework: Homework, visit: Visit) -> str:
    """A link has no name, so it goes by its day and the first thing in it."""
    work, day = homework.work, datetime.fromtimestamp(min(homework.first_opened, 2**33), UTC)
    known = visit.course.lessons if work.lessons else {}
    titles = [known[key].title if key in known else key for key in work.lessons]
    titles += [each.title for each in work.puzzles]
    titles = [challenge_title(work.challenge), *titles] if work.challenge else titles
    if not titles[0]:
        what = say("packs.count", count=len(titles))
    else:
        what = (
            say("work.and_more", title=titles[0], count=len(titles) - 1)
            if titles[1:]
            else titles[0]
        )
    return say("work.dated", day=day, what=what)


def puzzle_link(puzzle: Puzzle, homework: Homework, visit: Visit) -> str:
    """One puzzle may be in several sets, under different numbers."""
    return link_to("work", puzzle.position if visit.roster else f"{puzzle.position},{homework.id}")


def set_puzzle(visit: Visit, text: str) -> OnePuzzle | None:
    """One that is no longer set is still played."""
    written, _, id = text.rpartition(",") if re.search(",[0-9a-f]{12}$", text) else (text, "", "")
    try:
        position = read_posed(written)
    except RulesError:
        return None
    back = "work", Message("work.back")
    for homework in sorted(visit.set_work, key=lambda each: each.id != id):
        if puzzle := homework.work.find(position):
            following = homework.work.next_puzzle(puzzle, visit.journal.progress)
            onward = (puzzle_link(following, homework, visit), "") if following else back
            return OnePuzzle(visit, puzzle, puzzle_title(puzzle, homework.work), "work", *onward)
    return OnePuzzle(visit, Puzzle(position), Message("puzzles.linked"), "work", *back)


class WorkList(ActionScreen):
    """The latest is open, and each earlier one is a line that says how far it has got."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._sets, self._opened = visit, visit.set_work, time.monotonic()
        self._hand_in = Still() if visit.roster else HandIn(visit)

    def timer(self) -> Timer | None:
        is_live = self._visit.roster and time.monotonic() < self._opened + _LOOKS_FOR
        return Timer(_LOOK_SECONDS, self._look) if is_live else None

    def _look(self) -> bool:
        earlier, self._sets = self._sets, self._visit.set_work
        return earlier != self._sets

    @property
    def sets(self) -> list[Homework]:
        return self._sets if self._visit.roster else self._visit.set_work

    def draw(self) -> Child:
        visit, who = self._visit, self._who()
        if not (sets := self.sets):
            is_pupil = bool(visit.roster) and not visit.is_teacher
            return [is_pupil and quiet(say("work.none")), who and tiles(who)]
        latest, *earlier = sets
        top = el("div.row.spread", el("h2", say("work.title")), quiet(self._tally(latest.work)))
        return el(
            "section.section.work",
            top,
            self._tiles(latest),
            self._hand_in.view(),
            map(self._earlier_view, earlier),
            who and tiles(who),
            not visit.roster and self._away(latest),
        )

    def _earlier_view(self, homework: Homework) -> Node:
        title = homework_title(homework, self._visit), el("span.quiet", self._tally(homework.work))
        return fold(title, self._tiles(homework), self._away(homework), data_key=homework.id)

    def _away(self, homework: Homework) -> Child:
        away = partial(self._visit.journal.record_away, homework.id)
        label, question = say("work.hand_in.away"), say("work.hand_in.away_sure")
        return self.asking(f"away {homework.id}", label, question, away)

    def _lessons(self, work: Work) -> dict[str, Lesson | None]:
        return {key: self._visit.course.lessons.get(key) for key in work.lessons}

    def _tally(self, work: Work) -> str:
        done = work.done(self._visit.journal.progress, self._visit.course)
        total = work.size
        return say("work.all_done" if done == total else "work.tally", done=done, total=total)

    def _who(self) -> Node | None:
        def way(label: str, target: str) -> Node:
            return tile(target, label, picture="user-round")

        visit, membership = self._visit, self._visit.membership
        if membership is None:
            nickname = visit.journal.progress.nickname
            if nickname and (visit.set_work or visit.device.others):
                return way(say("classroom.device.not_you", nickname=nickname), "device")
            return way(say("classroom.device.title"), "device") if visit.device.others else None
        if pupil := membership.pupil:
            return way(say("classroom.you", nickname=pupil.nickname), "class")
        return None if membership.is_teacher else way(say("classroom.title"), "class")

    def _tiles(self, homework: Homework) -> Child:
        lessons = self._lessons(homework.work)
        puzzles = (self._puzzle_tile(each, homework) for each in homework.work.puzzles)
        missing = [el("p.note", say("work.no_lesson", name=k)) for k in lessons if not lessons[k]]
        challenge = homework.work.challenge
        last = challenge and challenge_tile(challenge, self._visit.journal.progress)
        known = map(self._lesson_tile, filter(None, lessons.values()))
        return [tiles(known, puzzles, last), missing]

    def _lesson_tile(self, lesson: Lesson) -> Node:
        progress = self._visit.journal.progress
        states = Counter(standing(progress, key).state for key in set(lesson.goals))
        how = [say(_OF_A_LESSON[each], count=states[each]) for each in _OF_A_LESSON if states[each]]
        count, total = exercises_done(lesson, progress.exercises)
        state = say("learn.done" if count == total else "learn.partly", done=count, total=total)
        note = say("work.exercises.note", state=state, how=commas(how)) if how else state
        target = link_to("learn", lesson.key)
        return task_tile(target, lesson.title, count == total, "graduation-cap", note)

    def _puzzle_tile(self, puzzle: Puzzle, homework: Homework) -> Node:
        mark = standing(self._visit.journal.progress, key_of(puzzle.position))
        target, title = (
            puzzle_link(puzzle, homework, self._visit),
            puzzle_title(puzzle, homework.work),
        )
        note = capitalised(mark) if mark.is_done else say("packs.open")
        return task_tile(target, str(title), mark.is_done, "puzzle", note)
