import json
import random
import re
from functools import cache

import pytest

from ddz_trainer import Cards, Play, Position, solve
from ddz_trainer.course.answers import marked
from ddz_trainer.course.cells import Prose
from ddz_trainer.course.drills import DRILLS, deal_drill
from ddz_trainer.course.lessons import load_course, unanswerable
from ddz_trainer.course.misfits import no_play
from ddz_trainer.lesson import (
    Ask,
    Beat,
    Build,
    Endgame,
    MakeBid,
    Name,
    Order,
    Payout,
    Split,
    WhoIsLandlord,
    WhoWins,
)
from ddz_trainer.rules import LETTERS
from ddz_trainer.text.languages import LANGUAGES, speaking
from ddz_trainer.widgets import App
from tests.course.answering import every_answer, selections, wrong_answers
from tests.ui.driver import Driver

COURSE = load_course()
LESSONS = list(COURSE.lessons.values())


def exercises_of(lesson):
    return [step.exercise for step in lesson.steps if step.exercise]


def test_the_course_is_whole():
    assert COURSE.problems == [] and len(LESSONS) >= 18
    assert len({goal for lesson in LESSONS for goal in lesson.goals}) >= 110
    assert [*dict.fromkeys(lesson.part for lesson in LESSONS)] == [
        "rules",
        "sense",
        "endgames",
        "hidden",
    ]
    for lesson in LESSONS:
        cells = json.loads(lesson.path.read_text(encoding="utf-8"))["cells"]
        sources = {
            kind: ["".join(c["source"]) for c in cells if c["cell_type"] == kind]
            for kind in ("markdown", "code")
        }
        assert len(" ".join(sources["markdown"]).split()) >= 100, lesson.key
        assert len([code for code in sources["code"] if "import" not in code]) >= 5, lesson.key
        assert list(unanswerable(lesson)) == []


def check_marking(exercise):
    right = exercise.mark(
        str(exercise.solution()) if isinstance(exercise, Payout) else exercise.solution()
    )
    assert right.is_right and right.reason.endswith("."), exercise
    marks = [exercise.mark(answer) for answer in wrong_answers(exercise)]
    assert marks, exercise
    for mark in marks:
        assert not mark.is_right and mark.reason[-1] in ".?" and mark.reason != right.reason, (
            exercise
        )
    return [mark.reason for mark in (right, *marks)]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_every_exercise_is_answered_rightly_and_wrongly(lesson):
    page = Driver(App())
    for number, step in enumerate(lesson.steps, start=1):
        page.go(f"learn={lesson.key},{number}")
        if isinstance(step.exercise, Endgame):
            play_wrongly_then_rightly(page, Position.parse(step.exercise.position), lesson.part)
        elif step.exercise:
            check_marking(step.exercise)
            answer_wrongly_then_rightly(page, step.exercise)
    page.go(f"learn={lesson.key},99")
    assert "Lesson complete" in page.status


def answer_wrongly_then_rightly(page, exercise):
    for answer in wrong_answers(exercise)[0], exercise.solution():
        assert "Right." not in page.status
        give(page, exercise, answer)
    assert page.status.startswith("Right.")


def give(page, exercise, answer):
    if "again" in page.actions():
        page.act("again")
    page.settle()
    if isinstance(exercise, Ask) and "undo" in page.actions():
        page.act("undo")
    match exercise:
        case Ask() if "select" in page.actions():
            page.play(answer)
        case Order():
            page.play("".join(LETTERS[rank] for rank in answer))
        case Split():
            for cards in answer:
                page.play(cards)
        case Payout():
            page.act("points", str(answer))
            page.act("check")
        case _ if isinstance(answer, Cards):
            page.play(answer or ("pass" if "pass" in page.actions() else ""))
        case _:
            page.act(f"answer {answer}")


def play_wrongly_then_rightly(page, position, part):
    losing = solve(position).losing
    assert losing or part == "rules", position
    if losing:
        page.play(losing[0])
        assert "loses" in page.status
        page.act("undo")
    while "Solved" not in page.status:
        for _ in range(3):
            page.act("hint")
        page.act("pass" if "Pass." in page.text else "play")
        assert "wins" in page.status


# Each term, and the lesson that teaches it.
TERMS = {
    "joker": "card-order",
    "trio|pair": "singles-pairs-trios",
    "trick|shed": "following",
    "kicker": "kickers",
    "straight": "straights",
    "chain": "pair-straights",
    "airplane|wing": "airplanes",
    "bomb": "four-with-two",
    "rocket": "bombs",
    "kitty|bid|base": "bidding",
    "rob": "robbing",
    "stake|spring": "scoring",
}


