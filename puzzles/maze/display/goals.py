"""This names a maze's goals, and says which of them a walk has still to visit."""

from collections.abc import Collection, Container
from functools import lru_cache

from core.board import Cell
from core.maze.rules import ALL, DOOR, Maze
from core.words import format_cell, join_words, plural

LETTERS = "ABCDEFGH"
"""If a walk must visit no more goals than there are letters, each goal gets one."""


def is_lettered(maze: Maze) -> bool:
    return maze.goals == ALL and len(maze.doors) <= len(LETTERS)


@lru_cache(maxsize=8)
def goal_labels(maze: Maze) -> dict[int, str]:
    """Return the letter in each goal's cell."""
    if is_lettered(maze):
        return dict(zip(maze.doors, LETTERS, strict=False))
    return dict.fromkeys(maze.doors, DOOR)


def goal_name(maze: Maze, goal: int) -> str:
    """Return a goal's letter, or its place if it has no letter of its own."""
    return goal_labels(maze)[goal] if is_lettered(maze) else format_cell(maze.place(goal))


def which_goal(maze: Maze, goal: int) -> str:
    """Return "goal A", or only "a goal", for a sentence that has already named the cell."""
    return f"goal {goal_name(maze, goal)}" if is_lettered(maze) else "a goal"


def goals_left_after(maze: Maze, walk: Container[Cell]) -> list[int]:
    """Return the goals that a walk has not visited."""
    return [goal for goal in maze.doors if maze.place(goal) not in walk]


def as_set(maze: Maze, goals_left: Collection[int]) -> str:
    """Write the goals that are left as "{A,C}" or, if they have no letters, as "{12 left}"."""
    if not is_lettered(maze):
        return f"{{{len(goals_left)} left}}"
    return f"{{{','.join(map(goal_labels(maze).__getitem__, goals_left))}}}"


def in_words(maze: Maze, goals_left: Collection[int]) -> str:
    """Write the goals that are left as "A and C left", or as "12 goals left"."""
    if not goals_left:
        return "no goal left"
    if is_lettered(maze):
        return f"{join_words(map(goal_labels(maze).__getitem__, goals_left))} left"
    return count_left(goals_left)


def count_left(goals_left: Collection[int]) -> str:
    return f"{plural(len(goals_left), 'goal')} left"
