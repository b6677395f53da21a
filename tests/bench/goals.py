"""Several goals: the nodes that `mst` saves, and how soon `auto` answers."""

import os
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.measure import gridlight, show
from tests.oracles.terrain import cheapest, cost_of, terrain_of

SIDE = 20
GOALS = 20
BOARDS = 21
GROUNDS = {"open ground": ".", "a fifth walls": "....X", "walls and costs": "..XX234579"}
MOST_EXPANDED = 500
LIMITS = 2, 30
MEMORY_LIMIT = 2048


def random_goals(random, symbols):
    """Return rows with goals that S can reach. Ground that is too cut up is drawn again."""
    places = list(product(range(1, SIDE + 1), repeat=2))
    while True:
        rows = [random.choices(symbols, k=SIDE) for _ in range(SIDE)]
        ground = terrain_of(["".join(row) for row in rows])
        start, *others = random.sample([place for place in places if place in ground], 2 * GOALS)
        goals = [goal for goal in others if cheapest(ground, start, goal) is not None][:GOALS]
        if len(goals) == GOALS:
            for (row, column), mark in zip([start, *goals], "S" + "D" * GOALS, strict=True):
                rows[row - 1][column - 1] = mark
            return ["".join(row) for row in rows]


def proofs(folder):
    for name, symbols in GROUNDS.items():
        seconds = []
        proved = 0
        for seed in range(BOARDS):
            rows = random_goals(Random(seed), symbols)
            path = folder / "goals.txt"
            path.write_text("\n".join(["puzzle: maze", "goals: all", *rows]))
            run = gridlight("solve", path, "--json")
            [record] = run.records
            assert cost_of(terrain_of(rows), record["solution"]) == record["cost"]
            visited = set(map(tuple, record["solution"]))
            assert sum(rows[r - 1][c - 1] == "D" for r, c in visited) == GOALS
            proved += record["optimal"]
            seconds.append(run.seconds)
        times = f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"
        figure = f"{proved} of {BOARDS} proved; {times}"
        show(f"{GOALS} goals, {name}", figure, "1 s", proved == BOARDS and median(seconds) < 1)


def layouts(folder):
    for name, cost in ("mediumCorners", 106), ("trickySearch", 60):
        path = folder / f"{name}.lay"
        counts = {}
        for heuristic in "zero", "farthest", "mst":
            run = gridlight(
                "solve", path, "--strategy", "astar", "--heuristic", heuristic, "--json"
            )
            [record] = run.records
            assert record["cost"] == cost
            counts[heuristic] = record["expanded"]
        figure = ", ".join(f"{heuristic} {count:,}" for heuristic, count in counts.items())
        show(f"A* on {name}", figure, f"{MOST_EXPANDED} nodes", counts["mst"] <= MOST_EXPANDED)
    for limit in LIMITS:
        run = gridlight("solve", folder / "bigSearch.lay", "--limit", limit, "--json")
        [record] = run.records
        figure = f"cost {record['cost']} after {record['seconds']:.2f} s; {run}"
        # A search is stopped between two slices of work, so it may end a moment past its limit.
        is_in_time = record["seconds"] < limit + 0.05
        met = record["status"] == "solved" and is_in_time and run.megabytes < MEMORY_LIMIT
        show(f"bigSearch, --limit {limit}", figure, "a walk within the limits", met)


with TemporaryDirectory() as temporary:
    proofs(Path(temporary))
if public := os.environ.get("GRIDLIGHT_PUBLIC_BOARDS"):
    layouts(Path(public) / "maze/goals")
else:
    show("Berkeley's layouts", "skipped: set GRIDLIGHT_PUBLIC_BOARDS")