@pytest.mark.parametrize(("term", "taught_in"), TERMS.items())
def test_no_term_comes_before_its_lesson(term, taught_in):
    for lesson in LESSONS[: list(COURSE.lessons).index(taught_in)]:
        said = [
            block.markdown
            for step in lesson.steps
            for block in step.blocks
            if isinstance(block, Prose)
        ]
        for exercise in exercises_of(lesson):
            said += [exercise.task, exercise.tip, *every_marking(exercise, lesson, "en")]
        assert not re.search(rf"\b({term})s?\b", " ".join(said), re.IGNORECASE), lesson.key


def every_marking(exercise, lesson, code):
    with speaking(code):
        return markings(exercise, COURSE.last_shape(lesson), code)


@cache
def markings(exercise, last_taught, _code):
    if not isinstance(exercise, Endgame):
        return {exercise.mark(answer).reason for answer in every_answer(exercise)}
    hand = Position.parse(exercise.position).hand
    faults = (no_play(cards, last_taught) for cards in selections(hand) if cards)
    return {str(fault) for fault in faults if fault}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_marking_is_one_short_idea(code):
    """A Chinese word has about 1.6 characters."""
    for lesson in LESSONS:
        for exercise in exercises_of(lesson):
            for reason in every_marking(exercise, lesson, code):
                words = len(reason) / 1.6 if code == "zh" else len(reason.split())
                assert words <= 45 and len(re.findall(r"[.?!](?: |$)|[。？！]", reason)) <= 3, (
                    reason
                )


def test_a_shape_is_named_from_six_answers_at_most_and_an_older_answer_is_still_read():
    exercise = Name("888846")
    assert {"four+singles", "bomb", "none"} < exercise.options.keys() and len(exercise.options) == 6
    assert "straight" not in exercise.options and marked(exercise, "straight").name == "Straight"


@pytest.mark.parametrize(
    ("exercise", "answer", "is_right", "reason"),
    [
        (Build("pair", "33JJ"), Cards.parse("JJ"), True, "the pair of jacks"),
        (Build("straight", "TJQKA2"), Cards.parse("JQKA2"), False, "cannot include a 2"),
        (Beat("9", "TQ"), Cards.parse("Q"), True, "The queen beats the 9"),
        (Beat("9", "TQ"), Cards(), False, "this hand can beat the 9"),
        (Split("3444KK"), [Cards.parse("3444"), Cards.parse("KK")], True, "two plays"),
        (
            Split("3444KK"),
            [Cards.parse(p) for p in ("3", "444", "KK")],
            False,
            "was the trio of 4s",
        ),
        (Name("JJQQ"), "pair-straight", False, "at least three pairs"),
        (WhoWins("69/K/347 turn=P1"), "P1", False, "not alone"),
        (WhoWins("69/K/347 turn=P1"), "both", True, "both win"),
        (WhoIsLandlord("call rob rob pass", rob=True), "2", True, "worth 4"),
        (WhoIsLandlord("pass 3"), "2", False, "never got to speak"),
        (MakeBid("1", aim="cheap"), "1", False, "must be higher"),
        (MakeBid("1", aim="cheap"), "3", False, "a lower one"),
        (MakeBid("pass pass", aim="sure"), "1", True, "ends the bidding"),
        (Payout("landlord", "peasants", base=3), "−６", True, "makes 6"),
        (Payout("peasant", "peasants", base=2, bombs=1), "-4", False, "This side won"),
        (Payout("peasant", "landlord", base=2), "+2", False, "This side lost"),
        (Order("25A3"), [LETTERS.index("2")], False, "not a low card"),
        (Order("25A3"), [LETTERS.index("3")], False, "So far so good"),
        (MakeBid("pass 2", aim="out"), "3", False, "makes you the landlord"),
        (MakeBid("pass pass", aim="out"), "1", False, "makes you the landlord"),
        (MakeBid("", aim="out"), "1", False, "if nobody goes further"),
        (
            MakeBid(hand="55556789TJKKAA22B"),
            "3",
            True,
            "bomb kept whole, it needs six plays, not four",
        ),
        (Build("trio", "44999KK2"), Cards.parse("99K"), False, "The king is not a 9."),
        (Build("pair", "3999K"), Cards.parse("999K"), False, "The king is not a 9."),
        (Beat("55", "99K"), Cards.parse("9K"), False, "The king is not a 9."),
        (Name("899", upto="trio"), "none", True, "cannot play an 8 and two 9s together"),
        (Name("899"), "none", True, "Only a trio, an airplane or a four may carry"),
        (Name("3388"), "pair-straight", False, "three or more in a row"),
        (Name("368"), "straight", False, "five or more in a row"),
        (Payout("landlord", "peasants", base=3), "3", False, "each of the two peasants"),
        (Payout("peasant", "landlord", base=3, bombs=2), "9", False, "Do not add"),
        (Payout("peasant", "landlord", base=3, bombs=2), "6", False, "a doubling is missing"),
    ],
)
def test_each_answer_gets_its_own_reason(exercise, answer, is_right, reason):
    mark = exercise.mark(answer)
    assert mark.is_right is is_right and reason in mark.reason


