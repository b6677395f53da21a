"""Cheapest walks. `python -m tests.bench.terrain maps` or `large` runs one half."""

import os
import sys
from pathlib import Path
from random import Random
from shutil import copyfile
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from tests.bench.measure import TESTS, gridlight, process, show, show_ratio, typical

MAPS = "8room_000", "AR0500SR", "maze512-2-5", "random512-20-0"
QUERIES = 200
SIDE = 2000


def sample_of_scenarios(public, name, folder):
    """Copy a map to the folder, with an even sample of its queries."""
    source = public / f"maze/movingai/{name}.map"
    version, *lines = Path(f"{source}.scen").read_text().strip().splitlines()
    sample = [lines[number * len(lines) // QUERIES] for number in range(QUERIES)]
    scenarios = folder / f"{name}.map.scen"
    scenarios.write_text("\n".join([version, *sample]))
    return copyfile(source, folder / source.name), scenarios


def published_maps(folder):
    if not (public := os.environ.get("GRIDLIGHT_PUBLIC_BOARDS")):
        show("Moving AI maps", "skipped: set GRIDLIGHT_PUBLIC_BOARDS")
        return
    ratios = []
    for name in MAPS:
        ground, scenarios = sample_of_scenarios(Path(public), name, folder)
        theirs = process(sys.executable, TESTS / "oracles/terrain.py", ground, scenarios)
        ours = typical("solve", scenarios, "--json")
        for record, cost in zip(ours.records, theirs.output.split(), strict=True):
            assert abs(record["cost"] - float(cost)) < 1e-6
        ratios.append(theirs.seconds / ours.seconds)
        show_ratio(name, ratios[-1], 4, f"{ours}; theirs {theirs}")
    show_ratio("geometric mean", geometric_mean(ratios), 25, "A* in C++ gets 36×")


def scattered(symbols):
    random = Random(1)
    rows = [bytearray(random.choices(symbols, k=SIDE)) for _ in range(SIDE)]
    for row in rows[:5] + rows[-5:]:  # so that neither end is walled in
        row[:5] = row[-5:] = b"....."
    return rows


def perfect():
    """Dug depth first, which makes the longest walks."""
    random, rows, trail = Random(1), [bytearray(b"X" * SIDE) for _ in range(SIDE)], [(1, 1)]
    rows[1][1] = ord(".")
    while trail:
        r, c = trail[-1]
        around = (r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2)
        if new := [(y, x) for y, x in around if 0 < y < SIDE > x > 0 and rows[y][x] == ord("X")]:
            trail.append(place := random.choice(new))
            rows[place[0]][place[1]] = rows[(r + place[0]) // 2][(c + place[1]) // 2] = ord(".")
        else:
            trail.pop()
    return rows


def winding():
    """One corridor of two million cells, where it is the answer that fills the memory."""
    gaps = b"X" * (SIDE - 1) + b".", b"." + b"X" * (SIDE - 1)
    rows = [bytearray(gaps[r // 2 % 2] if r % 2 else b"." * SIDE) for r in range(SIDE)]
    rows[-1][-1] = ord(".")
    return rows


def large_mazes(folder):
    grounds = {
        "open": lambda: scattered(b"."),
        "random": lambda: scattered(b"....X"),
        "perfect": perfect,
        "winding": winding,
        "costs": lambda: scattered(b"123456789X"),
    }
    for name, make in grounds.items():
        rows, path = make(), folder / f"{name}.txt"
        rows[1][1], rows[-1][-1] = b"SD"
        path.write_bytes(b"\n".join([b"puzzle: maze", *rows]))
        for diagonal in "off", "on":
            ran = gridlight("solve", path, "--diagonal", diagonal, "--limit", 120, "--json")
            assert '"status": "solved"' in ran.output
            show(f"2,000 × 2,000 {name}, diagonal {diagonal}", ran, "300 MB", ran.megabytes < 300)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        for half in sys.argv[1:] or ("large", "maps"):
            {"large": large_mazes, "maps": published_maps}[half](Path(temporary))
