"""A process for each core, for long jobs on many puzzles."""

import gc
import multiprocessing
import signal
from multiprocessing.pool import Pool


def worker_pool() -> Pool:
    return multiprocessing.Pool(initializer=_settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent.
    gc.set_threshold(100_000)  # Searches make many objects, and few cycles.
