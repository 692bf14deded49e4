"""What stays on show between one answer and the next, and when a lesson goes on."""

import pytest

from ddz_trainer.lesson import Endgame
from ddz_trainer.widgets import App
from tests.course.answering import wrong_answers
from tests.course.test_lessons import LESSONS, give
from tests.ui.driver import Driver

STEPS = {
    type(step.exercise).__name__: (f"learn={lesson.key},{number}", step.exercise)
    for lesson in LESSONS
    for number, step in enumerate(lesson.steps, start=1)
    if step.exercise and not isinstance(step.exercise, Endgame)
}


def answered_wrongly(kind):
    link, exercise = STEPS[kind]
    page = Driver(App(), link)
    give(page, exercise, wrong_answers(exercise)[0])
    assert page.status.startswith("Not quite") or "costs too much" in page.status
    return page, exercise


def is_logged(page):
    return any("\nexercise;" in text for text in page.stored.values())


@pytest.mark.parametrize("kind", STEPS)
def test_a_shown_answer_leads_on_only_once_it_has_been_given(kind):
    page, exercise = answered_wrongly(kind)
    page.act("show")
    assert "continue" not in page.actions() and not is_logged(page)
    give(page, exercise, exercise.solution())
    assert "continue" in page.actions() and is_logged(page)


@pytest.mark.parametrize("kind", ["Order", "Build", "Beat", "StillOut", "Split", "Payout"])
def test_a_verdict_goes_when_the_answer_is_changed(kind):
    page, _ = answered_wrongly(kind)
    change = {"Payout": ("points", "7"), "Split": ("again", "")}.get(kind, ("select", "="))
    page.act(*change)
    assert page.status.strip() == "" and "show" not in page.actions()


def test_nothing_chosen_is_no_answer():
    page = Driver(App(), "learn=singles-pairs-trios,1")
    page.act("check")
    assert "Select some cards" in page.status and "show" not in page.actions()


def test_an_early_endgame_refuses_cards_in_words_that_have_been_taught():
    [lesson] = (each for each in LESSONS if each.key == "following")
    page = Driver(App(), f"learn={lesson.key},{len(lesson.steps)}")
    page.play("355")
    assert "You cannot play a 3 and two 5s together." in page.status


def test_a_long_reading_comes_first_unless_the_link_is_to_its_step():
    page = Driver(App(), "learn=kickers")
    page.act("try")
    assert "try" not in page.actions()
    page.act("read")
    assert "try" in page.actions() and "try" not in Driver(App(), page.link).actions()
