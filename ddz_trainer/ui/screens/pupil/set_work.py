"""The work that is set, as a pupil sees it."""

import time

from ddz_trainer.classroom.work import Work
from ddz_trainer.rules import Position, RulesError
from ddz_trainer.text import Message, gap, say
from ddz_trainer.training.log import key_of
from ddz_trainer.training.packs import Puzzle
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link, tile
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet
from ddz_trainer.ui.kit.screen import Screen, Still, Timer
from ddz_trainer.ui.screens.learn.school import lesson_tile
from ddz_trainer.ui.screens.pupil.handing_in import HandIn
from ddz_trainer.ui.screens.puzzles.modes import Single
from ddz_trainer.ui.screens.visit import Visit

# A page that looked for ever would never be idle, and so never give up its place.
_LOOK_SECONDS, _LOOKS_FOR = 3, 3600


def _title(puzzle: Puzzle, puzzles: tuple[Puzzle, ...]) -> str | Message:
    return puzzle.title or Message("packs.untitled", number=puzzles.index(puzzle) + 1)


def set_puzzle(visit: Visit, text: str) -> Single | None:
    """One that is no longer set is still played."""
    try:
        position, work = Position.parse(text), visit.work
    except RulesError:
        return None
    puzzle = work.find(position)
    following = puzzle and work.next_puzzle(puzzle, visit.journal.progress)
    title = _title(puzzle, work.puzzles) if puzzle else Message("puzzles.linked")
    then = link_to("work", following.position) if following else "work"
    return Single(
        visit,
        puzzle or Puzzle(position),
        title,
        "work",
        then,
        "" if following else Message("work.back"),
    )


class SetWork(Screen):
    def __init__(self, visit: Visit) -> None:
        self._visit, self._work, self._opened = visit, visit.work, time.monotonic()
        self._hand_in = Still() if visit.roster else HandIn(visit)

    def timer(self) -> Timer | None:
        is_live = self._visit.roster and time.monotonic() < self._opened + _LOOKS_FOR
        return Timer(_LOOK_SECONDS, self._look) if is_live else None

    def _look(self) -> bool:
        earlier, self._work = self._work, self._visit.work
        return earlier != self._work

    def draw(self) -> Child:
        visit = self._visit
        work = self._work if visit.roster else visit.work
        if work.is_empty:
            return self._who() and el("p.quiet", say("work.none"), gap(), self._who())
        progress, known = visit.journal.progress, visit.course.lessons if work.lessons else {}
        lessons = [known[key] for key in work.lessons if key in known]
        done = sum(set(each.goals) <= progress.exercises for each in lessons)
        done += sum(key_of(each.position) in progress.solved for each in work.puzzles)
        total = len(lessons) + len(work.puzzles)
        tiles = [lesson_tile(each.title, each, progress.exercises) for each in lessons]
        return el(
            "section.stack.tight.work",
            el("h2", say("work.title")),
            quiet(
                say("work.all_done" if done == total else "work.tally", done=done, total=total),
                gap(),
                self._who(),
            ),
            el("div.tiles", tiles, (self._puzzle_tile(each, work) for each in work.puzzles)),
            self._hand_in.view(),
        )

    def _who(self) -> Child:
        membership = self._visit.membership
        if membership is None:
            return None
        if membership.is_teacher:
            return link(say("teach.open"), "teach")
        if pupil := membership.pupil:
            return link(say("classroom.you", nickname=pupil.nickname), "class")
        return link(say("classroom.title"), "class")

    def _puzzle_tile(self, puzzle: Puzzle, work: Work) -> Node:
        is_solved = key_of(puzzle.position) in self._visit.journal.progress.solved
        state = say("packs.solved" if is_solved else "packs.open")
        target = link_to("work", puzzle.position)
        return tile(target, str(_title(puzzle, work.puzzles)), note=state, style="done" * is_solved)
