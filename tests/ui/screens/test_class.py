import pytest

from ddz_trainer.training.packs import read_pack
from ddz_trainer.widgets import App
from tests.course.test_lessons import write_lesson
from tests.ui.driver import Driver

PACK = "position,title\n357/358,<b>Bold</b>\n379/57J,"


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    (tmp_path / "week1.csv").write_text(PACK)
    for name, value in ("DATA", tmp_path), ("TEACHER", "key"), ("PUZZLES", tmp_path / "week1.csv"):
        monkeypatch.setenv(f"DDZ_{name}", str(value))
    return Driver(App(), "teach=key")


def joined(nickname, link=""):
    pupil = Driver(App(), link)
    pupil.act("nickname", nickname)
    pupil.act("join")
    pupil.act("go on")
    return pupil


def downloaded(page):
    return [each["text"] for each in page.commands if each["do"] == "download"][-1]


def test_only_the_teachers_link_opens_the_teachers_screens(teacher):
    pupil = joined("Ace")
    assert teacher.link == "teach" and "Your class" in teacher.text
    for argument in "", "kEy", "work", "class", "projector", "pupil,0", "task,357/358;0":
        pupil.go(f"teach={argument}")
        assert "This page is the teacher's" in pupil.text and pupil.actions() == [
            "language zh",
            "theme",
        ]
    pupil.go("analyse=357/358")
    assert "set" not in pupil.actions()
    teacher.go("teach=class")
    teacher.act("forget")
    teacher.go("teach")
    assert "This page is the teacher's" in teacher.text


def test_without_a_class_no_progress_leaves_the_browser(tmp_path, monkeypatch):
    monkeypatch.setenv("DDZ_DATA", str(tmp_path))
    page = Driver(App(), "puzzle=357/358")
    page.play("3")
    page.go("teach=")
    assert "when you add their file" in page.text and not any(tmp_path.iterdir())


def test_work_is_set_from_every_source_saved_as_a_pack_and_printed(teacher):
    pupil = joined("Ace")
    teacher.go("teach=work")
    for id, value in ("lesson kickers", "true"), ("packs", ""), ("pack 0", "true"), ("library", ""):
        teacher.act(id, value)
    teacher.act(next(id for id in teacher.actions() if id.startswith("puzzle ")), "true")
    for position, outcome in ("34/22", "cannot be won"), ("377/2", "Set as work ✓"):
        teacher.go(f"analyse={position}")
        teacher.act("set")
        assert outcome in teacher.text
    pupil.fire("look")
    assert pupil.text.index("You have done 0 of 5") < pupil.text.index("Puzzle of the day")
    teacher.go("teach=work")
    teacher.act("export")
    assert [each.title for each in read_pack(downloaded(teacher)[1:], "")] == [
        "<b>Bold</b>",
        "",
        "",
        "",
    ]
    for id in "sheet", "save":
        teacher.act(id)
    assert "&lt;b&gt;Bold" in downloaded(teacher) and "<b>Bold" not in downloaded(teacher)


def test_a_wrong_answer_in_a_lesson_reaches_the_teacher_and_a_second_window(teacher):
    projector = Driver(App(), "teach=projector", teacher.stored)
    joined("Ace", "learn=kickers,3").act("answer trio")
    teacher.fire("look")
    assert "1 pupil chose “Trio”." in teacher.text
    teacher.act(next(id for id in teacher.actions() if id.startswith("project ")))
    projector.fire("look")
    assert "On the projector" in teacher.text
    assert "One of us chose “Trio”" in projector.text and "Ace" not in projector.text


def test_a_handed_in_file_never_goes_to_the_teachers_own_progress(teacher):
    pupil = joined("Ace", "puzzle=357/358")
    pupil.play("3")
    pupil.go("puzzles=progress")
    pupil.act("export")
    teacher.go("puzzles=progress")
    teacher.upload("a.txt", downloaded(pupil).encode())
    assert "This file is Ace's" in teacher.text
    teacher.go("teach=class")
    for id in "delete", "sure":
        teacher.act(id)
    teacher.go("teach=class")
    teacher.upload("a.txt", downloaded(pupil).encode())
    teacher.act("add")
    assert "3 new records were added for Ace" in teacher.text
    teacher.upload("a.txt", downloaded(pupil).encode())
    assert "0 new records" in teacher.text
    assert not any(key.startswith("progress.") for key in teacher.stored)


def test_a_damaged_class_file_is_reported_and_the_pupil_goes_on(teacher, tmp_path):
    pupil = joined("Ace", "puzzle=357/358")
    (tmp_path / "class.sqlite3").write_bytes(b"x" * 9000)
    pupil.play("3")
    teacher.fire("look")
    assert "your teacher does not have it" in pupil.text and "damaged" in teacher.text


def test_a_teachers_lesson_comes_first_and_leads_to_a_pack(teacher, tmp_path, monkeypatch):
    (folder := tmp_path / "lessons").mkdir()
    (folder / "notes.docx").touch()
    cells = "# Mine", "from ddz_trainer.lesson import *", "Practise('Week1', 'week2')"
    write_lesson(folder / "mine.ipynb", *cells)
    monkeypatch.setenv("DDZ_LESSONS", str(folder))
    pupil = joined("Ace", "learn")
    assert pupil.text.index("From your teacher") < pupil.text.index("The rules")
    assert "notes.docx is left out" in pupil.text and "28. Mine" not in pupil.text
    pupil.go("learn=mine")
    assert "The pack “week2” is not here" in pupil.text
    pupil.go(pupil.links()["Week1 2 puzzles"])
    assert "<b>Bold</b>" in pupil.text
