"""The margins of `check program --speed`, for C++ with and without each prune."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.measure import TESTS, gridlight, show

LIMITS = {"hdu1010": 2, "hdu1175": 10, "poj1101": 2}
MARGIN = 4
# The flags of each build, and the test that should stop it, if any should.
BUILDS = [
    ("hdu1010", "", None),
    ("hdu1010", "NO_COUNT NO_DISTANCE", None),
    ("hdu1010", "NO_PARITY", "parity"),
    ("hdu1010", "NO_DISTANCE NO_STEP_LIMIT", "distance"),
    ("hdu1010", "NO_STOP", "stop once found"),
    ("hdu1175", "", None),
    ("hdu1175", "NO_LAST_LEG TABLE", None),
    ("hdu1175", "NO_LAST_LEG NO_CORNER_LIMIT", "corner limit"),
    ("hdu1175", "NO_LAST_LEG", "last leg"),
    ("poj1101", "", None),
    ("poj1101", "NO_TABLE", "visited table"),
    ("poj1101", "DEPTH_FIRST", "breadth first"),
]


def measure(judge, flags, stopped_by, program):
    source, defines = TESTS / f"bench/solutions/{judge}.cpp", [f"-D{f}" for f in flags.split()]
    subprocess.run(["g++", "-O2", "-w", *defines, "-o", program, source], check=True)
    options = "--speed", "--json", "--timeout", MARGIN * LIMITS[judge]
    [record] = gridlight("check", "program", judge, *options, "--", program).records
    name, seconds = record["slowest"]["name"], record["slowest"]["seconds"]
    figure = f"{'' if record['ok'] else 'over '}{seconds:.2f} s of {LIMITS[judge]} s, on {name}"
    if stopped_by:
        target, met = f"{MARGIN}× too slow", (record["fault"], name) == ("timeout", stopped_by)
    else:
        target, met = f"{MARGIN}× to spare", record["ok"] and MARGIN * seconds <= LIMITS[judge]
    show(f"{judge} {flags} ", figure, target, met)


if __name__ == "__main__":
    if not shutil.which("g++"):
        print("  skipped: there is no g++")
        sys.exit()
    with TemporaryDirectory() as folder:
        for build in BUILDS:
            measure(*build, Path(folder, "solution"))
