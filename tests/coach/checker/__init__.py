"""Proves again what the coach says, from the rules and the solver.

Of the coach it knows only the classes of fact. A check marked `proves` tests a fact's docstring,
one marked `proves_words` tests what a phrase claims beyond that, and one marked `proves_whole`
tests what several facts claim together.
"""

# Importing these files is what registers their checks.
from tests.coach.checker import failures, ideas, plans, verdicts, wholes  # noqa: F401
from tests.coach.checker.checks import CHECKS, fact_faults, faults_in, sub_kind, sub_kinds
from tests.coach.checker.looking import fewest

__all__ = ["CHECKS", "fact_faults", "faults_in", "fewest", "sub_kind", "sub_kinds"]
