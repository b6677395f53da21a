"""Solving within a budget of work, for the generators."""

from dataclasses import replace

from core.maze.rules import Maze
from core.maze.solver.auto import auto
from core.maze.steps import Step
from core.running.task import Task
from core.search.events import Work, progress
from core.search.outcomes import Outcome

MOST_EVENTS, MOST_ROUNDS, SMALL_MAZE = 200_000, 4, 150
"""The budget of `quick_solve`. A time limit would give different mazes on different machines."""


def quick_solve(maze: Maze, steps: int) -> Work[Outcome | None]:
    """The outcome of `auto` for a step count, or None if it runs over a small budget."""
    rounds = MOST_ROUNDS if maze.height * maze.width <= SMALL_MAZE else 0
    task, seen = Task(auto(replace(maze, steps=steps))), 0
    while not task.is_done and seen < MOST_EVENTS:
        events = task.advance(most_events=min(100, MOST_EVENTS - seen))
        if any(event[0] is Step.SEARCH and event[1] > rounds for event in events):
            return None
        seen += len(events)
        yield progress()
    return task.result
