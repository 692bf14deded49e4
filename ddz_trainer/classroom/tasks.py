"""What a column of the teacher's grid is about: a puzzle, or one exercise of a lesson."""

from contextlib import suppress
from typing import NamedTuple

from ddz_trainer.classroom.homework import Homework
from ddz_trainer.course.asking import Ask
from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.lessons import Course, Lesson
from ddz_trainer.course.other_exercises import Endgame
from ddz_trainer.rules import AnyPosition, Position
from ddz_trainer.rules.questions import Question
from ddz_trainer.text import say
from ddz_trainer.training.log import key_of, position_of
from ddz_trainer.training.puzzle import Puzzle


class Task(NamedTuple):
    key: str
    """As in the progress log."""
    group: str
    """The lesson's title; empty for a puzzle."""
    number: int
    """Within its lesson, or among the puzzles that are set; 0 for another puzzle."""
    exercise: Exercise | None
    """None for a lesson that is only read, or that is not here."""
    own_title: str = ""

    @property
    def position(self) -> AnyPosition | None:
        exercise = self.exercise
        return Position.parse(exercise.position) if isinstance(exercise, Endgame) else None

    @property
    def question(self) -> Question | None:
        return self.exercise.question if isinstance(self.exercise, Ask) else None

    @property
    def title(self) -> str:
        if self.group:
            return say("teach.exercise_of", lesson=self.group, number=self.number)
        numbered = self.number and say("packs.untitled", number=self.number)
        return self.own_title or numbered or str(self.position or self.question)


def _of_lesson(lesson: Lesson) -> list[Task]:
    exercises = {lesson.progress_key(step): step.exercise for step in lesson.steps}
    goals = enumerate(dict.fromkeys(lesson.goals), start=1)
    return [Task(key, lesson.title, number, exercises[key]) for number, key in goals]


def _of_puzzle(puzzle: Puzzle, number: int) -> Task:
    kind = Ask if isinstance(puzzle.position, Question) else Endgame
    return Task(key_of(puzzle.position), "", number, kind(str(puzzle.position)), puzzle.title)


def _of_missing_lesson(key: str, goals: list[str]) -> list[Task]:
    """It has a column even if no file names its exercises, so that nobody looks finished."""
    numbered = enumerate(dict.fromkeys(goals or [f"{key}/"]), start=1)
    return [Task(goal, key, number, None) for number, goal in numbered]


class Tasks:
    def __init__(self, homework: Homework, course: Course) -> None:
        work = homework.work
        by_lesson = {key: _of_missing_lesson(key, homework.goals_of(key)) for key in work.lessons}
        by_lesson |= {key: _of_lesson(lesson) for key, lesson in course.lessons.items()}
        self.set = [task for key in work.lessons for task in by_lesson[key]]
        self.set += [_of_puzzle(each, number) for number, each in enumerate(work.puzzles, 1)]
        self._known = {task.key: task for some in (*by_lesson.values(), self.set) for task in some}

    def find(self, key: str) -> Task | None:
        """None for an exercise that has gone, or an impossible position from a damaged file."""
        if key not in self._known:
            with suppress(ValueError):
                self._known[key] = _of_puzzle(Puzzle(position_of(key)), 0)
        return self._known.get(key)
