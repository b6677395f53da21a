"""The maze's pictures and sentences, and that each picture proves its sentence."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from core.maze.rules import Maze
from core.maze.steps import Step
from core.maze.strategies import EXACT, SHORTEST
from core.search.events import Kind
from puzzles import load, search, solve
from puzzles.maze.display.parity import colour_after, colour_of
from puzzles.maze.display.playback import MazePlayback
from puzzles.maze.game import MazeGame
from puzzles.maze.generate.carving.algorithms import ALGORITHMS
from puzzles.shared.display.scene import Role, Square
from tests.boards import board, question_of, timeline_of
from tests.core.boards import CASES, random_maze


def views(maze, name, most=600):
    timeline = timeline_of(maze, question_of(maze).strategies[name])
    timeline.record(most)
    return map(timeline.view_at, range(1, len(timeline) + 1))


def transcript(maze, name):
    return [view.explain(view.event) for view in views(maze, name)]


def first(maze, name, step):
    return next(view for view in views(maze, name) if view.event[0] is step)


def looks(scene):
    return {(r, c): scene.look((r, c)) for r in scene.rows for c in scene.columns}


def counted(scene):
    return {cell for cell, look in looks(scene).items() if look.role is Role.COUNTED}


def labels(scene):
    return [" ".join(scene.look((r, c)).label or "-" for c in scene.columns) for r in scene.rows]


def working(scene):
    return [line.text for line in scene.evidence]


def test_the_parity_argument_in_words_and_pictures():
    maze = board(".S./.XD", steps=5)
    assert transcript(maze, "parity") == [
        "Look at the maze as a checkerboard. S is on a light cell.",
        "Every move changes colour: light, dark, light, dark and so on.",
        "5 is odd, so every walk of 5 moves ends on a dark cell.",
        "A walk of 5 moves ends on a dark cell, but D is light.",
    ]
    reason = "parity: S and D share a colour, so every walk has an even length"
    assert solve(maze).outcome.reason == reason
    scene = first(maze, "parity", Step.WRONG_PARITY).scene()
    assert labels(scene) == ["- S -", "- - D"]
    assert counted(scene) == {(1, 1), (1, 3)}
    assert working(scene) == [
        "After 0, 2, 4 … moves: light",
        "After 1, 3, 5 … moves: dark",
        "After 5 moves: dark",
        "D is light: no walk can end there.",
    ]


def test_auto_takes_one_step_for_parity():
    assert [event[0] for event in search(board("S.D", steps=3), "auto")] == [Step.WRONG_PARITY]


@pytest.mark.parametrize("rows", ["S../.../..D", ".S./.../..D"])
def test_the_colour_foretold_for_each_move_is_that_of_a_real_walk(rows):
    maze = board(rows, steps=6 if rows.startswith("S") else 7)
    walk = solve(maze).outcome.solution
    for moves, place in enumerate(walk):
        assert colour_after(maze, moves) == colour_of(maze, maze.cell_at(place))


def test_the_sentences_of_backtracking():
    assert transcript(board("SD/..", steps=3), "plain") == [
        "Start at (1,1), with 3 moves to make.",
        "D is next door, but entering it would end the walk 2 moves too early.",
        "Move down to (2,1).",
        "Move right to (2,2).",
        "The walk reaches the goal, D, after 3 moves.",
    ]
    assert transcript(board("S.D", steps=1), "plain")[1:] == [
        "Skip (1,2): that would be move 1, the last, and it is not D.",
        "Backtrack from (1,1): it has no move left to try.",
    ]


def test_the_sentences_of_the_prunes():
    assert transcript(board("D.S.", steps=2), "distance")[3:7] == [
        "Each move changes colour, so a walk of 2 moves ends on dark, like D.",
        "Measure how far each cell is from D: S is 2 moves away.",
        "Start at (1,3), with 2 moves to make.",
        "Prune (1,4): D is 3 moves from there, with only 1 left to make.",
    ]
    view = first(board("S../..D", steps=7), "reach", Step.FEW_DARK)
    assert view.explain(view.event) == (
        "Prune S: the walk needs 3 more dark cells, but can reach only 2."
    )
    assert counted(view.scene()) == {(1, 3), (2, 2)}
    assert working(view.scene())[2:4] == [
        "dark          3          2",
        "light         4          3",
    ]


def test_the_sentences_of_best_first_search():
    assert transcript(board("S.D"), "bfs")[2:4] == [
        "Add (1,2) to the frontier: 1 move from S.",
        "Expand (1,2), which has waited longest: 1 move from S.",
    ]
    assert transcript(board("S.D"), "astar")[-3:] == [
        "Add (1,3) to the frontier: f = 2 so far + 0 estimated = 2.",
        "Expand (1,3), with the lowest f: 2 so far + 0 estimated = 2.",
        "The walk reaches the goal, D, after 2 moves.",
    ]


def test_each_prune_draws_the_cells_that_it_counted():
    random, seen = Random(0), Counter()
    mazes = [maze for maze in load("maze") if maze.steps]
    mazes += [*islice(load(CASES / "maze/hard.in"), 20), *(random_maze(random) for _ in range(60))]
    for maze, name in ((maze, name) for maze in mazes for name in ("reach", "auto")):
        for view in views(maze, name):
            step, cell, number = view.event
            if step.kind not in (Kind.PRUNE, Kind.DUPLICATE):
                continue
            scene = view.scene()
            cells = {maze.cell_at(place) for place in counted(scene)}
            seen[step] += 1
            assert 0 < max(map(len, working(scene))) <= 36
            assert len(view.explain(view.event)) <= 140
            if step is Step.TOO_FAR:
                assert len(cells) == number
                assert maze.door in cells
            elif step in (Step.FEW_DARK, Step.FEW_LIGHT):
                assert len(cells) == number
                assert all(maze.is_dark(each) == (step is Step.FEW_DARK) for each in cells)
            elif step is Step.CUT_OFF:
                border = {near for each in (cell, *cells) for near in maze.neighbours(each)}
                assert border <= {cell, *cells, *view.footprints.walk}
            elif step is Step.SMALL_ROOMS:
                parts = [line for line in working(scene) if line.startswith(("room", "the rest"))]
                assert not parts or sum(int(line.split()[-1]) for line in parts) == number
    prunes = Step.TOO_FAR, Step.FEW_DARK, Step.FEW_LIGHT, Step.CUT_OFF, Step.SMALL_ROOMS
    assert all(seen[step] for step in prunes)


def test_a_move_that_comes_too_early_numbers_the_walk():
    scene = first(board("S..D", steps=5), "plain", Step.EARLY_DOOR).scene()
    assert labels(scene) == ["S 1 2 D"]
    assert [line.split()[-1] for line in working(scene)[:2]] == ["3", "5"]


def test_a_large_maze_gives_a_prunes_numbers_but_does_not_count_again():
    maze = Maze(("S" + "." * 39, *["." * 40] * 38, "." * 39 + "D"), 1600)
    scene = first(maze, "reach", Step.FEW_DARK).scene()
    assert not counted(scene)
    assert working(scene)[2].split() == ["dark", "800", "799"]


@pytest.mark.parametrize(
    ("name", "text", "row"),
    [
        ("bfs", "", "1 S 1 2 D"),
        ("astar", "", "5 S 3 3 D"),
        ("astar", "g", "1 S 1 2 D"),
        ("astar", "h", "4 S 2 1 D"),
    ],
)
def test_cells_show_the_chosen_number_even_on_the_trail(name, text, row):
    view = first(board(".S..D"), name, Step.FOUND)
    view.cell_text = text
    scene = view.scene()
    assert labels(scene) == [row]
    assert [look.arrow for look in looks(scene).values()] == ["→", "", "←", "←", "←"]
    assert scene.look((1, 1)).detail == ("1+4" if name == "astar" else "")


@pytest.mark.parametrize(
    ("steps", "goal"),
    [
        (3, "Walk from S to D in exactly 3 moves, entering no cell twice."),
        (None, "Walk from S to D in as few moves as possible."),
    ],
)
def test_every_scene_explains_itself_and_is_checkered_only_for_parity(steps, goal):
    maze = Maze(("S..", "..D"), steps)
    scenes = [MazeGame(maze).scene(), MazePlayback(maze, solve(maze).outcome).scene(2)]
    scenes += [view.scene() for name in question_of(maze).strategies for view in views(maze, name)]
    for scene in scenes:
        assert scene.goal == goal
        assert scene.about
        assert 0 < max(len(meaning) for _, meaning in scene.legend) <= 32
        for cell, look in looks(scene).items():
            square = Square.LIGHT if sum(cell) % 2 else Square.DARK
            assert look.square is (square if steps else Square.NONE)


def test_pseudocode_fits_its_panel():
    codes = [each.code for question in (EXACT, SHORTEST) for each in question.strategies.values()]
    codes += [algorithm.code for algorithm in ALGORITHMS.values()]
    assert [line for code in codes for line in code.lines if len(line) > 36] == []
