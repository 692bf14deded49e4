"""What a lesson notebook imports. Each of these shows itself as the last line of a cell."""

import sys

from ddz_trainer.course.asking import Ask
from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.course.choice_exercises import MakeBid, Name, WhoCanBeat, WhoIsLandlord, WhoWins
from ddz_trainer.course.other_exercises import Endgame, Payout, Practise, Rules, Show, Why

__all__ = [
    "Ask",
    "Beat",
    "Build",
    "Endgame",
    "MakeBid",
    "Name",
    "Order",
    "Payout",
    "Practise",
    "Rules",
    "Show",
    "Split",
    "StillOut",
    "WhoCanBeat",
    "WhoIsLandlord",
    "WhoWins",
    "Why",
]

# The app runs lessons too, under hosts that have no Jupyter.
if sys.modules.get("IPython"):
    from ddz_trainer.widgets.in_notebook import show_lesson_blocks

    show_lesson_blocks()
