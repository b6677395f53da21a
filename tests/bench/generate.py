import os
from pathlib import Path
from statistics import median

from puzzles import loads
from tests.bench.measure import gridlight, reference, show

packs = [
    gridlight("generate", "traffic", "--moves", "10-21", "--count", 48, "--seed", seed)
    for seed in (1, 2, 3)
]
assert all(len(list(loads(pack.output))) == 48 for pack in packs)
name, seconds = "traffic, 48 of 10 to 21 moves", sorted(pack.seconds for pack in packs)
figure = f"median {seconds[1]:.0f} s, slowest {seconds[2]:.0f} s"
if folder := os.environ.get("GRIDLIGHT_PUBLIC_BOARDS"):
    theirs = reference("traffic", Path(folder, "traffic/hardest-100.txt"))
    ratio = seconds[2] / theirs.seconds
    figure = f"{ratio:.1f}× the reference's time for hardest-100 ({figure}; theirs {theirs})"
    show(name, figure, "at most 3×", ratio <= 3)
else:
    show(name, f"{figure}; set GRIDLIGHT_PUBLIC_BOARDS for the ratio")

for moves in 20, 30:
    runs = [
        gridlight("generate", "traffic", "--moves", moves, "--seed", seed) for seed in range(1, 8)
    ]
    seconds, made = [run.seconds for run in runs], sum(bool(run.output) for run in runs)
    figure = f"{made} of 7 seeds, median {median(seconds):.1f} s, slowest {max(seconds):.1f} s"
    show(f"traffic, {moves} moves", figure)
show("link, 16 × 30, gravity", gridlight("generate", "link", "--size", "16x30", "--gravity", "on"))
show("maze, 60 × 60, NO", gridlight("generate", "maze", "--size", "60x60", "--answer", "no"))
