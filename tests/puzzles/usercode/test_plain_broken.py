"""A plain program that solves no trial maze is checked if its call is sure, and else described."""

import pytest

from puzzles.usercode.shapes.errors import MisuseError
from puzzles.usercode.shapes.plain.finding import Finder
from puzzles.usercode.shapes.plain.program import Program
from tests.puzzles.usercode.plain_programs import BFS

NEVER_POPS = BFS.replace("queue.popleft()", "queue[0]")
DOWN_A_TABLE_OF_DISTANCES = """\
def bfs(grid, start, goal):
    path = [start]
    while path[-1] != goal:
        r, c = path[-1]
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]) and grid[nr][nc] == grid[r][c] - 1:
                path.append((nr, nc))
                break
    return path
"""
NO_MARK = """\
def explore(maze, r, c, path):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == "#":
        return False
    path.append((r, c))
    for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if maze[r][c] == "G" or explore(maze, nr, nc, path):
            return True
    path.pop()
    return False
"""


@pytest.fixture
def finder(file, monkeypatch):
    """Return what makes a finder in this process, with budgets that are soon used up."""
    monkeypatch.setattr("puzzles.usercode.shapes.plain.trial.LINES_PER_SEARCH", 1_000_000)
    return lambda source: Finder(Program(str(file("mine.py", source))), lambda: None)


def test_a_recursion_with_no_mark_is_recognised_on_the_smallest_mazes(finder):
    description = finder(NO_MARK).search("explore").description
    assert "'#' is a wall, 'G' is the goal" in description.shape
    assert "only the smallest trial mazes" in description.notes[0]


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        (BFS.replace("return path", "return pth"), "1 is a wall, it raised NameError at line 10"),
        (
            BFS.replace("return path", "return pth").replace("!= 1", "== 1"),
            "0 is a wall, it raised NameError at line 10",
        ),
        (BFS.replace("return path", "return 'done'"), "1 is a wall, it returned 'done'"),
        (
            BFS.replace("return path", "return bfs(maze, start, end)").replace("start", "a"),
            "it kept calling itself at line 10",
        ),
        (NEVER_POPS, "it was still running at line"),
        (DOWN_A_TABLE_OF_DISTANCES, "it was still running at line"),
        (
            BFS.replace(
                "    queue, seen", "    for _ in range(100_000):\n        pass\n    queue, seen"
            ),
            "it was still running at line",
        ),
    ],
    ids=[
        "a crash",
        "another wall",
        "an answer",
        "a recursion",
        "a hang",
        "sound on another kind of grid",
        "sound but slow",
    ],
)
def test_where_the_call_is_in_doubt_what_was_seen_is_told_with_no_verdict(finder, source, seen):
    with pytest.raises(MisuseError, match=f"^called as bfs.*{seen}.*gives no verdict"):
        finder(source).names()
