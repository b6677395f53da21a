"""With several goals, the picture and the words are about a state, and not only its cell."""

from dataclasses import replace
from itertools import pairwise

import pytest

from core.maze.steps import Step
from core.search.events import Kind, SearchStep
from core.words import format_cell
from puzzles import load, loads, solve
from puzzles.maze.display.playback import MazePlayback
from puzzles.maze.display.scenes import maze_scene, walk_scene
from puzzles.registry import PUZZLES
from puzzles.shared.display.scene import LEFT, RIGHT, Ink, Role
from puzzles.shared.display.sentence import LINE_WIDTH

MAZE = PUZZLES["maze"]


def maze_of(rows, header="goals: all"):
    [maze] = loads(f"puzzle: maze\n{header}\n" + rows.replace("/", "\n"))
    return maze


def bundled(name):
    return next(maze for maze in load("maze") if maze.name == name)


def views(maze, strategy):
    timeline = MAZE.timeline(maze, MAZE.strategy(strategy, maze))
    timeline.record()
    return map(timeline.view_at, range(1, len(timeline) + 1))


def looks(scene):
    cells = [(row, column) for row in scene.rows for column in scene.columns]
    return {cell: scene.look(cell) for cell in cells}


def cells_with(scene, role):
    return {cell for cell, look in looks(scene).items() if look.role is role}


def sentences(maze, strategy):
    return [view.explain(view.event) for view in views(maze, strategy)]


def race(maze):
    return solve(maze, maze.strategy), solve(maze, maze.rival)


def test_a_walk_ticks_its_goals_and_doubles_the_line_where_it_turns_back():
    scene = walk_scene(maze_of("D.S.D"), [(1, 3), (1, 2), (1, 1), (1, 2)], Ink.TRAIL)
    assert cells_with(scene, Role.REACHED) == {(1, 1)}
    assert cells_with(scene, Role.DOOR) == {(1, 5)}
    assert [look.retraced for look in looks(scene).values()] == [RIGHT, LEFT, 0, 0, 0]
    assert scene.status == ["3 moves made", "1 goal left"]


def test_goals_have_letters_only_where_a_few_must_all_be_visited():
    def letters(maze):
        return "".join(look.label for look in looks(maze_scene(maze)).values())

    assert letters(maze_of("DSDD")) == "ASBC"
    assert letters(maze_of("DSDD", "goals: any")) == "DSDD"
    assert letters(maze_of("S" + "D" * 9)) == "S" + "D" * 9


@pytest.mark.parametrize("goals", ["all", "any"])
@pytest.mark.parametrize("diagonal", ["off", "on", "king"])
@pytest.mark.parametrize("tolls", ["", "\ntolls: 1,1 1,2 3"])
@pytest.mark.parametrize("rows", ["D.S.D", "D.S3D"])
def test_the_goal_fits_a_line(goals, diagonal, tolls, rows):
    scene = maze_scene(maze_of(rows, f"goals: {goals}\ndiagonal: {diagonal}{tolls}"))
    assert len(scene.goal) < LINE_WIDTH
    assert {"all": "every goal", "any": "any D"}[goals] in scene.goal


@pytest.mark.parametrize("strategy", ["ucs", "astar", "greedy"])
def test_ticks_names_and_numbers_are_those_of_the_expanded_state(strategy):
    maze = maze_of("D.3D/.S../2..D")
    letters = {(1, 1): "A", (1, 4): "B", (3, 4): "C"}
    queued = []
    priorities = {}
    goals_left = frozenset(letters)
    for view in views(maze, strategy):
        step, *numbers = view.event
        if step is SearchStep.OPEN:
            place = maze.place(numbers[0])
            queued.append((place, goals_left - {place}))
            priorities[queued[-1]] = numbers[-1]
        elif step is SearchStep.EXPAND:
            place, goals_left = queued[numbers[0]]
            scene = view.scene()
            name = f"{format_cell(place)} {{{','.join(sorted(map(letters.get, goals_left)))}}}"
            assert name in view.explain(view.event)
            assert view.node_label(view.tree.node_at(view.position)) == name
            assert cells_with(scene, Role.REACHED) == set(letters) - goals_left
            shown = {cell: look.label for cell, look in looks(scene).items()}
            assert {cell: int(text) for cell, text in shown.items() if text.isdigit()} == {
                cell: priority
                for (cell, left), priority in priorities.items()
                if left == goals_left and cell not in (*letters, (2, 2))
            }
    assert not goals_left


