"""A figure for each board on show, such as its number of moves, counted in the background."""

from typing import Any

from core.board import Board
from core.running.latest import LatestTask
from core.running.task import Task
from puzzles.puzzle import Puzzle
from tui.frame import Frame

MOST_SECONDS = 3


class Surveys:
    """This runs a puzzle's survey, if it has one, on each board that a frame shows."""

    def __init__(self, puzzle: Puzzle[Any]) -> None:
        self._puzzle = puzzle
        self._counting = LatestTask(self._start_counting)

    def _start_counting(self, board: Board) -> Task[int]:
        survey = self._puzzle.display().survey
        assert survey
        task = Task(survey.measure(board), MOST_SECONDS)
        task.advance()  # so a small board has its figure in its first frame
        return task

    @property
    def busy(self) -> bool:
        return self._counting.busy

    def advance(self) -> bool:
        """Count for a slice of time, and return whether that has ended a count."""
        return self._counting.advance()

    def add_to(self, frame: Frame) -> None:
        """Add each board's figure to its status, after the first phrase. It is never a verdict."""
        survey = self._puzzle.display().survey
        if not survey:
            return
        for pane in reversed(frame.panes):  # the last to be asked for is counted first
            scene = pane.scene
            if not scene.board:
                continue
            task = self._counting.task_for(scene.board, keep=len(frame.panes))
            if task.result is not None:
                scene.status = [*scene.status[:1], survey.phrase(task.result), *scene.status[1:]]
