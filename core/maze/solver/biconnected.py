"""The biconnected blocks between a cell and the door. On screen they are called rooms.

S . X . .        A cut vertex is a cell whose loss would split the maze in two. A walk passes it
. . . . D        once, so it crosses a fixed chain of blocks, and never enters a side block,
X X . X X        such as the two cells at the bottom.
X X . X X
"""

from collections.abc import Container
from typing import NamedTuple

from core.maze.rules import Maze
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search.events import Work


class Block(NamedTuple):
    entry: int
    exit: int
    cells: frozenset[int]
    """The entry and the exit included."""


def blocks_to_door(maze: Maze, head: int, free: Container[int]) -> Work[list[Block]]:
    """Find the chain of blocks by Hopcroft and Tarjan's method, from the door back to `head`."""
    offsets, door = maze.offsets, maze.door
    rank, low = {head: 0}, {head: 0}  # order of discovery; the earliest rank a subtree touches
    unassigned: list[int] = []
    stack = [(head, iter(offsets), 0)]
    blocks: list[Block] = []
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
                return blocks
            parent = stack[-1][0]
            if low[cell] >= rank[parent]:
                if rank.get(door, -1) >= rank[cell]:
                    cells = frozenset([parent, *unassigned[first_unassigned:]])
                    blocks.append(Block(parent, blocks[-1].entry if blocks else door, cells))
                del unassigned[first_unassigned:]
            elif low[cell] < low[parent]:
                low[parent] = low[cell]


def longest_by_colour(maze: Maze, block: Block) -> int:
    """An upper bound on a walk across the block, from the cells of each colour in it."""
    dark = sum(map(maze.is_dark, block.cells))
    light = len(block.cells) - dark
    own, other = (dark, light) if maze.is_dark(block.entry) else (light, dark)
    if maze.is_dark(block.entry) == maze.is_dark(block.exit):
        return 2 * min(own - 1, other)
    return 2 * min(own, other) - 1