@pytest.mark.parametrize("name", DRILLS)
def test_drills_deal_without_end(name):
    rng = random.Random(9)
    dealt = [deal_drill(name, rng) for _ in range(150)]
    assert len({exercise.key for exercise in dealt}) > 70
    for exercise in dealt:
        check_marking(exercise)


def write_lesson(path, *sources):
    cells = [
        {"cell_type": "markdown" if s.startswith("#") else "code", "source": s} for s in sources
    ]
    path.write_text(json.dumps({"cells": cells}), encoding="utf-8-sig")


def test_a_teachers_broken_lessons_are_reported_by_file_and_cell_and_the_rest_run(
    tmp_path, monkeypatch
):
    imports = "from ddz_trainer.lesson import *\nfrom ddz_trainer import Play"
    prose = "# 第一课\n<script>x</script> [a](javascript:x) ![b](http://example.org/b.png)"
    write_lesson(tmp_path / "1-第一课.ipynb", prose, imports, "Play.parse('55')", "Name('55')")
    write_lesson(tmp_path / "2-typo.ipynb", "# Typo", imports, "Build('pair', '345')")
    write_lesson(tmp_path / "3-exit.ipynb", "raise SystemExit")
    write_lesson(tmp_path / "4-lost.ipynb", imports, "Endgame('34/22')")
    (tmp_path / "5-text.ipynb").write_text("not JSON")
    course = load_course([tmp_path])
    assert [*map(str, [*course.problems, *unanswerable(course.lessons["lost"])])] == [
        "2-typo.ipynb, cell 3: This hand cannot make a pair like that.",
        "3-exit.ipynb, cell 1: SystemExit: ",
        "5-text.ipynb is not a Jupyter notebook, or is damaged.",
        "4-lost.ipynb, cell 2: 34/22 cannot be won.",
    ]
    monkeypatch.setenv("DDZ_LESSONS", str(tmp_path))
    page = Driver(App(), "learn")
    assert "2-typo.ipynb, cell 3" in page.text
    page.go("learn=第一课")
    assert "<script>x</script>" in page.text and Play.parse("55").caption in page.text
    assert not any(tag == "img" or "javascript" in a.get("href", "") for tag, a, _ in page.nodes())
    page.act("answer pair")
    assert "第一课 Complete" in Driver(App(), "learn", page.stored).text


LOOPS = {
    "plain": "while True: pass",
    "caught": "while 1:\n try:\n  while 1: pass\n except BaseException: 2",
    "in-c": "import itertools; sum(itertools.count())",
    "pattern": "import re; re.match('(a+)+b', 'a' * 99)",
}


def test_a_cell_that_never_ends_is_reported_and_not_waited_for_again(tmp_path, monkeypatch):
    for name, code in (LOOPS | {"crash": "import os; os._exit(1)", "sound": "1 + 1"}).items():
        write_lesson(tmp_path / f"{name}.ipynb", "# Title", code)
    trials = set()
    for seconds in 0.3, 3600:
        monkeypatch.setattr("ddz_trainer.course.cells.CELL_SECONDS", seconds)
        course = load_course([tmp_path], trials)
        said = "\n".join(map(str, course.problems))
        assert all(f"{name}.ipynb, cell 2: it was still running" in said for name in LOOPS)
        assert "crash.ipynb, cell 2: it brought Python down" in said and "sound" in course.lessons
        monkeypatch.setattr("subprocess.run", lambda *_, **__: pytest.fail("tried again"))


def test_with_no_second_process_a_loop_in_python_is_still_stopped(tmp_path, monkeypatch):
    write_lesson(tmp_path / "loop.ipynb", "# Loop", "while 1:\n try: 1\n except Exception: 2")
    monkeypatch.setattr("sys.executable", str(tmp_path / "none"))
    monkeypatch.setattr("ddz_trainer.course.cells.CELL_SECONDS", 0.05)
    [problem] = load_course([tmp_path]).problems
    assert "loop.ipynb, cell 2: it was still running" in str(problem)
