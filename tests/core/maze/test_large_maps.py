"""The engines for large maps find the cheapest walks that the oracle finds."""

import gc
import weakref
from decimal import Decimal
from random import Random

import pytest

from core.maze.rules import Maze, Toll
from core.maze.searches.shortest import ASTAR_CODE
from core.maze.solver.cheapest import CHEAPEST_CODE, cheapest
from core.maze.solver.large_maps import hierarchy
from core.maze.solver.large_maps.cells import CellSearch
from core.maze.solver.large_maps.engines import by_tables, engines_for
from core.maze.solver.large_maps.grid import grid_of, whole_lengths
from core.maze.solver.large_maps.hierarchy import hierarchy_of
from core.maze.solver.large_maps.subgoals import Subgoals
from core.maze.steps import Step
from core.maze.terrain import terrain_of
from core.running.task import Task, drain, result_of
from core.search import SearchStep
from tests.oracles import terrain as oracle


def ground(random, symbols=".", size=None):
    """Scattered walls and blocks, in any shape down to one row or one column."""
    height, width = size or (random.randint(1, 24), random.randint(1, 24))
    walls = 0.03 if size else random.choice([0, 0.03, 0.1, 0.2, 0.35])
    rows = [
        ["X" if random.random() < walls else random.choice(symbols) for _ in range(width)]
        for _ in range(height)
    ]
    for _ in range(random.randrange(8)):
        top, left = random.randrange(height), random.randrange(width)
        tall, wide = random.choice([(1, 14), (14, 1), (4, 4)])
        for row in rows[top : top + tall]:
            row[left : left + wide] = "X" * len(row[left : left + wide])
    rows[0][0] = symbols[0]
    return tuple(map("".join, rows))


def queries(random, rows, count, diagonal=True, tolled=False):
    cells = list(oracle.terrain_of(rows))
    pairs = [(a, b) for a in cells for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1))]
    pairs = [(a, b) for a, b in pairs if b[0] <= len(rows) and b[1] <= len(rows[0])]
    for _ in range(count):
        gates = random.sample(pairs, random.choice([0, len(pairs) // 4])) if tolled else ()
        tolls = tuple(Toll(a, b, random.choice([1, 3, 999])) for a, b in gates)
        yield Maze(rows, diagonal=diagonal, tolls=tolls, ends=tuple(random.choices(cells, k=2)))


def check(maze, places):
    terrain, tolls = oracle.terrain_of(maze.rows), {frozenset(t[:2]): t.cost for t in maze.tolls}
    least = oracle.cheapest(terrain, *maze.ends, maze.diagonal, tolls)
    if least is None:
        assert places is None
    else:
        assert (places[0], places[-1]) == maze.ends
        assert oracle.cost_of(terrain, places, maze.diagonal, tolls) == pytest.approx(least)


def check_engine(engine, maze):
    walk = drain(engine.walk(maze))
    check(maze, walk and list(map(maze.place, walk)))


@pytest.mark.parametrize("tolled", [False, True])
@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("symbols", [".", "3", "..19", "23456789"])
def test_the_cell_search_agrees_with_the_oracle(symbols, diagonal, tolled):
    landmarks = 0
    for random in map(Random, range(10)):
        mazes = list(queries(random, ground(random, symbols), 8, diagonal, tolled))
        engine = CellSearch(drain(grid_of(mazes[0])))
        for maze in mazes:
            check_engine(engine, maze)
        landmarks += len(engine.landmarks.tables)
    assert landmarks


@pytest.mark.parametrize("neighbours", [-1, 4, 99], ids=["all core", "some core", "no core"])
def test_the_hierarchy_agrees_with_the_oracle(neighbours, monkeypatch):
    monkeypatch.setattr(hierarchy, "MOST_NEIGHBOURS", neighbours)
    for random in map(Random, range(50)):
        mazes = list(queries(random, ground(random, random.choice("..7")), 10))
        engine = drain(hierarchy_of(Subgoals(drain(grid_of(mazes[0])))))
        for maze in mazes:
            check_engine(engine, maze)


def test_boards_of_one_map_may_differ_in_their_rules():
    random = Random(1)
    rows = ground(random, size=(30, 30))
    mazes = [*queries(random, rows, 20, True, True), *queries(random, rows, 10, False, True)]
    random.shuffle(mazes)
    for maze in mazes:
        check(maze, getattr(drain(by_tables(maze)), "solution", None))
    assert drain(engines_for(next(queries(random, rows, 1)))).hierarchy


def test_a_map_with_too_many_edges_is_searched_by_cells(monkeypatch):
    monkeypatch.setattr(hierarchy, "MOST_EDGES", 5)
    random = Random(2)
    for maze in queries(random, ground(random, size=(30, 30)), 20):
        check(maze, getattr(drain(by_tables(maze)), "solution", None))
    assert drain(engines_for(maze)).hierarchy is None


@pytest.mark.parametrize("symbols", [".", ".5"])
def test_tables_survive_searches_that_are_stopped(symbols):
    random = Random(3)
    mazes = list(queries(random, ground(random, symbols, (70, 70)), 40))
    for events, maze in enumerate(mazes):
        task = Task(cheapest(maze))
        task.advance(60, events)
        task.cancel()
    for maze in mazes[:8]:
        check(maze, getattr(drain(cheapest(maze)), "solution", None))


def test_a_cost_does_not_depend_on_the_order_of_boards():
    def costs(order):
        terrain_of.cache_clear()
        random = Random(4)
        mazes = list(queries(random, ground(random, size=(70, 70)), 30))
        return [getattr(drain(cheapest(maze)), "cost", None) for maze in mazes[::order]][::order]

    assert costs(1) == costs(-1)


def test_tables_go_with_their_map():
    maze = Maze(("S..", ".X.", "..D"), diagonal=True)
    engines = weakref.ref(drain(engines_for(maze)))
    assert engines()
    del maze
    terrain_of.cache_clear()
    gc.collect()
    assert engines() is None


def test_a_small_board_is_watched_and_a_large_one_counted():
    small, large = (Maze(("." * width,) * 64, ends=((1, 1), (1, width))) for width in (64, 65))
    assert SearchStep.EXPAND in [event[0] for event in cheapest(small)]
    assert Step.BATCH in [event[0] for event in cheapest(large)]
    assert result_of(Task(cheapest(large))).expanded == 65


@pytest.mark.parametrize("most", [1, 5, 12, 1000])
def test_whole_units_rank_walks_as_root_two_does(most):
    straight, diagonal = whole_lengths(most)
    for diagonals in range(1, most + 1):
        below = int(diagonals * Decimal(2).sqrt())
        assert below * straight < diagonals * diagonal < (below + 1) * straight


def test_the_pseudocode_is_that_of_a_star_with_one_more_line():
    lines = list(CHEAPEST_CODE.lines)
    del lines[CHEAPEST_CODE.line_of[Step.BATCH]]
    assert lines == list(ASTAR_CODE.lines)
