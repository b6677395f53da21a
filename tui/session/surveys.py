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
        """Add each board's figure to its scene, and any remark on it to the sentences."""
        survey = self._puzzle.display().survey
        if not survey:
            return
        may_remark = len(frame.panes) == 1 and not frame.has_verdict
        for pane in reversed(frame.panes):  # the last to be asked for is counted first
            scene = pane.scene
            if not scene.board:
                continue
            task = self._counting.task_for(scene.board, keep=len(frame.panes))
            if not frame.hides_counts:
                scene.facts = {survey.name: _figure(task), **scene.facts}
            if may_remark and task.result is not None:
                remark = survey.remark(scene.board, task.result)
                if remark:
                    frame.sentences = [remark, *frame.sentences]


def _figure(task: Task[int]) -> str:
    if task.result is not None:
        return f"{task.result:,}"
    return "uncounted" if task.is_done else "…"
