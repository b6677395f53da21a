"""The functions that programs call."""

import os
from collections.abc import Iterable, Iterator

from core.board import Cell
from core.search import DEFAULT_LIMIT, Result, Search, run
from puzzles.build import RULE_KEYS, AnyBoard
from puzzles.errors import BoardError
from puzzles.formats.detect import FORMAT_NAMES
from puzzles.formats.native import write_boards
from puzzles.options import Options
from puzzles.questions import question_of, strategy_named
from puzzles.sources import Entry, entries, stream_entries, text_stream

_Rule = str | int | bool | tuple[Cell, Cell]


def _options(puzzle: str | None, format_name: str | None, rules: dict[str, _Rule]) -> Options:
    for value, known in (puzzle, RULE_KEYS), (format_name, FORMAT_NAMES):
        if value is not None and value not in known:
            raise ValueError(f"{value!r} is not one of {', '.join(known)}")
    if unknown := rules.keys() - {key for keys in RULE_KEYS.values() for key in keys}:
        raise TypeError(f"{min(unknown)!r} is not a rule of any puzzle")
    return Options(puzzle, format_name, {key: str(value) for key, value in rules.items()})


def _boards(found: Iterable[Entry]) -> Iterator[AnyBoard]:
    for entry in found:
        if isinstance(entry.content, BoardError):
            raise entry.content
        yield entry.content


def load(
    source: str | os.PathLike[str],
    *,
    puzzle: str | None = None,
    format: str | None = None,
    **rules: _Rule,
) -> Iterator[AnyBoard]:
    """The boards of a file, or of a bundled name such as "traffic:7", read as a stream.

    The keywords override the file's header, as the command line's options do.
    """
    name = source if isinstance(source, str) else os.path.join(os.curdir, source)
    return _boards(entries(name, _options(puzzle, format, rules)))


def loads(
    text: str, *, puzzle: str | None = None, format: str | None = None, **rules: _Rule
) -> Iterator[AnyBoard]:
    """As `load`, from a string."""
    return _boards(stream_entries(text_stream(text), "text", _options(puzzle, format, rules)))


def dumps(*boards: AnyBoard) -> str:
    """The boards in Gridlight's own format."""
    return write_boards(boards)


def strategies(board: AnyBoard) -> list[str]:
    """The names of the strategies for the question that a board asks."""
    return list(question_of(board).strategies)


def search(board: AnyBoard, strategy: str = "auto") -> Search:
    """A generator that yields the search's events and returns its outcome. It has no limit."""
    return strategy_named(strategy, board).search(board)


def solve(board: AnyBoard, strategy: str = "auto", limit: float | None = DEFAULT_LIMIT) -> Result:
    """Run a search for at most `limit` seconds."""
    return run(search(board, strategy), limit)
