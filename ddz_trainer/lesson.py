"""What a lesson notebook imports. Each of these shows itself as the last line of a cell."""

from IPython.core.getipython import get_ipython

from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.course.choice_exercises import MakeBid, Name, WhoIsLandlord, WhoWins
from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.other_exercises import Endgame, Payout, Practise, Show, Why
from ddz_trainer.widgets.in_notebook import display_block

__all__ = [
    "Beat",
    "Build",
    "Endgame",
    "MakeBid",
    "Name",
    "Order",
    "Payout",
    "Practise",
    "Show",
    "Split",
    "StillOut",
    "WhoIsLandlord",
    "WhoWins",
    "Why",
]

# Exercises know nothing of widgets, so IPython is told how to show them.
if (_shell := get_ipython()) and _shell.display_formatter:
    for _kind in (Exercise, Practise, Show, Why):
        _shell.display_formatter.ipython_display_formatter.for_type(_kind, display_block)
