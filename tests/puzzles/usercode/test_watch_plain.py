"""A plain program on the timeline. The programs print what they expand, which is the oracle."""

import re

import pytest

from core.running.task import Task, result_of
from core.search.events import SearchStep
from puzzles import loads
from puzzles.preferences import Preferences
from puzzles.registry import puzzle_of
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.watch.search import OwnSearch
from tests.puzzles.usercode import plain_watched as programs

pytestmark = pytest.mark.usefixtures("forked_hosts")

MAZE = "puzzle: maze\n..X...\n.SX.X.\n....X.\nX.X.XD\n"


def strategy_of(file, source, board, notify=lambda _warning: None):
    function = re.search(r"def (bfs|dfs|dijkstra)\(", source)[1]
    own = OwnSearch(UserFile(str(file("mine.py", source)), notify=notify), function)
    return Preferences(search=own).strategy(own.name, board)


def watched(file, source, text=MAZE):
    board = next(loads(text))
    timeline = puzzle_of(board).timeline(board, strategy_of(file, source, board))
    timeline.record()
    return timeline


def solved(file, source, text=MAZE, notify=lambda _warning: None):
    board = next(loads(text))
    return result_of(Task(strategy_of(file, source, board, notify).search(board)))


def story(timeline):
    return [caption.text for caption in timeline.view_at(0).transcript.captions]


def cells_after(words, told):
    return re.findall(rf"(?:{words}) (\(\d+,\d+\))", "\n".join(told))


def line_with(text, source):
    return source[: source.rindex(text)].count("\n") + 1


@pytest.mark.parametrize("kind", programs.QUEUES)
def test_expansions_are_seen_in_the_order_that_the_program_prints(file, kind):
    timeline = watched(file, programs.QUEUES[kind])
    told = story(timeline)
    printed = cells_after("prints:", told)
    if kind == "removed last":
        printed.pop()  # It returns while the goal is still in its set.
    assert cells_after("expands|tests", told) == printed
    assert len(printed) > 15
    queue = timeline.view_at(len(timeline) // 2).extra_panels()["Frontier"]
    assert queue.name == ("self.items" if kind == "own class" else "todo")
    assert timeline.outcome.optimal and not timeline.has_warning(0, len(timeline))


@pytest.mark.parametrize(
    "source", [programs.RECURSIVE, programs.PATH_AS_STACK], ids=["calls", "list"]
)
def test_a_descent_is_seen_with_its_tree(file, source):
    timeline = watched(file, source)
    told = story(timeline)
    assert cells_after("expands|tests", told) == cells_after("prints:", told)
    assert f"tests (4,6), reached at cost {timeline.outcome.length}:" in " ".join(told)


def test_a_search_from_the_goal_counts_from_there(file):
    told = story(watched(file, programs.FROM_THE_GOAL))
    assert cells_after("expands", told) == cells_after("prints:", told)
    assert "expands (2,2), reached in 10 moves." in " ".join(told)


def test_costs_tell_x_and_y_from_row_and_column(file):
    timeline = watched(file, programs.COSTS_BY_X_AND_Y, "puzzle: maze\nS92\n.73\n4.D\n")
    told = story(timeline)
    assert cells_after("expands|tests", told) == cells_after("prints:", told)
    assert (timeline.outcome.cost, timeline.has_warning(0, len(timeline))) == (7, False)


def test_the_shape_comes_first_and_lines_are_the_searchs_own(file):
    source = programs.QUEUES["own class"]
    timeline = watched(file, source)
    told = story(timeline)
    assert told[0].startswith("Found bfs(grid, start, goal): 1 is a wall")
    assert timeline.view_at(0).scene().about.startswith(told[0])
    assert f"Line {line_with('todo.serve()', source)} expands (2,2), reached in 0 moves." in told
    assert f"Line {line_with('todo.join(step)', source)} queues (3,2), in 1 move." in told


@pytest.mark.parametrize(
    ("kind", "priority"), [("heap", 1), ("nodes", 1), ("x and y, from 1", None)]
)
def test_the_queue_shows_priorities_only_where_it_has_them(file, kind, priority):
    timeline = watched(file, programs.QUEUES[kind])
    step = next(n for n, text in enumerate(story(timeline), 1) if "queues (1,2)" in text)
    panel = timeline.view_at(step).extra_panels()["Frontier"]
    assert panel.name == "todo"
    listed = {node.label: node.priority for node in panel.nodes}
    assert listed == dict.fromkeys(["(3,2)", "(2,1)", "(1,2)"], priority)


def test_a_cell_that_is_popped_again_and_skipped_is_no_suspect(file):
    timeline = watched(file, programs.CHECKS_ON_POPPING)
    assert "takes (2,2) again, and queues nothing." in " ".join(story(timeline))
    assert not timeline.has_warning(0, len(timeline))


def test_no_order_is_made_up_for_a_search_by_levels(file):
    timeline = watched(file, programs.BY_LEVELS)
    told = story(timeline)
    assert told[1].startswith("No order of expansion could be seen")
    assert told[2].endswith("prints: 1") and told[-1] == "Its path takes 10 moves."
    assert not timeline.log.counts(len(timeline))[SearchStep.EXPAND]
    warnings = []
    assert solved(file, programs.BY_LEVELS, notify=warnings.append).outcome.length == 10
    assert "expansions could not be seen" in warnings[0]


def test_solving_counts_what_watching_shows(file):
    source = programs.QUEUES["paths"]
    printed = cells_after("prints:", story(watched(file, source)))
    assert solved(file, source).expanded == len(printed)


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("puzzle: maze\nS9D\n...\n", "it knows no costs"),
        ("puzzle: maze\ndiagonal: yes\nS.\n.D\n", "it moves only four ways"),
        ("puzzle: maze\ngoals: all\nDSD\n", "it searches a grid for one goal"),
    ],
)
def test_a_board_outside_the_contract_is_refused(file, board, reason):
    with pytest.raises(UserFileError, match=f"bfs is not written for this board: {reason}"):
        solved(file, programs.QUEUES["cells"], board)


STOPS_AT_ONCE = """\
from heapq import heappop

def dijkstra(grid, start, goal):
    todo, seen = [(len(grid) * len(grid[0]) - 2, 0, start, [start])], {start}
    while todo:
        _, moves, (row, column), path = heappop(todo)
        if (row, column) == goal:
            return path
        for r, c in (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column):
            if 0 <= r < len(grid) and 0 < c < len(grid[0]) and not grid[r][c]:
                if (r, c) not in seen:
                    seen.add((r, c))
                    todo.append((0, moves + 1, (r, c), [*path, (r, c)]))
"""


def test_a_number_that_happens_to_read_as_the_goal_is_not_told_as_a_step(file):
    told = story(watched(file, STOPS_AT_ONCE, "puzzle: maze\nD\nS\n"))
    assert cells_after("expands|tests", told) == ["(2,1)"]


def test_nothing_is_said_of_a_courses_states_while_the_code_is_unknown(file):
    board = next(loads(MAZE))
    timeline = puzzle_of(board).timeline(board, strategy_of(file, programs.RECURSIVE, board))
    assert "(x, y)" not in timeline.view_at(0).scene().about
