"""The rules that are explained at the table."""

from ddz_trainer.drawing.figure import Chip
from ddz_trainer.game.guide import Note, Rule
from ddz_trainer.rules import Seat
from ddz_trainer.text import gap, keys_for, say
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.table.coach_panel import chip_view

_RULES = keys_for("start.rule.{}.{}", Rule, ("title", "text"))


def note_view(note: Note) -> Node:
    title, text = (say(_RULES[note.rule, part]) for part in ("title", "text"))
    example: Child = None
    if play := note.play:
        chip = chip_view(Chip(play.letters, play.caption, Seat.L, is_ours=note.is_held))
        example = [" ", note.is_held and say("start.held"), " ", chip]
    return el("p", el("b", title), gap(), text, example)
