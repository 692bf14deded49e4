"""The list of checks, and which of them apply to what."""

import re
import traceback
from collections.abc import Callable
from dataclasses import fields
from typing import NamedTuple, get_args

from ddz_trainer.rules import IllegalPlayError

_SUB_KIND_FIELDS = ("how", "use", "why", "span")


class Check(NamedTuple):
    prove: Callable
    kind: type | None = None
    """None for a check of a whole telling."""
    sub_kinds: tuple[str, ...] = ()
    phrase: str = ""

    @property
    def name(self):
        return self.prove.__name__


class Outcome(NamedTuple):
    check: Check
    text: str
    fault: str | None
    """The line of the check that failed, if one did."""


CHECKS = []


def proves(kind, *sub_kinds):
    return _registering(kind, sub_kinds)


def proves_words(kind, phrase, *sub_kinds):
    """The check applies only where the pattern is said, so softer words need less proof."""
    return _registering(kind, sub_kinds, phrase)


def proves_whole(prove):
    return _registering()(prove)


def _registering(*scope):
    def register(prove):
        CHECKS.append(Check(prove, *scope))
        return prove

    return register


def sub_kind(fact):
    return next((getattr(fact, name) for name in _SUB_KIND_FIELDS if hasattr(fact, name)), None)


def sub_kinds(kind):
    """All that the class allows; just None if it has no sub-kinds."""
    declared = (get_args(field.type) for field in fields(kind) if field.name in _SUB_KIND_FIELDS)
    return next(declared, (None,))


def outcomes(told):
    """How each check that applies comes out."""
    for said in told.said:
        yield from fact_outcomes(said.fact, said.text)
    for check in CHECKS:
        if check.kind is None:
            yield Outcome(check, told.text, _fault(check, told))


def fact_outcomes(fact, text=""):
    for check in CHECKS:
        is_of_kind = check.kind and isinstance(fact, check.kind)
        is_in_scope = is_of_kind and (not check.sub_kinds or sub_kind(fact) in check.sub_kinds)
        if is_in_scope and re.search(check.phrase, text, re.IGNORECASE):
            yield Outcome(check, text, _fault(check, fact))


def _fault(check, subject):
    try:
        check.prove(subject)
    except AssertionError as error:
        return traceback.extract_tb(error.__traceback__)[-1].line
    except IllegalPlayError as error:
        return f"an illegal play: {error}"
    return None
