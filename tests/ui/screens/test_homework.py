"""Work that is set by a link, from the link to the marks, with a class or with no server."""

import csv
from pathlib import Path

import pytest

from ddz_trainer.classroom.work import Work, link_text
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.widgets import App
from tests.course.test_lessons import write_lesson
from tests.released.samples import opened, static_site
from tests.ui.screens.test_class import downloaded

FIRST, SECOND = Puzzle("377/2"), Puzzle("3KKAA/2")
WEEK_1 = f"assign={link_text(Work(('kickers',), (FIRST, SECOND)))}"
WEEK_2 = f"assign={link_text(Work((), (SECOND, FIRST)))}"


@pytest.fixture(params=["class", "site"])
def teacher(request, tmp_path, monkeypatch):
    if request.param == "site":
        return opened(static_site, "teach")
    monkeypatch.setenv("DDZ_DATA", str(tmp_path))
    monkeypatch.setenv("DDZ_TEACHER", "key")
    return opened(App, "teach=key")


def tap(page, start):
    page.act(next(id for id in page.actions() if id.startswith(start)))


def work_on(page, puzzle, *wrong):
    page.go(f"work={puzzle.position}")
    for play in wrong:
        page.play(play)
        page.act("undo")
    for play in {FIRST: ["77"], SECOND: ["KK", "AA"]}[puzzle]:
        page.play(play)


def hand_in(page, nickname, *answers):
    page.go("")
    page.act("nickname", nickname)
    for id in "sign", *answers, "export":
        page.act(id)
    return downloaded(page).encode()


def add(teacher, file, *answers):
    teacher.go("teach=class")
    teacher.upload("work.txt", file)
    assert ("add" in teacher.actions()) == bool(answers)
    for id in answers:
        teacher.act(id)


def marks(teacher):
    teacher.go("teach")
    teacher.act("export")
    return {row["Pupil"]: row for row in csv.DictReader(downloaded(teacher)[1:].splitlines())}


def test_marks_go_under_the_numbers_that_were_set_and_a_skipped_lesson_shows(teacher):
    pupil = opened(static_site, WEEK_1)
    work_on(pupil, FIRST, "3")
    work_on(pupil, SECOND)
    work_on(pupil, SECOND, "3")
    add(teacher, hand_in(pupil, "Ann"), "add")
    *lesson, first, second = list(marks(teacher)["Ann"].items())[3:]
    assert (first, second) == (("Puzzle 1", "solved after 1 wrong try"), ("Puzzle 2", "solved"))
    assert {mark for _, mark in lesson} == {"not started"}
    teacher.go(teacher.links()["Ann"])
    assert teacher.text.count("Solved after 1 wrong try ✓") == teacher.text.count("Solved ✓") == 1
    assert {"Puzzle 1 Solved after 1 wrong try", "Puzzle 2 Solved"} <= pupil.links().keys()


def test_every_link_stays_and_each_is_marked_under_its_own_numbers(teacher):
    pupil = opened(static_site, WEEK_1)
    work_on(pupil, FIRST, "3")
    add(teacher, hand_in(pupil, "Ann"), "add")
    for link in WEEK_2, WEEK_2:
        pupil.go(link)
    pupil = opened(static_site, "", pupil.stored)
    assert pupil.text.index("done 1 of 2") < pupil.text.index("done 1 of 3")
    tiles = [node[1]["href"][1:] for node in pupil.nodes() if "377/2" in node[1].get("href", "")]
    for target, title in zip(tiles, ["Puzzle 2", "Puzzle 1"], strict=True):
        pupil.go(target)
        assert title in pupil.text
    add(teacher, hand_in(pupil, "Ann"))
    assert marks(teacher)["Ann"]["Puzzle 2"] == "solved after 1 wrong try"
    teacher.act("set", Work(("kickers",), (FIRST, SECOND)).id)
    assert marks(teacher)["Ann"]["Puzzle 1"] == "solved after 1 wrong try"
    pupil.act(f"away {Work((), (SECOND, FIRST)).id}")
    pupil.act("sure")
    assert "of 2" not in pupil.text and "done 1 of 3" in pupil.text
    pupil.go(WEEK_2)
    assert "done 1 of 2" in pupil.text


