"""Choosing a maze's number of steps, with searches that have a small budget.

The budget counts work, since a time limit would give different mazes on different machines. By
parity, a walk is longer than the shortest by an even number of steps. Each two are called a detour.
"""

from dataclasses import replace
from random import Random

from core.maze.rules import Maze
from core.maze.solver.auto import auto
from core.maze.solver.detours import bulge, shortest_walk
from core.maze.steps import Step
from core.running.task import Task
from core.search.events import Work, progress
from core.search.outcomes import Impossible, Outcome, Solved

MOST_EVENTS = 200_000
EVENTS_PER_PAUSE = 100
MOST_ROUNDS = 4
SMALL_MAZE = 150
"""Only a maze of at most so many cells gets `MOST_ROUNDS` rounds of search. Others get none."""
LARGE_MAZE = 4000
"""With more cells than this, even `quick_solve` takes too long."""
MOST_QUICK_SOLVES = 8
SHARE_OF_SPARE_CELLS = 0.4, 0.8
"""A long walk aims to visit between these shares of the cells that the shortest leaves out."""


def quick_solve(maze: Maze, steps: int) -> Work[Outcome | None]:
    """Return the outcome of `auto` for a number of steps, or None if it runs over the budget."""
    most_rounds = MOST_ROUNDS if maze.height * maze.width <= SMALL_MAZE else 0
    task = Task(auto(replace(maze, steps=steps)))
    events_left = MOST_EVENTS
    while not task.is_done and events_left > 0:
        events = task.advance(most_events=min(EVENTS_PER_PAUSE, events_left))
        rounds_begun = (event[1] for event in events if event[0] is Step.SEARCH)
        if max(rounds_begun, default=0) > most_rounds:
            return None
        events_left -= len(events)
        yield progress()
    return task.result


def possible_steps(maze: Maze, distances: list[int], random: Random) -> Work[int]:
    """Return the length of a long walk if one is soon found, and at worst that of the shortest."""
    shortest = distances[maze.start]
    spare_cells = sum(maze.floor) - shortest
    detours = round(spare_cells / 2 * random.uniform(*SHARE_OF_SPARE_CELLS))
    if maze.height * maze.width > LARGE_MAZE:
        walk = yield from shortest_walk(maze, distances)
        longer_walk = yield from bulge(replace(maze, steps=shortest + 2 * detours), walk)
        return len(longer_walk) - 1
    for _ in range(MOST_QUICK_SOLVES):
        steps = shortest + 2 * detours
        outcome = yield from quick_solve(maze, steps)
        if isinstance(outcome, Solved):
            return steps
        detours //= 2
    return shortest


def impossible_steps(maze: Maze, shortest: int) -> Work[int]:
    """Return the fewest steps of the right parity that bisection quickly proves impossible."""
    # These two count detours. The second begins with more than the maze has cells for.
    unrefuted = 0
    refuted = (sum(maze.floor) - shortest + 1) // 2
    tries = MOST_QUICK_SOLVES if maze.height * maze.width <= LARGE_MAZE else 0
    for _ in range(tries):
        detours = (unrefuted + refuted) // 2
        if detours == unrefuted:
            break
        outcome = yield from quick_solve(maze, shortest + 2 * detours)
        if isinstance(outcome, Impossible):
            refuted = detours
        else:
            unrefuted = detours
    return shortest + 2 * refuted
