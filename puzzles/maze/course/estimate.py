"""A user's file as an estimate that any informed search on a maze can take."""

from array import array
from contextlib import closing
from functools import partial

from core.maze.rules import Maze
from core.search.events import Work, progress
from core.search.problem import Heuristic
from core.search.strategy import Estimate
from puzzles.maze.course.adapter import MazeAdapter
from puzzles.maze.course.space import costs_to_door, reachable, usable
from puzzles.usercode.heuristic.process import BATCH, HeuristicProcess
from puzzles.usercode.heuristic.space import ROUNDING
from puzzles.usercode.sandbox.file import UserFile


def own_estimate(file: UserFile) -> Estimate:
    return Estimate(file.name, "your heuristic", partial(_prepare, file))


def _prepare(file: UserFile, maze: Maze) -> Work[tuple[Heuristic[int], bool]]:
    """Ask for the value of every cell in reach, and hold each against the true cost from there."""
    values, is_admissible = array("d", [0]) * len(maze.floor), True
    with closing(HeuristicProcess(file, MazeAdapter, maze)) as process:
        cells, truth = (yield from reachable(maze)), (yield from costs_to_door(maze))
        for first in range(0, len(cells), BATCH):
            batch = cells[first : first + BATCH].tolist()
            answers = yield from process.ask(batch, progress(first, len(cells)))
            for cell, value in zip(batch, answers, strict=True):
                values[cell] = usable(value)
                is_admissible &= value <= truth[cell] + ROUNDING
    return values.__getitem__, is_admissible
