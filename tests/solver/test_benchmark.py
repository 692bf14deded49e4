import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not hasattr(os, "wait4"), reason="the benchmark needs Unix")

ROOT = Path(__file__).parents[2]
OURS = shlex.join([sys.executable, "-m", "ddz_trainer", "solve", "--file", "-", "--json"])
ALWAYS_LANDLORD = """
import sys
for line in sys.stdin:
    print('{"winner": "landlord", "winning": [], "nodes": 1, "seconds": 0.001}')
"""
WRONG = shlex.join([sys.executable, "-c", ALWAYS_LANDLORD])


@pytest.mark.parametrize(("other", "status"), [(OURS, 0), (WRONG, 1)], ids=["same", "wrong"])
@pytest.mark.parametrize(
    "arguments", [["solver", "4/4/4x10", "--against"], ["differential", "--count", "4"]]
)
def test_a_benchmark_fails_just_when_verdicts_differ(arguments, other, status):
    module, *options = arguments
    command = [sys.executable, "-m", f"benchmarks.{module}", *options, other]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, "DIFFERENT" in result.stdout) == (status, bool(status))
    assert "Traceback" not in result.stderr
