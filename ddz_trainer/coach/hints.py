"""Hints in three steps: the idea, the shape, the play."""

from typing import NamedTuple

from ddz_trainer.coach.decision import Decision
from ddz_trainer.coach.lines import natural_win
from ddz_trainer.coach.reading import run_out
from ddz_trainer.coach.themes import THEMES, themes_of
from ddz_trainer.rules import Play
from ddz_trainer.text import say
from ddz_trainer.text.names import shape_name


class Hints(NamedTuple):
    steps: tuple[str, ...]
    play: Play | None
    """The play that the last step names."""


def hints(decision: Decision) -> Hints:
    if not decision.winning:
        return Hints((say("coach.hint.lost"),), None)
    play = natural_win(decision.solver, decision.position)
    if play.is_pass:
        last_steps = say("coach.hint.shape_pass"), say("coach.hint.play_pass")
    else:
        shape = say("coach.hint.shape", shape=shape_name(play.shape))
        last_steps = shape, say("coach.hint.play", play=play.name)
    return Hints((_idea(decision), *last_steps), play)


def _idea(decision: Decision) -> str:
    if not decision.losing:
        return say("coach.hint.any")
    if run_out(decision.position):
        return say("coach.hint.run")
    if themes := themes_of(decision):
        return THEMES[themes[0]].idea
    return say("coach.hint.answer" if decision.position.last else "coach.hint.lead")
