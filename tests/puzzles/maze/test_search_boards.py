from random import Random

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
