from statistics import median

from tests.bench.measure import gridlight, show

for moves in 20, 30:
    runs = [
        gridlight("generate", "traffic", "--moves", moves, "--seed", seed) for seed in range(1, 8)
    ]
    seconds, made = [run.seconds for run in runs], sum(bool(run.output) for run in runs)
    figure = f"{made} of 7 seeds, median {median(seconds):.1f} s, slowest {max(seconds):.1f} s"
    show(f"traffic, {moves} moves", figure)
show("link, 16 × 30, gravity", gridlight("generate", "link", "--size", "16x30", "--gravity", "on"))
show("maze, 60 × 60, NO", gridlight("generate", "maze", "--size", "60x60", "--answer", "no"))