@pytest.mark.parametrize(
    ("heuristic", "dashed", "lines"),
    [
        ("farthest", range(4, 10), ["5 to the farthest goal, C"]),
        ("mst", range(1, 10), ["2 to the nearest goal, B", "+ 8 tree: AB 5, BC 3"]),
        ("chain", range(1, 10), ["2 to the nearest goal, B", "+ 11 chain: BC 3, CA 8"]),
        ("zero", [], []),
    ],
)
def test_an_estimate_is_drawn_and_added_up(heuristic, dashed, lines):
    maze = maze_of("D..S.D..D", f"goals: all\nheuristic: {heuristic}")
    view = next(view for view in views(maze, "astar") if view.step is SearchStep.OPEN)
    scene = view.scene()
    assert [column for (_, column), look in looks(scene).items() if look.dashes] == list(dashed)
    assert [line.text.strip() for line in scene.evidence if line.tone == "faint"] == lines


@pytest.mark.parametrize("header", ["goals: all", "goals: any", "goals: all\ndiagonal: on"])
def test_every_strategy_is_drawn_to_the_end_of_the_walk_that_it_returns(header):
    maze = maze_of("D.S/2.D", header)
    for name in MAZE.strategies(maze):
        for view in views(maze, name):
            scene = view.scene()
            assert view.explain(view.event).endswith(".")
        assert view.step is Step.FOUND
        walk = solve(maze, name).outcome.solution
        assert {cell for cell, look in looks(scene).items() if look.line} == set(walk)
        assert len(cells_with(scene, Role.REACHED)) == (2 if maze.goals == "all" else 0)


def test_the_nearest_goal_is_shown_though_another_has_just_been_queued():
    view = next(view for view in views(maze_of("DSD"), "nearest") if view.step is Step.NEAREST)
    assert view.explain(view.event).startswith("Goal B is the nearest")
    assert cells_with(view.scene(), Role.REACHED) == {(1, 3)}


def test_a_finished_walk_has_no_cursor_but_one_that_stands_on_a_goal_has():
    maze = maze_of("DSD")
    walk = [(1, 2), (1, 1), (1, 2), (1, 3)]
    assert walk_scene(maze, walk[:2], Ink.TRAIL).look((1, 1)).cursor
    assert not walk_scene(maze, walk, Ink.TRAIL).look((1, 3)).cursor


def test_a_playback_says_when_a_move_visits_a_goal():
    maze = maze_of("DS.D")
    playback = MazePlayback(maze, solve(maze, "astar").outcome)
    assert [playback.caption(made) for made in (1, 2, 4)] == [
        "Move 1 of 4: left to (1,1). It visits goal A, with B left.",
        "Move 2 of 4: right to (1,2).",
        "Move 4 of 4: right to (1,4). It visits goal B, with no goal left.",
    ]


def test_nearest_first_is_not_the_cheapest():
    nearest, a_star = race(bundled("Nearest first"))
    assert (nearest.outcome.cost, a_star.outcome.cost) == (19, 16)


def test_the_middle_of_the_crossroads_is_expanded_once_for_each_set_of_goals():
    maze = bundled("Crossroads")
    expansions = [text for text in sentences(maze, maze.strategy) if "Expand (3,3)" in text]
    assert len({text.split()[2] for text in expansions}) == len(expansions) == 2**3 - 1
    assert ["expanded before" in text for text in expansions] == [False] + [True] * 6
    breadth_first, a_star = race(maze)
    assert 3 * a_star.expanded < breadth_first.expanded


def test_a_better_heuristic_saves_work_on_the_four_corners():
    maze = bundled("Four corners")
    tree, none = race(maze)
    farthest = solve(replace(maze, heuristic="farthest"), "astar")
    assert tree.outcome.cost == farthest.outcome.cost == none.outcome.cost
    assert all(2 * less.expanded < more.expanded for less, more in pairwise([tree, farthest, none]))


def test_chaining_overestimates_and_so_misses_the_cheapest_walk():
    maze = bundled("Chained too far")
    chained, exact = race(maze)
    first = next(view for view in views(maze, maze.strategy) if view.step.kind is Kind.OPEN)
    _step, _start, h, *_ = first.event
    assert (h, chained.outcome.cost, exact.outcome.cost) == (19, 17, 13)
    assert not chained.outcome.optimal


def test_an_inconsistent_estimate_reopens_a_cell_and_misleads_a_closed_set():
    maze = bundled("Second thoughts")
    reopening, closed = race(maze)
    assert (reopening.outcome.cost, reopening.outcome.optimal) == (8, True)
    assert (closed.outcome.cost, closed.outcome.optimal) == (10, False)
    assert sum(text.startswith("Expand (2,2)") for text in sentences(maze, "astar")) == 2


@pytest.mark.parametrize(
    ("rows", "goals", "letter"),
    [("SDD", "all", "A"), ("SDD", "any", "D"), ("S" + "D" * 9, "all", "D")],
)
def test_the_legend_shows_a_goal_as_the_board_does(rows, goals, letter):
    scene = walk_scene(maze_of(rows, f"goals: {goals}"), [(1, 1), (1, 2)], Ink.TRAIL)
    shown = {look.label for look, meaning in scene.legend if meaning.startswith("a goal")}
    assert shown == {scene.look((1, 2)).label} == {letter}
