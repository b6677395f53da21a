"""Stand-ins for the online judges: their input in, exactly their output out."""

import io
from collections.abc import Iterator

from core.search.outcomes import Solved, Unknown
from core.search.task import Task, result_of
from puzzles.errors import BoardError
from puzzles.overrides import Overrides
from puzzles.registry import all_judges, best_search
from puzzles.text.cells import integers, is_title
from puzzles.text.lines import Lines


def answers(
    judge: str, stream: io.BufferedReader, source: str, overrides: Overrides
) -> Iterator[str | BoardError | Unknown]:
    """Each line of output in turn, or in its place the error or the search that gave up."""
    lines = Lines(stream, source)
    try:
        while not integers(lines.peek()) and is_title(lines.peek(), ""):
            lines.take()
        for board in all_judges()[judge].read(lines, overrides):
            if isinstance(board, BoardError | str):
                yield board
            elif isinstance(outcome := result_of(Task(best_search(board))).outcome, Unknown):
                yield outcome
            else:
                yield "YES" if isinstance(outcome, Solved) else "NO"
    except BoardError as error:
        yield error
