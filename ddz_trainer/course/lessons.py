"""A lesson notebook, run and cut into steps."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from ddz_trainer.coach.themes import THEMES
from ddz_trainer.course.card_exercises import Build
from ddz_trainer.course.cells import Cell, LessonError, Prose, blocks_of
from ddz_trainer.course.choice_exercises import Name
from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.other_exercises import Endgame, Practise, Show
from ddz_trainer.course.start import has_finished
from ddz_trainer.course.trial import try_out
from ddz_trainer.rules import SHAPES, Position, Shape
from ddz_trainer.storage.files import read_file
from ddz_trainer.storage.limits import FileError
from ddz_trainer.storage.shipped import NOTEBOOKS
from ddz_trainer.text import InputError
from ddz_trainer.text.languages import Worded, in_force
from ddz_trainer.training.packs import Pack
from ddz_trainer.training.progress import Progress

PARTS = ("class", "rules", "sense", "endgames", "hidden")
_SHORT_BYTES = 170


@dataclass
class Step:
    """Some prose and things to look at, and then at most one exercise."""

    blocks: list[object] = field(default_factory=list)
    exercise: Exercise | None = None
    cell: int = 0
    """The number of the exercise's cell."""
    lesson: str = ""
    """The key of the lesson in which it counts, if it is borrowed from one."""

    @property
    def is_long(self) -> bool:
        """Whether there is more to read than fits under the cards on a phone."""
        texts = [block.markdown for block in self.blocks if isinstance(block, Prose)]
        # In UTF-8 a Chinese character weighs about as much as the English that it stands for.
        return len(texts) < len(self.blocks) or len("".join(texts).encode()) > _SHORT_BYTES


@dataclass(frozen=True)
class Lesson:
    key: str
    """The file's name, less any number in front. It is used in links."""
    title: str
    part: str
    steps: list[Step]
    path: Path
    themes: tuple[str, ...] = ()
    """Those of the puzzles that practise it."""

    def progress_key(self, step: Step) -> str:
        is_plain = re.fullmatch(r"[\w-]{1,60}", self.key, re.ASCII)
        name = self.key if is_plain else hashlib.sha256(self.key.encode()).hexdigest()[:12]
        return f"{step.lesson or name}/{step.exercise.key if step.exercise else 'read'}"

    @property
    def goals(self) -> list[str]:
        """What must be in the learner's progress for the lesson to be complete."""
        steps = [step for step in self.steps if step.exercise] or self.steps[-1:]
        return [self.progress_key(step) for step in steps]

    @property
    def sample(self) -> str:
        """Some cards that stand for it: the first that it shows, or else a hand that it deals."""
        for step in self.steps:
            for block in step.blocks:
                if isinstance(block, Show) and block.rows:
                    return str(max(block.rows, key=len))
        endgames = (step.exercise for step in self.steps if isinstance(step.exercise, Endgame))
        return next((str(Position.parse(each.position).hand) for each in endgames), "")

    def first_open_step(self, done: set[str]) -> int:
        """Just after the last exercise before the first that is not done."""
        start = 0
        for number, step in enumerate(self.steps):
            if step.exercise:
                if self.progress_key(step) not in done:
                    return start
                start = number + 1
        return 0


@dataclass(frozen=True)
class Course:
    lessons: dict[str, Lesson]
    problems: list[InputError]

    def find(self, name: str) -> Lesson | None:
        """By its key or by the name of its file, in lower case."""
        lessons = self.lessons.values()
        return next((each for each in lessons if name in (each.key, each.path.stem.lower())), None)

    def after(self, lesson: Lesson) -> Lesson | None:
        """A teacher's lessons and the shipped ones do not lead into each other."""
        alike = (
            e for e in self.lessons.values() if (e.part == "class") == (lesson.part == "class")
        )
        return {a.key: b for a, b in pairwise(alike)}.get(lesson.key)

    def last_shape(self, lesson: Lesson) -> Shape:
        """Of those that have been taught by the end of this lesson, going by the exercises."""
        met = [Shape.SINGLE]
        for each in self.lessons.values():
            exercises = [step.exercise for step in each.steps]
            met += [Shape(e.shape) for e in exercises if isinstance(e, Build)]
            met += [Shape(e.upto) for e in exercises if isinstance(e, Name)]
            if each.key == lesson.key:
                break
        return max(met, key=SHAPES.index)

    def next_lesson(self, progress: Progress) -> Lesson | None:
        """The lesson last worked on if it is unfinished, or else the next one that is.

        One who knows the rules, or has had them from the short path, is offered those lessons last.
        """
        lessons, last = list(self.lessons.values()), progress.last_exercise
        if has_finished(progress) or progress.start:
            lessons.sort(key=lambda each: each.part == "rules")
        place = next((n for n, each in enumerate(lessons) if last in each.goals), 0)
        in_turn = [*lessons[place:], *lessons[:place]]
        return next((each for each in in_turn if not set(each.goals) <= progress.exercises), None)


