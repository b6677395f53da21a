"""Stand-ins for the online judges: their input in, exactly their output out."""

import io
from collections.abc import Iterator

from core.running.task import Task, result_of
from core.search.outcomes import Solved, Unknown
from puzzles.files.sources import warn_of_unused
from puzzles.registry import all_judges, best_search, formats_for
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.formats import Format
from puzzles.shared.text.headings import may_be_comment, skip_titles
from puzzles.shared.text.lines import Lines


def answers(
    judge: str, stream: io.BufferedReader, source: str, overrides: Overrides
) -> Iterator[str | BoardError | Unknown]:
    """Each line of output in turn, or in its place the error or the search that gave up."""
    lines = Lines(stream, source, overrides)
    lines.is_comment = may_be_comment
    for puzzle, known in formats_for(None, judge):
        warn_of_unused(lines, puzzle, known if isinstance(known, Format) else None)
    try:
        skip_titles(lines)
        for board in all_judges()[judge].read(lines, overrides):
            if isinstance(board, BoardError | str):
                yield board
            elif isinstance(outcome := result_of(Task(best_search(board))).outcome, Unknown):
                yield outcome
            else:
                yield "YES" if isinstance(outcome, Solved) else "NO"
    except BoardError as error:
        yield error
