"""Winning strategies that a person can hold in mind, found by search and proved by trial."""

from ddz_trainer.coach.plans.method import Condition, Method, Rule
from ddz_trainer.coach.plans.search import find_strategy, stored_strategy
from ddz_trainer.coach.plans.strategy import Strategy

__all__ = ["Condition", "Method", "Rule", "Strategy", "find_strategy", "stored_strategy"]
