"""Runs a solver that reads one position a line, and answers each with a line of JSON.

An answer has `winner` (null when out of time), `nodes`, `seconds` (CPU) and, after `--all`,
`winning`. `ddz solve --file - --json` is such a solver.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from typing import Any, NamedTuple

Answer = dict[str, Any]


class Run(NamedTuple):
    answers: list[Answer]
    peak_mib: float
    """The whole process at its largest, an interpreter included."""


def run(command: str, options: Sequence[str], positions: Sequence[str]) -> Run:
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as printed:
        given.write("".join(f"{position}\n" for position in positions))
        given.seek(0)
        try:
            child = subprocess.Popen([*shlex.split(command), *options], stdin=given, stdout=printed)
        except OSError as error:
            sys.exit(f"Could not run {command}: {error.strerror}")
        _, child.returncode, usage = os.wait4(child.pid, 0)
        printed.seek(0)
        lines = printed.readlines()
    if child.returncode or len(lines) != len(positions):
        sys.exit(f"{command} failed, after {len(lines)} of {len(positions)} positions.")
    peak_kib = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Run([json.loads(line) for line in lines], peak_kib / 1024)


def disagree(ours: Answer, theirs: Answer) -> bool:
    """A position that either left unsolved is no disagreement."""
    if not (ours["winner"] and theirs["winner"]):
        return False
    plays = [set(answer.get("winning", ())) for answer in (ours, theirs)]
    return bool(ours["winner"] != theirs["winner"] or plays[0] != plays[1])
