"""Backtracking finds a walk of exactly T moves. The stronger strategies add a prune to it."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from core.maze.rules import Maze
from core.maze.steps import Step
from core.search import Impossible, Pseudocode, Search, Work
from core.search.strategy import CodeLine
from core.words import plural

Prune: TypeAlias = Callable[[int, int], Work[bool]]
"""Given a cell and the moves left there, a prune tells whether to give up, and yields why."""
MoveOrder: TypeAlias = Callable[[int, int], Iterable[int]]
"""Given a cell and the moves left there, a move order lists the neighbours to try."""


def backtrack(maze: Maze, prune: Prune | None = None, order: MoveOrder | None = None) -> Search:
    """Try every walk from the start, taking back the last move at each dead end.

    The pseudocode is recursive, but a long walk would overflow Python's stack. So each call of
    `walk` there is an entry of `untried` here: the neighbours that its loop has yet to try.
    """

    def in_fixed_order(cell: int, _left: int) -> list[int]:
        return maze.neighbours(cell)

    neighbours_to_try = order or in_fixed_order
    steps = required_moves(maze)
    walk = [maze.start]
    on_walk = {maze.start}
    untried = [iter(neighbours_to_try(maze.start, steps))]
    yield Step.ENTER, maze.start, 0
    while walk:
        cell = next(untried[-1], None)
        left = steps - len(walk)  # after the move to `cell`
        if cell is None:
            untried.pop()
            dead_end = walk.pop()
            on_walk.remove(dead_end)
            yield Step.RETREAT, dead_end, len(walk)
        elif cell in on_walk:
            continue
        elif cell == maze.door and left == 0:
            yield Step.FOUND, cell, steps
            return (yield from maze.solved_by([*walk, cell]))
        elif cell == maze.door and left > 0:
            yield Step.EARLY_DOOR, cell, left
        elif left <= 0:
            yield Step.OUT_OF_STEPS, cell, 0
        elif prune and (yield from prune(cell, left)):
            continue
        else:
            yield Step.ENTER, cell, len(walk)
            walk.append(cell)
            on_walk.add(cell)
            untried.append(iter(neighbours_to_try(cell, left)))
    tried = "tried or safely pruned" if prune else "tried"
    moves = plural(steps, "move")
    return Impossible(f"every walk was {tried}, and none reaches D in exactly {moves}")


def required_moves(maze: Maze) -> int:
    """Return T, the exact number of moves that the maze asks for."""
    if maze.steps is None:
        raise ValueError("this strategy needs a maze with a step count")
    return maze.steps


def backtracking_code(*prunes: CodeLine) -> Pseudocode:
    """Return the pseudocode of `backtrack`, with a line for each of its prunes."""
    return Pseudocode(
        "walk(cell, left):",
        ("  mark cell as visited", Step.ENTER),
        "  for each unvisited neighbour:",
        "    if it is D:",
        ("      on the last move: done", Step.FOUND),
        ("      else skip: too early", Step.EARLY_DOOR),
        *prunes,
        "    walk(it, left - 1)",
        ("  unmark cell and backtrack", Step.RETREAT),
    )


PLAIN_CODE = backtracking_code(("    skip if out of moves", Step.OUT_OF_STEPS))
