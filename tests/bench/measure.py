"""Timing whole processes and functions, and printing figures beside their targets."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

TESTS = Path(__file__).parent.parent
CASES = TESTS / "cases"
GRIDLIGHT = sys.executable, "-m", "tui"


class Measured(NamedTuple):
    seconds: float
    """CPU time, start-up included."""
    megabytes: float
    output: str

    @property
    def records(self):
        return [json.loads(line) for line in self.output.splitlines()]

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def megabytes(usage):
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def process(*command, stdin=os.devnull, keep=True):
    with open(stdin, "rb") as source:
        stdout = subprocess.PIPE if keep else subprocess.DEVNULL
        child = subprocess.Popen(
            list(map(str, command)), stdin=source, stdout=stdout, stderr=subprocess.DEVNULL
        )
        output = child.stdout.read().decode() if keep else ""
        usage = os.wait4(child.pid, 0)[2]
    return Measured(usage.ru_utime + usage.ru_stime, megabytes(usage), output)


def gridlight(*arguments, **options):
    return process(*GRIDLIGHT, *arguments, **options)


def typical(*arguments, **options):
    """The median of five runs, since one short run is at the mercy of noise."""
    return sorted(gridlight(*arguments, **options) for _ in range(5))[2]


def reference(puzzle, stdin):
    return process(sys.executable, TESTS / f"oracles/{puzzle}.py", stdin=stdin)


def cpu_seconds(function, repeats=1):
    started = time.process_time()
    for _ in range(repeats):
        function()
    return (time.process_time() - started) / repeats


def race(theirs, ours):
    """The median ratio, and our seconds then. Taking turns makes noise fall on both alike."""
    rounds = ((cpu_seconds(theirs), cpu_seconds(ours, 20)) for _ in range(9))
    return sorted((slow / fast, fast) for slow, fast in rounds)[4]


def show(name, figure, target="", met=True):
    verdict = f"  [{target}: {'met' if met else 'MISSED'}]" if target else ""
    print(f"  {name:<38}{figure}{verdict}", flush=True)


def show_ratio(name, ratio, target, detail):
    show(name, f"{ratio:.1f}× the reference ({detail})", f"{target}×", ratio >= target)
