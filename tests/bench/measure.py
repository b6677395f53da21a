"""Timing whole processes and functions, and printing figures beside their targets."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from resource import struct_rusage
from statistics import mean
from typing import NamedTuple

TESTS = Path(__file__).parent.parent
ROOT = TESTS.parent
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


# A child's peak memory starts at its parent's, so a small process stands in between.
LAUNCHER = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
print(list(os.wait4(child, 0)[2]), file=sys.stderr)
"""


def process(*command, stdin=os.devnull, keep=True, checkout=ROOT):
    with open(stdin, "rb") as source:
        ran = subprocess.run(
            [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)],
            stdin=source,
            stdout=subprocess.PIPE if keep else subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=True,
            cwd=checkout,
        )
    usage = struct_rusage(json.loads(ran.stderr))
    output = ran.stdout.decode() if keep else ""
    return Measured(usage.ru_utime + usage.ru_stime, megabytes(usage), output)


def gridlight(*arguments, **options):
    return process(*GRIDLIGHT, *arguments, **options)


def typical(*arguments, **options):
    """The median of five runs, since one short run is at the mercy of noise."""
    return sorted(gridlight(*arguments, **options) for _ in range(5))[2]


def reference(puzzle, stdin):
    return process(sys.executable, TESTS / f"oracles/{puzzle}.py", stdin=stdin)


def by_turns(theirs, ours):
    """The mean of each over three rounds, since the machine's speed changes by the second."""
    rounds = [(theirs(), [ours() for _ in range(10)]) for _ in range(3)]
    sides = [slow for slow, _ in rounds], [run for _, fast in rounds for run in fast]
    return [runs[0]._replace(seconds=mean(run.seconds for run in runs)) for runs in sides]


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
