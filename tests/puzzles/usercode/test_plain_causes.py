"""The usual causes of plain programs' faults. Each program is a sound one with one bug put in."""

import pytest

from puzzles.registry import PUZZLES
from puzzles.usercode.check.solved_boards import TestBoards
from tests.examples import scaled
from tests.puzzles.usercode.checking import check_search

pytestmark = pytest.mark.usefixtures("forked_hosts")

SOUND = """\
from heapq import heappop, heappush
from queue import PriorityQueue

def astar(grid, start, goal):
    todo, parents, cost, done = [(0, start)], {start: None}, {start: 0}, set()
    while todo:
        cell = heappop(todo)[1]
        if cell == goal:
            break
        if cell in done: continue
        done.add(cell)
        for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = step = cell[0] + down, cell[1] + across
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 1:
                continue
            if step in done: continue
            g, dy, dx = cost[cell] + 1, abs(goal[0] - r), abs(goal[1] - c)
            if g <= cost.get(step, g):
                parents[step], cost[step] = cell, g
                heappush(todo, (g + dy + dx, step))
    if goal not in parents: return None
    path = [goal]
    while parents[path[-1]]:
        path.append(parents[path[-1]])
    return path[::-1]
"""

NO_CHECK = {"        if cell in done: continue\n": ""}
BUGS = {
    "the heuristic is a squared distance": {"g + dy + dx": "g + dy**2 + dx**2"},
    "the priority has no g": {"g + dy + dx": "dy + dx"},
    "the queue is ordered by the cells": {
        "(0, start)]": "(start, 0)]",
        "heappop(todo)[1]": "heappop(todo)[0]",
        "(g + dy + dx, step)": "(step, g + dy + dx)",
    },
    "the priority is lost at line 20": {
        "[(0, start)]": "PriorityQueue()",
        "set()": "set(); todo.put(start)",
        "while todo:": "while not todo.empty():",
        "heappop(todo)[1]": "todo.get()",
        "heappush(todo, (g + dy + dx, step))": "todo.put(step, g + dy + dx)",
    },
    "there is no check on popping": {**NO_CHECK, "g + dy + dx": "g"},
    "the `continue` in the inner loop at line 15": {
        **NO_CHECK,
        "g + dy + dx": "g",
        "if step in done: continue": "for old in done:\n                if old == step: continue",
    },
    "it follows the parents back": {"    if goal not in parents: return None\n": ""},
    "a negative index wraps round": {"0 <= r <": "-len(grid) <= r <"},
    "rows and columns are swapped, as it fails only on grids that are not square": {
        "r < len(grid) and 0 <= c < len(grid[0])": "r < len(grid[0]) and 0 <= c < len(grid)"
    },
    "a test of the bounds is off by one, as it never enters the first column.": {"0 <= c": "0 < c"},
    "a test of the bounds is off by one, as it never enters the last row.": {
        "r < len(grid) and": "r < len(grid) - 1 and"
    },
    "it is one of these: a test of the bounds is off by one; a direction": {"(0, -1), ": ""},
    "it does not expect a board with no path": {"while todo:": "while todo != None:"},
    "rows and columns are swapped": {"grid[r][c]": "grid[c][r]"},
    "it is one of these: the heuristic is too high": {"g + dy + dx": "g + 3 * dy + 5 * dx"},
}


@pytest.fixture(scope="module")
def boards():
    return TestBoards(PUZZLES["maze"].course(), scaled(100), seed=0)


@pytest.fixture(scope="module")
def many_boards():
    """With only 100 boards, none shows the negative index."""
    return TestBoards(PUZZLES["maze"].course(), 300, seed=0)


@pytest.fixture(autouse=True)
def less_waiting(monkeypatch, one_at_a_time):
    """Spare the slowest of the shrinking."""
    monkeypatch.setattr("puzzles.usercode.check.smallest.MOST_HANGS", 1)


def causes_of(file, boards, changes):
    source = SOUND
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    report = check_search(file("mine.py", source), "astar", boards)
    assert report.error is None
    return [finding.usual_cause for finding in report.findings]


def test_the_program_is_sound_before_a_bug_is_put_in(file, many_boards):
    assert causes_of(file, many_boards, {}) == []


@pytest.mark.parametrize("cause", BUGS)
def test_a_bug_is_named_as_the_cause_of_the_worst_fault(file, boards, many_boards, cause):
    if "negative index" in cause:
        boards = many_boards
    assert causes_of(file, boards, BUGS[cause])[0].startswith(cause)


def test_a_test_that_no_list_passes_is_pointed_out(file, boards):
    [cause] = causes_of(file, boards, {"while todo:": "while todo is not []:"})
    assert cause.endswith("At line 6, `is` matches no list, so compare with `==`.")


SHUNS_ONLY_ITS_PARENT = """\
import sys

def dfs(grid, start, goal, parent=None):
    sys.setrecursionlimit(1000)
    if start == goal:
        return [goal]
    for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
        r, c = step = start[0] + down, start[1] + across
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != 1 and step != parent:
            rest = dfs(grid, step, goal, start)
            if rest:
                return [start, *rest]
"""


def test_a_recursion_that_comes_back_to_its_cells_is_told_to_mark_them(file, boards):
    report = check_search(file("mine.py", SHUNS_ONLY_ITS_PARENT), "dfs", boards)
    assert report.usual_cause.startswith("a cell is never marked as visited")
