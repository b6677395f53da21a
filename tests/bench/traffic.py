import os
import sys
from pathlib import Path

from puzzles import load
from tests.bench.measure import by_turns, gridlight, reference, show, show_ratio
from tests.oracles.traffic import Lot

if not (folder := os.environ.get("GRIDLIGHT_PUBLIC_BOARDS")):
    print("  skipped: set GRIDLIGHT_PUBLIC_BOARDS to the folder of published boards")
    sys.exit()

hardest = Path(folder, "traffic/hardest-100.txt")
theirs, ours = by_turns(
    lambda: reference("traffic", hardest), lambda: gridlight("solve", hardest, "--json")
)
assert [(r["length"], r["optimal"]) for r in ours.records] == [
    (int(n), True) for n in theirs.output.split()
]
show_ratio("hardest-100", theirs.seconds / ours.seconds, 12, f"{ours}; theirs {theirs}")

for number, most, must_prove in (4, 27, True), (5, 22, True), (6, 20, False), (7, 45, False):
    [path] = Path(folder, "traffic/amsterdam").glob(f"*_{number}.csv")
    ran = gridlight("solve", path, "--limit", 60, "--json")
    [record], [jam] = ran.records, load(path)
    assert Lot(jam.rows, "X").is_solution(map(tuple, record["solution"]))
    figure = f"{record['length']} slides, {'' if record['optimal'] else 'not '}proved ({ran})"
    met = record["length"] <= most and record["optimal"] >= must_prove
    show(f"Amsterdam {number}, 60 s", figure, f"{most}{', proved' if must_prove else ''}", met)
