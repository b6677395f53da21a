"""On a Pacman layout, the outer wall is x = 0 and y = 0."""

from dataclasses import replace

import pytest

from core.running.task import finish
from puzzles import dumps, loads
from puzzles.maze.course.course import COURSE
from puzzles.maze.course.world import MazeWorld
from puzzles.maze.display.display import with_new_ends
from puzzles.maze.pacman import tagged_as_pacman
from puzzles.preferences import Preferences
from puzzles.usercode.check.heuristic import check_heuristic
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.watch.search import OwnSearch

[WALLED] = loads("puzzle: maze\nXXXXX\nX..SX\nXDXXX\nXXXXX\n")
LAYOUT = replace(WALLED, note=tagged_as_pacman("Week 3."))
SEARCH = """
def bfs(problem):
    walls = problem.walls
    assert (problem.getStartState(), problem.goal) == ((3, 2), (1, 1))
    assert (walls.width, walls.height, len(walls), len(walls[0])) == (5, 4, 5, 4)
    assert walls.asList(False) == [(1, 1), (1, 2), (2, 2), (3, 2)]
    assert problem.getSuccessors((1, 2)) == [((1, 1), "South", 1), ((2, 2), "East", 1)]
    return ["West", "West", "South"]
"""


def check(file, estimate):
    heuristic = file("h.py", f"def heuristic(state, problem):\n    return {estimate}\n")
    return finish(check_heuristic(UserFile(str(heuristic)), finish(COURSE.state_space(LAYOUT))))


def test_a_search_is_given_pacmans_states_and_walls(file):
    own = OwnSearch(UserFile(str(file("search.py", SEARCH))), "bfs")
    outcome = finish(Preferences(search=own).strategy(own.name, LAYOUT).search(LAYOUT))
    assert outcome.solution == ((2, 4), (2, 3), (2, 2), (3, 2))


def test_the_distance_to_pacmans_corner_is_consistent(file):
    assert check(file, "abs(state[0] - 1) + abs(state[1] - 1)").consistent


def test_a_counterexample_opens_with_the_same_states(file):
    report = check(file, "9 * (state == (2, 2))")
    [board] = loads(dumps(report.too_high.simplest.board))
    assert MazeWorld(board).start == (2, 2)


@pytest.mark.parametrize(
    "board",
    [*loads(dumps(LAYOUT)), with_new_ends(LAYOUT, (2, 3), (3, 2))],
    ids=["saved", "with other ends"],
)
def test_a_layout_stays_one(board):
    assert MazeWorld(board).goal == (1, 1)


def test_another_walled_maze_counts_its_wall_from_one():
    world = MazeWorld(WALLED)
    assert (world.start, world.goal) == ((4, 3), (2, 2))
    assert (world.walls.width, world.walls.height) == (7, 6)
