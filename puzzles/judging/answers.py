"""Stand-ins for the online judges, which take their input and give exactly their output."""

import io
from collections.abc import Iterator

from core.board import Board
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
    """Yield each line of output, or in its place the error or the search that gave up."""
    lines = Lines(stream, source, overrides)
    lines.is_comment = may_be_comment
    for puzzle, known in formats_for(None, judge):
        warn_of_unused(lines, puzzle, known if isinstance(known, Format) else None)
    try:
        skip_titles(lines)
        for item in all_judges()[judge].read(lines, overrides):
            if isinstance(item, BoardError | str):
                yield item
            else:
                yield _yes_or_no(item)
    except BoardError as error:
        yield error


def _yes_or_no(board: Board) -> str | Unknown:
    outcome = result_of(Task(best_search(board))).outcome
    if isinstance(outcome, Unknown):
        return outcome
    return "YES" if isinstance(outcome, Solved) else "NO"
