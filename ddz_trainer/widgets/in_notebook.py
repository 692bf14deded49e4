"""One exercise or picture of a lesson, as a cell's output."""

from IPython.display import display

from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.other_exercises import Practise
from ddz_trainer.solver import Solver
from ddz_trainer.ui.kit.browser import Browser
from ddz_trainer.ui.screens.learn.blocks import block_screen
from ddz_trainer.ui.screens.learn.exercises import exercise_screen
from ddz_trainer.widgets.page import Page
from ddz_trainer.widgets.public import Trainer


def display_block(block: object) -> None:
    if isinstance(block, Practise):
        page: Page = Trainer(block.themes[0] if block.themes else "")
    elif isinstance(block, Exercise):
        block.solution()  # Tells the lesson's author of an endgame that cannot be won.
        page = Page(exercise_screen(block, Solver(), lambda: None), Browser())
    else:
        page = Page(block_screen(block, Solver()), Browser())
    display(page)
