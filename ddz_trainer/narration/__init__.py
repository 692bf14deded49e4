"""The coach's facts and plans, put into words."""

from ddz_trainer.narration.explanation import Explanation, Plan, explain, plan
from ddz_trainer.narration.voice import Sentence

__all__ = ["Explanation", "Plan", "Sentence", "explain", "plan"]
