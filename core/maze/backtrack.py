"""Exactly T steps by backtracking. Every such strategy is this one search with its own guide."""

from collections.abc import Iterable

from core.board import counted
from core.events import Pseudocode, Work
from core.maze.rules import Maze
from core.maze.steps import Step
from core.search import Impossible, Search


class Guide:
    """Tells the search which branches to skip, and which to try first."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    def refuses(self, cell: int, left: int) -> Work[bool]:
        """Whether no walk of `left` steps can go on from `cell`. Yields the reason, if so."""
        raise NotImplementedError

    def order(self, cell: int, left: int) -> Iterable[int]:
        return self.maze.neighbours(cell)

    def failed(self, cell: int, left: int) -> None:
        """Hears that every way on from `cell` was tried in vain."""


def steps_of(maze: Maze) -> int:
    if maze.steps is None:
        raise ValueError("this strategy needs a maze with a step count")
    return maze.steps


def backtrack(maze: Maze, guide: Guide | None = None) -> Search:
    """Try every walk from the start, taking back the last step at each dead end."""
    enter, retreat = Step.ENTER, Step.RETREAT
    steps, door, free = steps_of(maze), maze.door, bytearray(maze.floor)
    trail = [maze.start]
    untried = [iter(guide.order(maze.start, steps) if guide else maze.neighbours(maze.start))]
    free[maze.start] = False
    yield enter, maze.start, 0
    while trail:
        left = steps - len(trail)
        for cell in untried[-1]:
            if not free[cell]:
                continue
            if cell == door and left == 0:
                yield Step.FOUND, door, steps
                return maze.solved_by([*trail, door])
            if cell == door and left > 0:
                yield Step.EARLY_DOOR, cell, left
            elif left <= 0:
                yield Step.OUT_OF_STEPS, cell, 0
            elif not (guide and (yield from guide.refuses(cell, left))):
                yield enter, cell, len(trail)
                free[cell] = False
                trail.append(cell)
                untried.append(iter(guide.order(cell, left) if guide else maze.neighbours(cell)))
                break
        else:
            cell = trail.pop()
            untried.pop()
            free[cell] = True
            if guide:
                guide.failed(cell, left + 1)
            yield retreat, cell, len(trail)
    tried = "tried or safely cut" if guide else "tried"
    return Impossible(
        f"every walk was {tried}, and none reaches the door in exactly {counted(steps, 'step')}"
    )


def backtracking_code(*prunes: tuple[str, *tuple[Step, ...]], order: str = "") -> Pseudocode:
    return Pseudocode(
        "walk(cell, left):",
        ("  mark cell", Step.ENTER),
        f"  for each free neighbour{order}:",
        "    if it is the door:",
        ("      on the last step: done", Step.FOUND),
        ("      else skip: too early", Step.EARLY_DOOR),
        *prunes,
        "    walk(it, left - 1)",
        ("  unmark cell, go back", Step.RETREAT),
    )


PLAIN_CODE = backtracking_code(("    skip if out of steps", Step.OUT_OF_STEPS))
