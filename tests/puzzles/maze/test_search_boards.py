from random import Random

import pytest

from core.search.facts import Promise
from puzzles import dumps, loads
from puzzles.maze.course.course import COURSE
from puzzles.maze.course.search_boards import SearchMazes
from puzzles.usercode.check import search
from puzzles.usercode.contract import Contract


def boards_of(seed):
    boards = search.TestBoards(COURSE, 100, seed)
    return [boards.solved(number, Promise.ANY).world.board for number in range(100)]


def test_the_seed_settles_the_boards():
    assert boards_of(1) == boards_of(1) != boards_of(2)


def test_every_board_can_be_saved():
    assert list(loads(dumps(*boards_of(0)))) == boards_of(0)


def test_every_step_of_shrinking_is_a_step_down():
    def bulk(maze):
        return maze.height * maze.width, sum(maze.terrain.costs) + sum(t.cost for t in maze.tolls)

    mazes = SearchMazes(Contract())
    for seed in range(10):
        maze = mazes.make(Random(seed), 0.5)
        assert max(map(bulk, mazes.simpler(maze))) < bulk(maze)


@pytest.mark.parametrize(
    "contract",
    [
        Contract(has_costs=False, has_tolls=False, diagonal="king", ends_may_meet=False),
        Contract(has_walls=False, has_tolls=False, is_corner_to_corner=True),
        Contract(has_tolls=False, is_square=True, longest_side=4, promises_path=True),
    ],
)
def test_boards_keep_within_a_contract_even_when_shrunk(contract):
    boards = search.TestBoards(COURSE, 60, 0).suiting(contract)
    solved = [boards.solved(number, Promise.ANY) for number in range(60)]
    mazes = [board.world.board for board in solved]
    simpler = list(boards.maker.simpler(mazes[-2]))
    assert min(maze.height * maze.width for maze in simpler) < mazes[-2].height * mazes[-2].width
    for maze in *mazes, *simpler, *boards.maker.crossroads, boards.maker.open_board:
        assert contract.why_unfit(COURSE.world(maze).grid) is None
        assert maze.diagonal == contract.diagonal
    has_only_paths = all(board.is_solvable for board in solved)
    assert has_only_paths == (contract.promises_path or not contract.has_walls)
