"""The library's plans, worked out once. They are only a cache: each is tried again when used.

A line has a position, a winning play, `+` if the plan is complete, the groups, and the rules.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import cast

from ddz_trainer.coach.plans.method import Condition, Method, Rule, Test, in_order
from ddz_trainer.coach.plans.strategy import Strategy
from ddz_trainer.rules import Cards, Play, Position

FILE = files("ddz_trainer.coach.plans").joinpath("library.tsv")


@cache
def _lines() -> dict[tuple[str, str], list[str]]:
    rows = (line.split("\t") for line in FILE.read_text(encoding="utf-8").splitlines())
    return {(position, opening): rest for position, opening, *rest in rows}


def stored_method(position: Position, opening: Play) -> Method | None:
    """What follows the opening."""
    if (found := _lines().get((str(position), str(opening)))) is None:
        return None
    _, groups, *rules = found
    return Method(_plays(groups), tuple(map(_rule, rules)))


def is_stored_as_complete(position: Position, opening: Play) -> bool:
    return _lines()[str(position), str(opening)][0] == "+"


def _plays(text: str) -> tuple[Play, ...]:
    return tuple(map(Play.parse, text.split()))


def _rule(text: str) -> Rule:
    on, plays, *conditions = text.split(";")
    tests = (each.split() for each in conditions)
    return Rule(
        frozenset(_plays(on)) or None,
        _plays(plays),
        tuple(Condition(cast(Test, test), Cards.parse(cards)) for test, cards in tests),
    )


def line_for(strategy: Strategy) -> str:
    def parts(rule: Rule) -> Iterator[str]:
        yield " ".join(map(str, in_order(rule.on or frozenset())))
        yield " ".join(map(str, rule.plays))
        yield from (f"{test} {cards}" for test, cards in rule.conditions)

    groups, rules = strategy.rest
    head = strategy.position, strategy.opening, "+" if strategy.is_complete else "-"
    cells = *head, " ".join(map(str, groups)), *(";".join(parts(rule)) for rule in rules)
    return "\t".join(map(str, cells))
