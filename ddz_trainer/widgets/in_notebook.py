"""One exercise or picture of a lesson, as a cell's output."""

from IPython.core.getipython import get_ipython
from IPython.display import display

from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.other_exercises import Practise, Show, Why
from ddz_trainer.solver import Solver
from ddz_trainer.ui.screens.learn.blocks import block_screen
from ddz_trainer.ui.screens.learn.exercises import exercise_screen
from ddz_trainer.ui.screens.learn.marked import Setting
from ddz_trainer.widgets.page import PageWidget
from ddz_trainer.widgets.public import Trainer


def display_block(block: object) -> None:
    if isinstance(block, Practise):
        page: PageWidget = Trainer(block.themes[0] if block.themes else "")
    elif isinstance(block, Exercise):
        block.solution()  # Tells the lesson's author of an endgame that cannot be won.
        page = PageWidget(exercise_screen(block, Solver(), Setting()))
    else:
        page = PageWidget(block_screen(block, Solver()))
    display(page)


def show_lesson_blocks() -> None:
    """Exercises know nothing of widgets, so IPython is told how to show them."""
    if (shell := get_ipython()) and shell.display_formatter:
        for kind in (Exercise, Practise, Show, Why):
            shell.display_formatter.ipython_display_formatter.for_type(kind, display_block)
