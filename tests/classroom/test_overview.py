import csv
import time
from functools import cache

import pytest

from ddz_trainer import Position, Solver
from ddz_trainer.classroom.overview import Overview
from ddz_trainer.classroom.work import MOST_SET, Work, work_in
from ddz_trainer.course.answers import answer_text, marked
from ddz_trainer.course.lessons import load_course
from ddz_trainer.lesson import Endgame
from ddz_trainer.text import InputError
from ddz_trainer.training import log
from ddz_trainer.training.library import library
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.run import PuzzleRun
from ddz_trainer.training.under_way import PuzzlesUnderWay
from tests.course.answering import wrong_answers

PUZZLE = Puzzle(Position.parse("357/358"), 900, ("lead-middle",), title="=Three singles")
course = cache(load_course)


def go_wrong(device, *plays):
    membership, journal = device
    run = PuzzleRun(PuzzlesUnderWay(journal, Solver(), "work"), PUZZLE, "work")
    run.attempt.prepare()
    for play in plays:
        run.attempt.retry()
        run.attempt.play(play)
    membership.sync()
    return run


def looked(room):
    room.now = time.time()
    Work(puzzles=(PUZZLE,)).keep_in(room.roster().store)
    (overview := Overview(room.roster(), course)).look()
    return overview


def test_who_is_stuck_the_commonest_mistake_and_the_weak_theme(room):
    for nickname, plays in ("A", "33"), ("B", "3"), ("C", "7"), ("D", ""):
        go_wrong(room.device(nickname), *plays)
    overview = looked(room)
    assert [row[0].state for row in overview.grid().values()] == [
        "stuck",
        "trying",
        "trying",
        "new",
    ]
    assert [(str(m.what.play), m.pupils) for m in overview.mistakes(overview.columns)] == [
        ("3", 2),
        ("7", 1),
    ]
    assert list(overview.weak_themes()) == ["lead-middle"] and not overview.look()
    room.now += 200
    assert [row[0].state for row in overview.grid().values()] == [*["stuck"] * 3, "new"]


def test_a_reload_does_not_make_a_mistake_again(room):
    device = room.device("A")
    go_wrong(device, "3")
    assert go_wrong(device).attempt.mistake
    assert [row[0].slips for row in looked(room).grid().values()] == [1]


def test_names_and_titles_stay_text_in_the_csv(room):
    go_wrong(room.device('=1+1,"x"'), "3")
    header, row = csv.reader(looked(room).as_csv().splitlines())
    assert (header[-1], row[0], row[-1]) == ("'=Three singles", '\'=1+1,"x"', "trying, 1 wrong try")


def test_a_file_with_impossible_answers_shows_no_mistake(room):
    membership, journal = room.device("A")
    for key in log.key_of(PUZZLE.position), "99999/3;0", *course().lessons["card-order"].goals:
        for answer in "KK", "-", "x,y", "33333":
            journal.record_slip(key, answer)
    membership.sync()
    overview = looked(room)
    assert overview.mistakes(overview.columns) == [] and overview.tasks.find("99999/3;0") is None


def test_every_wrong_answer_of_the_course_is_logged_and_marked_again_alike():
    steps = (step for lesson in course().lessons.values() for step in lesson.steps)
    for exercise in (
        s.exercise for s in steps if s.exercise and not isinstance(s.exercise, Endgame)
    ):
        for answer in wrong_answers(exercise):
            slip = log.SlipEvent(1, "abcdef", "a/1", answer_text(exercise, answer))
            assert log.read(log.written([slip])) == ([slip], 0)
            assert marked(exercise, slip.answer).mark == exercise.mark(answer)


def test_too_much_work_is_refused_and_what_was_set_stays(room):
    store, work = room.roster().store, Work(("kickers",)).with_puzzles([PUZZLE, PUZZLE], True)
    work.keep_in(store)
    with pytest.raises(InputError, match="Up to 100"):
        work.with_puzzles(library()[:MOST_SET], True).keep_in(store)
    assert work_in(store) == Work(("kickers",), (PUZZLE,))
