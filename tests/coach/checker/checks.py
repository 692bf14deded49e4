"""The list of checks, and which of them apply to what."""

import re
import traceback
from collections.abc import Callable
from dataclasses import fields
from typing import NamedTuple, get_args

from ddz_trainer import Explanation, IllegalPlayError

_SUB_KIND_FIELDS = ("how", "use", "why", "span")


class Check(NamedTuple):
    prove: Callable
    kind: type | None = None
    """None for a check of a whole explanation."""
    sub_kinds: tuple[str, ...] = ()
    phrase: str = ""


CHECKS = []


def proves(kind, *sub_kinds):
    return _registering(kind, sub_kinds)


def proves_words(phrase):
    """The check applies only where the pattern is said, so softer words need less proof."""
    return _registering(None, (), phrase)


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


def faults_in(explanation, reveal=True, text=None):
    """The name of each check that fails, with the line at which it does."""
    text = text or Explanation.of(explanation).text
    faults = [fault for fact in explanation.facts for fault in fact_faults(fact)]
    for check in CHECKS:
        if check.kind is None and re.search(check.phrase, text, re.IGNORECASE):
            faults += _faults(
                check, *(explanation,) if check.phrase else (explanation, reveal, text)
            )
    return faults


def fact_faults(fact):
    faults = []
    for check in CHECKS:
        is_of_kind = check.kind and isinstance(fact, check.kind)
        if is_of_kind and (not check.sub_kinds or sub_kind(fact) in check.sub_kinds):
            faults += _faults(check, fact)
    return faults


def _faults(check, *subjects):
    try:
        check.prove(*subjects)
    except (AssertionError, AttributeError) as error:
        return [f"{check.prove.__name__}: {traceback.extract_tb(error.__traceback__)[-1].line}"]
    except IllegalPlayError as error:
        return [f"{check.prove.__name__}: an illegal play: {error}"]
    return []
