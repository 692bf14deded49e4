"""How much a plan asks a person to remember, counted in plain rules."""

from itertools import pairwise

from ddz_trainer.coach.plans.method import Method, Rule
from ddz_trainer.rules import Play

_PER_CONDITION, _PER_PLAY, _PER_GROUP = 0.45, 0.2, 0.12


def is_family(plays: tuple[Play, ...]) -> bool:
    """Whether they are of one kind and in order of rank, so that one phrase names them all."""
    steps = {(a.rank < b.rank) - (a.rank > b.rank) for a, b in pairwise(plays)}
    return len({play.kind for play in plays}) == 1 and steps in ({1}, {-1})


def rule_cost(rule: Rule) -> float:
    further_plays = 1 if is_family(rule.plays) else len(rule.plays) - 1
    return 1 + _PER_CONDITION * len(rule.conditions) + _PER_PLAY * further_plays


def cost(method: Method) -> float:
    return sum(map(rule_cost, method.rules)) + _PER_GROUP * len(method.groups)
