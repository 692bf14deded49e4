"""The system's limit on open files, which a class soon reaches: a Mac starts with 256."""

import sys
from contextlib import suppress

# A visitor takes about 13, and a few more while their page loads.
_PER_LEARNER, _RESERVE = 20, 80


def room_for(learners: int) -> int:
    """Raise the limit as far as they need or it allows, and say how many then fit."""
    if sys.platform == "win32":
        return learners
    import resource

    wanted = _RESERVE + _PER_LEARNER * learners
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (2 * wanted if each == resource.RLIM_INFINITY else each for each in limits)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(2 * wanted, hard)), limits[1]))
        soft = max(soft, min(2 * wanted, hard))
    return max(1, min(learners, (soft - _RESERVE) // _PER_LEARNER))
