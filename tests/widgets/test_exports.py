"""Notebooks as they are read with no kernel."""

import json
import re
from html import unescape

import nbformat
import pytest
from nbconvert import HTMLExporter

from ddz_trainer.course.cells import Prose
from ddz_trainer.storage.shipped import NOTEBOOKS
from ddz_trainer.widgets import figures
from tests.course.test_lessons import LESSONS
from tests.saved_outputs import SAVED, WIDGET, executed


def exported(notebook):
    """Less the widgets' saved state, which nobody can read."""
    html, _ = HTMLExporter().from_notebook_node(notebook)
    return unescape(re.sub(r"(?s)<script.*?</script>", "", html))


@pytest.mark.parametrize("keeps_state", [True, False])
def test_an_exported_lesson_shows_its_cards_and_questions(keeps_state):
    html = exported(executed("01-the-goal", store_widget_state=keeps_state))
    for step in LESSONS[0].steps:
        assert not step.exercise or step.exercise.task in html
    assert re.search(r'aria-label="Peasant 1 49; Peasant 2 5K; Landlord, to lead 7"', html)
    assert html.count('rx="6"') >= 5 + 5 + 6 + 6 + 7


def test_the_tour_as_it_ships_shows_its_cards():
    html = exported(nbformat.read(NOTEBOOKS / "tour.ipynb", as_version=4))
    assert 'aria-label="Peasant 358; Landlord, to lead 357"' in html
    assert "Carry off the card that would let them in" in html and html.count('rx="6"') > 100


@pytest.mark.parametrize("name", SAVED)
def test_saved_outputs_are_there_and_hold_no_dead_widget(name):
    text = (NOTEBOOKS / f"{name}.ipynb").read_text(encoding="utf-8")
    checked = [cell for cell in json.loads(text)["cells"] if "NBVAL_CHECK" in str(cell["source"])]
    assert checked and all(cell["outputs"] for cell in checked) and WIDGET not in text


def test_every_exercise_has_a_picture_with_its_question():
    for exercise in (step.exercise for each in LESSONS for step in each.steps if step.exercise):
        figure = figures.of_block(exercise)
        has_cards = any(getattr(exercise, name, "") for name in ("cards", "hand", "position"))
        assert figure.title == exercise.task and (figure.rows if has_cards else figure.lines)


def test_a_lesson_says_how_to_run_it_and_has_no_link_that_only_the_app_can_follow():
    for lesson in LESSONS:
        text = lesson.path.read_text(encoding="utf-8")
        prose = [block for step in lesson.steps for block in step.blocks if type(block) is Prose]
        assert "Run All Cells" in text and "Run All" not in str(prose) and "](#" not in text