def load_course(folders: Sequence[Path] = (), trials: set[str] | None = None) -> Course:
    """The shipped lessons, and then each folder's. A broken one is reported and left out.

    `trials` says which code is known to end and which is not, and gains what is found out.
    """
    shipped, trials = _shipped_course(), set() if trials is None else trials
    paths = [path for folder in folders for path in sorted(folder.glob("[!._]*"))]
    try_out(list(_readable(paths)), trials)
    return _with_lessons(Course({**shipped.lessons}, [*shipped.problems]), paths, trials)


def _readable(paths: list[Path]) -> Iterator[list[Cell]]:
    for path in paths:
        with suppress(LessonError, FileError):
            yield _read(path)[0]


@Worded
def _shipped_course() -> Course:
    paths = [_edition_of(path) for path in sorted(NOTEBOOKS.glob("[0-9]*.ipynb"))]
    return _with_lessons(Course({}, []), paths, set())


def _with_lessons(course: Course, paths: list[Path], trials: set[str]) -> Course:
    for path in paths:
        try:
            lesson = load_lesson(path, trials)
        except (LessonError, FileError) as error:
            course.problems.append(error)
            continue
        if lesson.key in course.lessons:
            course.problems.append(LessonError("learn.same_name", name=path.name, key=lesson.key))
        else:
            course.lessons[lesson.key] = lesson
    return course


def _is_shipped(path: Path) -> bool:
    return NOTEBOOKS in path.parents[:2]


def _edition_of(english: Path) -> Path:
    own = NOTEBOOKS / in_force() / english.name
    return own if own.exists() else english


def load_lesson(path: Path, trials: set[str]) -> Lesson:
    cells, part, themes = _read(path)
    steps, title = [Step()], ""
    for number, block in blocks_of(path.name, cells, trials):
        if (
            isinstance(block, Prose)
            and not title
            and (top := re.match(r"\s*# +(.+)", block.markdown))
        ):
            title, block = top[1].strip(), Prose(block.markdown[top.end() :], block.attachments)
        last = steps[-1]
        has_shown = bool(last.blocks) and not isinstance(last.blocks[-1], Prose)
        if last.exercise or (isinstance(block, Prose) and has_shown):
            steps.append(Step())
        if isinstance(block, Exercise):
            steps[-1].exercise, steps[-1].cell = block, number
        else:
            steps[-1].blocks.append(block)
    if not steps[0].blocks and not steps[0].exercise:
        raise LessonError("learn.empty", name=path.name)
    key = re.sub(r"^\d+[-_. ]+(?=.)", "", path.stem).lower().replace(",", "")
    is_shipped = _is_shipped(path) and part in PARTS
    return Lesson(key, title or path.stem, part if is_shipped else "class", steps, path, themes)


def unanswerable(lesson: Lesson) -> Iterator[InputError]:
    """A problem for each exercise that has no right answer. This solves the endgames."""
    for step in lesson.steps:
        try:
            if step.exercise:
                step.exercise.solution()
        except Exception as error:
            yield LessonError("learn.broken", name=lesson.path.name, cell=step.cell, cause=error)


def missing_packs(lesson: Lesson, packs: Sequence[Pack]) -> Iterator[InputError]:
    for block in (block for step in lesson.steps for block in step.blocks):
        for name in block.packs if isinstance(block, Practise) else ():
            if not any(pack.is_called(name) for pack in packs):
                yield LessonError("learn.no_pack", lesson=lesson.path.name, name=name)


def _kind_of(cell: dict[str, Any]) -> str:
    """Empty for a cell that the app passes over."""
    return "" if "notebook-only" in cell.get("metadata", {}).get("tags", ()) else cell["cell_type"]


def _read(path: Path) -> tuple[list[Cell], str, tuple[str, ...]]:
    if path.suffix.lower() != ".ipynb" or path.is_dir():
        raise LessonError("learn.stray", name=path.name)
    text = path.read_text(encoding="utf-8") if _is_shipped(path) else read_file(path)
    try:
        notebook = json.loads(text)
        cells = [
            (_kind_of(cell), "".join(cell["source"]), dict(cell.get("attachments", {})))
            for cell in notebook["cells"]
        ]
        about = notebook.get("metadata", {})
        themes = tuple(theme for theme in THEMES if theme in about.get("themes", ()))
        return cells, str(about.get("part", "")), themes
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise LessonError("learn.not_notebook", name=path.name) from None
