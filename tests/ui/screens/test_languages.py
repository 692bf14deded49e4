import random

import pytest

from ddz_trainer.widgets import App, Table
from tests.course.test_lessons import LESSONS, write_lesson
from tests.dealing import random_position
from tests.text.english import english_on
from tests.ui.driver import Driver
from tests.ui.screens.test_any_gesture import LINKS
from tests.ui.screens.test_class import joined, teacher  # noqa: F401

VALUES = ["", "3", "55", "34", "+5s", "!", "2", "357/358", "啊"]


def check_in_chinese_and_back(page, typed=()):
    """What was said in English is said again in Chinese, and nothing has moved."""
    before, stored = page.page.tree, page.stored
    page.tap("language zh")
    assert english_on(page.page.tree, typed) == [], page.text
    page.tap("language en")
    if "progress" not in [node[0] for node in page.nodes(before)] or "continue" in page.actions():
        assert page.page.tree == before
    assert page.stored == stored | {"language": "en"}


def wander(page, rng, steps, typed=(), avoided=()):
    for _ in range(steps):
        ids = [id for id in page.actions() if not id.startswith(("language", *avoided))]
        usual = [id for id in ids if id in ("hint", "play", "pass", "watch", "check")]
        names = [*map(page.full_id, [*usual * 2, *ids]), *page.timers().values()]
        page.send(type="action", name=rng.choice(names), value=rng.choice(VALUES))
        check_in_chinese_and_back(page, typed)


@pytest.mark.parametrize("seed", range(3))
def test_any_screen_changes_language_in_place(seed):
    rng, page = random.Random(seed), Driver(App())
    made = [f"{screen}={random_position(rng)}" for screen in ("puzzle", "analyse", "help") * 2]
    known = [link for link in LINKS if "x" not in link and "OR" not in link]
    for link in [*known[seed::3], *made, "record", "puzzles=hidden"]:
        page.go(link)
        check_in_chinese_and_back(page)
        wander(page, rng, 12)


def test_every_step_of_the_course_changes_language_in_place():
    rng, page = random.Random(1), Driver(App())
    for lesson in LESSONS:
        for number in range(1, len(lesson.steps) + 2):
            page.go(f"learn={lesson.key},{number}")
            wander(page, rng, 1, avoided=("skip", "continue", "back"))


def test_a_game_and_its_review_change_language_in_place():
    page = Driver(App(), "play=33&level=1")
    page.settle()
    page.act("bid 3")
    page.act("hint")
    for _ in range(60):
        check_in_chinese_and_back(page)
        if "pass" in page.actions():
            page.play("pass")
        elif "play" in page.actions():
            page.play(page.hand[0][0])
        if "review" in page.actions():
            break
    check_in_chinese_and_back(page)
    page.tap("review")
    wander(page, random.Random(1), 15)


def test_the_class_changes_language_in_place(teacher):  # noqa: F811
    rng, pupil = random.Random(1), joined("小明", "puzzle=357/358")
    pupil.play("3")
    pupil.go("class")
    [code] = [node[2][0] for node in pupil.nodes() if "personal-code" in node[1].get("class", "")]
    typed = "<b>Bold</b>", "week1", code
    check_in_chinese_and_back(pupil, typed)
    teacher.go("teach=grid")
    pages = [link for link in teacher.links().values() if link.startswith("teach")]
    assert len(pages) > 5
    for link in pages:
        teacher.go(link)
        check_in_chinese_and_back(teacher, typed)
        wander(teacher, rng, 6, typed, avoided=("forget", "delete", "remove", "code"))


def test_the_app_follows_the_browser_until_the_visitor_chooses():
    first, second = Driver(App(), languages=["fr", "zh-TW", "en"]), Driver(App(), languages=["fr"])
    assert "没打过" in first.text and "I am new to the game" in second.text
    first.tap("language en")
    assert Driver(App(), stored=first.stored, languages=["zh"]).page.reply["language"] == "en"
    second.send(type="stored", stored={"language": "zh"})
    assert "没打过" in second.text
    second.send(type="stored", stored={"language": "../x"})
    assert "I am new to the game" in second.text


def test_a_widget_keeps_the_notebooks_language(monkeypatch):
    assert "Hint" in Driver(Table("357/358"), stored={"language": "zh"}, languages=["zh"]).text
    monkeypatch.setenv("DDZ_LANG", "zh")
    assert "提示" in Driver(Table("357/358"), languages=["en"]).text


def test_a_teachers_lesson_is_shown_as_written(tmp_path, monkeypatch):
    write_lesson(tmp_path / "own.ipynb", "# My own\n\nAs I wrote it.")
    monkeypatch.setenv("DDZ_LESSONS", str(tmp_path))
    page = Driver(App(), "learn=own", languages=["zh"])
    assert english_on(page.page.tree) == ["My own", "As I wrote it."]
