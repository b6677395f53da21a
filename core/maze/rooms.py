"""The rooms between a cell and the door: the biconnected blocks of the maze.

S . X . .        A cell whose loss would cut the maze in two is a doorway. A walk passes it
. . . . D        once, so it crosses a fixed chain of rooms, and never enters a side room,
X X . X X        such as the two cells at the bottom.
X X . X X
"""

from collections.abc import Container
from typing import NamedTuple

from core.events import Work
from core.maze.rules import Maze
from core.maze.steps import CELLS_PER_EVENT, Step


class Room(NamedTuple):
    entry: int
    exit: int
    cells: frozenset[int]
    """The entry and the exit included."""


def rooms_to_door(maze: Maze, head: int, free: Container[int]) -> Work[list[Room]]:
    """Find the chain of rooms by Hopcroft and Tarjan's method, from the door back to `head`."""
    offsets, door = maze.offsets, maze.door
    rank, low = {head: 0}, {head: 0}  # order of discovery; the earliest rank a subtree touches
    unassigned: list[int] = []
    stack = [(head, iter(offsets), 0)]
    rooms: list[Room] = []
    moves = 0
    while True:
        cell, untried, first_unassigned = stack[-1]
        if (moves := moves + 1) % CELLS_PER_EVENT == 0:
            yield Step.SURVEY, cell, 0
        for offset in untried:
            near = cell + offset
            if near in rank:
                if rank[near] < low[cell]:
                    low[cell] = rank[near]
            elif near in free:
                rank[near] = low[near] = len(rank)
                stack.append((near, iter(offsets), len(unassigned)))
                unassigned.append(near)
                break
        else:
            stack.pop()
            if not stack:
                return rooms
            parent = stack[-1][0]
            if low[cell] >= rank[parent]:
                if rank.get(door, -1) >= rank[cell]:
                    cells = frozenset([parent, *unassigned[first_unassigned:]])
                    rooms.append(Room(parent, rooms[-1].entry if rooms else door, cells))
                del unassigned[first_unassigned:]
            elif low[cell] < low[parent]:
                low[parent] = low[cell]


def longest_by_colour(maze: Maze, room: Room) -> int:
    """An upper bound on a walk across the room, from the cells of each colour in it."""
    dark = sum(map(maze.is_dark, room.cells))
    light = len(room.cells) - dark
    own, other = (dark, light) if maze.is_dark(room.entry) else (light, dark)
    if maze.is_dark(room.entry) == maze.is_dark(room.exit):
        return 2 * min(own - 1, other)
    return 2 * min(own, other) - 1
