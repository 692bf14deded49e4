"""Winning strategies that a person can hold in mind, found by search and proved by trial."""

from ddz_trainer.coach.plans.method import Condition, Method, Rule
from ddz_trainer.coach.plans.search import find_strategy, sketch_strategy
from ddz_trainer.coach.plans.strategy import Occasion, Strategy

__all__ = [
    "Condition",
    "Method",
    "Occasion",
    "Rule",
    "Strategy",
    "find_strategy",
    "sketch_strategy",
]
