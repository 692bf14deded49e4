"""How many searches to run at once. The compiled search lets go of the interpreter's lock."""

import os
import sys
import time

from ddz_trainer.rules.arguments import as_whole
from ddz_trainer.solver.search import is_compiled
from ddz_trainer.text import InputError

# Each search has a table of its own, and a smaller one would cost more than the thread gains.
_LEAST_MIB_EACH = 64


def thread_count(asked: int | None, memory_mib: float) -> int:
    """At most `asked`, or one for each core if that is None."""
    asked = None if asked is None else as_whole(asked, "threads")
    if asked is not None and asked < 1:
        raise InputError("solver.threads")
    if not is_compiled() or sys.platform in ("emscripten", "wasi"):
        return 1
    return max(1, int(min(asked or _cores(), memory_mib / _LEAST_MIB_EACH)))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def thread_seconds() -> float:
    """The CPU time of the calling thread."""
    return time.thread_time() if hasattr(time, "thread_time") else time.process_time()
