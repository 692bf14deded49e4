"""The coach: why a play wins or loses, what the idea is, and how to defend."""

from ddz_trainer.coach.decision import Decision
from ddz_trainer.coach.defence import Defence
from ddz_trainer.coach.explanation import Explanation, explain
from ddz_trainer.coach.hints import Hints, hints
from ddz_trainer.coach.themes import THEMES, themes_of

__all__ = ["THEMES", "Decision", "Defence", "Explanation", "Hints", "explain", "hints", "themes_of"]
