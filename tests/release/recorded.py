"""The release's own output, and how to compare with it."""

import json
from pathlib import Path

from puzzles import load, loads

DATA = Path(__file__).with_name("data")

MAZE = "puzzle: maze\nname: Corner\nsteps: 3\nS..\nXXD\n"
OPEN_MAZE = "puzzle: maze\nS..\nXXD\n"
PAIR = "puzzle: link\nconnect: 1,1 1,3\n1 2 1\n3 2 3\n"
DEAL = "puzzle: link\n1 1\n2 2\n"
JAM = "puzzle: traffic\n...Z\nAA.Z\n....\nx...\n"

STRATEGIES = {
    MAZE: ["plain", "parity", "distance", "reach", "auto"],
    OPEN_MAZE: ["dfs", "bfs", "astar", "auto"],
    PAIR: ["plain", "directed", "corners", "rays", "auto"],
    DEAL: ["greedy", "backtrack", "auto"],
    JAM: ["bfs", "astar", "astar-deep", "astar-pdb", "idastar", "weighted", "greedy", "auto"],
}
QUESTIONS = "exact steps", "shortest walk", "one pair", "clearing", "traffic"


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def board_of(source):
    """The one board of a text or of a bundled name."""
    [board] = loads(source) if "\n" in source else load(source)
    return board


def as_json(value):
    return json.loads(json.dumps(value))


def assert_has(record, **fields):
    """At least these fields, with these values. As JSON, so that 1 does not pass for true."""
    assert json.dumps({key: record[key] for key in fields}) == json.dumps(fields)
