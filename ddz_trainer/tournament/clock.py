"""The time that a player takes, which does not depend on how busy the machine is."""

import sys
from contextlib import suppress

import psutil

_LONGEST_TICK = 0.1
# Not every system says who is asleep. So many seconds with no work at all mean the same.
_PATIENCE = 30


class Clock:
    """Counts CPU time and sleep, but not waiting for a core. It is read once in each `tick`."""

    def __init__(self, process: psutil.Process, seconds: float) -> None:
        self._process, self._seconds = process, seconds
        self.tick = min(_LONGEST_TICK, max(seconds / 4, 0.005))
        self._spent, self._idle = 0.0, 0.0
        self._cpu: float | None = None

    def is_up(self) -> bool:
        cpu, is_asleep = 0.0, True
        for process in family(self._process):
            with suppress(psutil.Error):
                cpu += sum(process.cpu_times()[:4])
                is_asleep &= _is_asleep(process)
        if self._cpu is not None:
            used = max(cpu - self._cpu, 0)
            self._spent += max(used, self.tick * is_asleep)
            self._idle = 0 if used else self._idle + self.tick
        self._cpu = cpu
        return self._spent > self._seconds or self._idle > self._seconds + _PATIENCE


def family(process: psutil.Process) -> list[psutil.Process]:
    """With all that it has started."""
    try:
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def _is_asleep(process: psutil.Process) -> bool:
    try:
        threads = [process]
        if sys.platform == "linux":  # There, a process has the status of its first thread.
            threads = [psutil.Process(thread.id) for thread in process.threads()]
        return all(
            each.status() in (psutil.STATUS_SLEEPING, psutil.STATUS_ZOMBIE) for each in threads
        )
    except psutil.Error:
        return False
