"""Exactly T moves, by backtracking. The stronger strategies are this search with a prune."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from core.maze.rules import Maze
from core.maze.steps import Step
from core.search import Impossible, Pseudocode, Search, Work
from core.words import plural

Prune: TypeAlias = Callable[[int, int], Work[bool]]
"""Whether no walk with so many moves left can go on from a cell. Yields the reason, if so."""


def backtrack(
    maze: Maze,
    prune: Prune | None = None,
    order: Callable[[int, int], Iterable[int]] | None = None,
) -> Search:
    """Try every walk from the start, taking back the last move at each dead end.

    The pseudocode is recursive, but a long walk would overflow Python's stack. So each call of
    `walk` there is an entry of `untried` here: the neighbours that its loop has yet to try.
    """
    steps, walk = steps_of(maze), [maze.start]
    order = order or (lambda cell, _left: maze.neighbours(cell))
    on_walk, untried = {maze.start}, [iter(order(maze.start, steps))]
    yield Step.ENTER, maze.start, 0
    while walk:
        cell = next(untried[-1], None)
        left = steps - len(walk)  # after the move to `cell`
        if cell is None:
            untried.pop()
            on_walk.remove(walk[-1])
            yield Step.RETREAT, walk.pop(), len(walk)
        elif cell in on_walk:
            continue
        elif cell == maze.door and left == 0:
            yield Step.FOUND, cell, steps
            return (yield from maze.solved_by([*walk, cell]))
        elif cell == maze.door and left > 0:
            yield Step.EARLY_DOOR, cell, left
        elif left <= 0:
            yield Step.OUT_OF_STEPS, cell, 0
        elif not (prune and (yield from prune(cell, left))):
            yield Step.ENTER, cell, len(walk)
            walk.append(cell)
            on_walk.add(cell)
            untried.append(iter(order(cell, left)))
    tried = "tried or safely pruned" if prune else "tried"
    return Impossible(
        f"every walk was {tried}, and none reaches D in exactly {plural(steps, 'move')}"
    )


def steps_of(maze: Maze) -> int:
    if maze.steps is None:
        raise ValueError("this strategy needs a maze with a step count")
    return maze.steps


def backtracking_code(*prunes: tuple[str, *tuple[Step, ...]]) -> Pseudocode:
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
