"""A new shape is one record, and the host needs no pipes."""

import inspect
import io
import sys
from collections import deque
from itertools import pairwise

import pytest

from puzzles.maze.course.course import COURSE
from puzzles.usercode.check.solved_boards import TestBoards
from puzzles.usercode.sandbox import process
from puzzles.usercode.sandbox.host import Host
from puzzles.usercode.sandbox.protocol import (
    decode_reply,
    encode_reply,
    encode_request,
    read_request,
)
from puzzles.usercode.shapes import table
from puzzles.usercode.shapes.shape import Shape
from tests.puzzles.usercode.checking import check_search, find_searches

SOURCE = """
def bfs(problem, neighbours):
    start, goal = problem
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] == goal:
            return path
        for state in neighbours(path[-1]):
            if state not in seen:
                seen.add(state)
                paths.append([*path, state])

def dfs(problem, neighbours):
    return (bfs(problem, neighbours) or [])[:2] or None
"""


def takes_neighbours(function):
    return "neighbours" in inspect.signature(function).parameters


def call_with_neighbours(function, problem, world):
    def neighbours(state):
        return [child for child, _, _ in problem.get_successors(state)]

    return function((world.start, world.goal), neighbours)


def read_states(states, world):
    def action_between(here, there):
        return next(move.action for move in world.successors(here) if move.state == there)

    return states and [action_between(*pair) for pair in pairwise(states)]


MADE_UP = Shape(takes_neighbours, call_with_neighbours, read_states)


class DirectConnection:
    """This is both ends at once: it hands each encoded message to a host in this process."""

    def __init__(self, file, _world):
        self.replies = deque()
        self.host = Host(file.path, DirectChannel(self.replies))

    def send(self, request):
        self.host.answer(read_request(io.BytesIO(encode_request(request)), {}))

    def receive(self, meanwhile):
        yield meanwhile
        return decode_reply(self.replies.popleft())

    def close(self):
        self.replies.clear()


class DirectChannel:
    def __init__(self, replies):
        self.replies = replies

    def send(self, reply):
        self.replies.append(encode_reply(reply))

    def show_life(self):
        """No watchdog is listening."""


@pytest.fixture
def mine(file, monkeypatch):
    monkeypatch.setattr(process, "connect", DirectConnection)
    yield file("made_up.py", SOURCE)
    del sys.modules["made_up"]


def test_a_function_of_no_known_shape_is_refused_and_not_blamed(mine):
    report = check_search(mine, "bfs", TestBoards(COURSE, 30, 0))
    assert report.failure is None
    assert "bfs needs a value for neighbours" in str(report.error)


def test_one_new_record_makes_a_shape_found_called_and_checked(mine, monkeypatch):
    monkeypatch.setattr(table, "SHAPES", [*table.SHAPES, MADE_UP])
    boards = TestBoards(COURSE, 30, 0)
    assert find_searches(mine, boards) == ["bfs", "dfs"]
    sound = check_search(mine, "bfs", boards)
    assert (sound.error, sound.failure, sound.boards_graded) == (None, None, 30)
    faulty = check_search(mine, "dfs", boards)
    assert (faulty.failure.fault, faulty.failure.world.size) == ("illegal path", 3)