@pytest.mark.parametrize("says_so_first", [True, False])
def test_two_pupils_on_one_phone_get_a_row_each(teacher, says_so_first):
    phone = opened(static_site, WEEK_2)
    work_on(phone, FIRST)
    work_on(phone, SECOND)
    add(teacher, hand_in(phone, "Ann"), "add")
    if says_so_first:
        phone.go(phone.links()["You are Ann. Not you?"])
        phone.act("new")
        assert "done 0 of 2" in phone.text
    work_on(phone, FIRST, "3")
    add(teacher, hand_in(phone, "Ben", *["other"] * (not says_so_first)), "add")
    assert "done 1 of 2" in phone.text
    phone.go("device")
    tap(phone, "be ")
    assert "You have done all 2" in phone.text and "wrong try ✓" not in phone.text
    add(teacher, hand_in(phone, "Ann"))
    assert {name: (row["Puzzle 1"], row["Puzzle 2"]) for name, row in marks(teacher).items()} == {
        "Ann": ("solved", "solved"),
        "Ben": ("not started", "solved after 1 wrong try"),
    }


def test_a_namesake_is_asked_about_and_a_wrong_answer_is_undone(teacher):
    one, other = opened(static_site, WEEK_2), opened(static_site, WEEK_2)
    work_on(other, FIRST)
    add(teacher, hand_in(one, "Tom"), "add")
    add(teacher, file := hand_in(other, "tom"), "add")
    tap(teacher, "undo")
    assert marks(teacher)["Tom"]["Done"] == "0"
    teacher.go("teach=class")
    teacher.upload("work.txt", file)
    teacher.act("owner", "")
    teacher.act("add")
    assert {name: row["Done"] for name, row in marks(teacher).items()} == {
        "Tom": "0",
        "tom (2)": "1",
    }


def test_a_lesson_that_the_teacher_lacks_here_still_has_its_columns(tmp_path, monkeypatch):
    cells = "# Mine", "from ddz_trainer.lesson import *", "Endgame('377/2')", "Endgame('3KKAA/2')"
    write_lesson(tmp_path / "mine.ipynb", *cells)
    monkeypatch.setenv("DDZ_LESSONS", str(tmp_path))
    pupil = opened(App, f"assign={link_text(Work(('gone', 'mine')))}")
    assert "“gone” is set, but it is not here" in pupil.text and "0 of 2" in pupil.text
    pupil.go("learn=mine")
    for _ in range(3):
        pupil.act("hint")
    pupil.play("77")
    add(teacher := opened(static_site, ""), hand_in(pupil, "Ann"), "add")
    assert "1 with help" in pupil.text
    teacher = opened(static_site, "", teacher.stored)
    assert list(marks(teacher)["Ann"].values())[3:] == [
        "not started",
        "solved with help",
        "not started",
    ]


def test_a_file_that_does_not_say_what_was_set_gets_no_numbers(teacher):
    add(teacher, (Path(__file__).parents[2] / "released/c634431/handed-in.txt").read_bytes(), "add")
    assert marks(teacher)["Ace"]["357/358"].endswith("1 wrong try")
    [head] = (n for n in teacher.nodes() if n[1].get("aria-label") == "357/358")
    assert teacher.text_of(head) == "A" and head[1]["href"] == "#teach=task,357/358;0"


def test_another_tab_lets_go_of_the_last_holders_puzzle():
    phone = opened(static_site, "puzzle=357/358")
    phone.play("5")
    tab = opened(static_site, "puzzle=357/358", phone.stored)
    phone.go("device")
    phone.act("new")
    tab.send(type="stored", stored=phone.stored)
    assert tab.link == "" and not tab.hand
