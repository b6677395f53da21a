"""The functions that programs call."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from core.board import Board, Cell
from core.running.task import DEFAULT_LIMIT, Task, result_of
from core.search.outcomes import Result, Search
from puzzles.files.sources import Entry, entries, stream_entries
from puzzles.registry import PUZZLES, all_options, format_names, puzzle_of
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Notice, Overrides
from puzzles.shared.text.encoding import encoding_named
from puzzles.shared.text.lines import SEPARATOR, text_stream

_Rule = str | int | bool | Cell | tuple[Cell, Cell]


_Notify = Callable[[Notice], None]


def _overrides(
    puzzle: str | None, format_name: str | None, rules: dict[str, _Rule], notify: _Notify | None
) -> Overrides:
    for value, known in (puzzle, PUZZLES), (format_name, format_names()):
        if value is not None and value not in known:
            raise ValueError(f"{value!r} is not one of {', '.join(known)}")
    if unknown := rules.keys() - all_options().keys():
        raise TypeError(f"{min(unknown)!r} is not a rule of any puzzle")
    texts = {key: str(value) for key, value in rules.items()}
    return Overrides(puzzle, format_name, texts, notify or Overrides().notify)


def _boards(found: Iterable[Entry]) -> Iterator[Board]:
    for entry in found:
        if isinstance(entry.content, BoardError):
            raise entry.content
        yield entry.content


def load(
    source: str | os.PathLike[str],
    *,
    puzzle: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    notify: _Notify | None = None,
    **rules: _Rule,
) -> Iterator[Board]:
    """The boards of a file, or of a bundled name such as "traffic:7", read as a stream.

    The keywords override the file's header, as the command line's options do. `notify` is called
    with whatever had to be assumed about the file.
    """
    name = source if isinstance(source, str) else os.path.join(os.curdir, source)
    overrides = _overrides(puzzle, format, rules, notify)
    return _boards(
        entries(name, replace(overrides, encoding=encoding and encoding_named(encoding)))
    )


def loads(
    text: str,
    *,
    puzzle: str | None = None,
    format: str | None = None,
    notify: _Notify | None = None,
    **rules: _Rule,
) -> Iterator[Board]:
    """As `load`, from a string."""
    overrides = replace(_overrides(puzzle, format, rules, notify), encoding="utf-8")
    return _boards(stream_entries(text_stream(text), "text", overrides))


def dumps(*boards: Board) -> str:
    """The boards in Gridlight's own format."""
    from puzzles.files.native import write_board  # slow to load, and not every command needs it

    return f"{SEPARATOR}\n".join(map(write_board, boards))


def strategies(board: Board) -> list[str]:
    """The names of the strategies for the question that a board asks."""
    return list(puzzle_of(board).question(board).strategies)


def search(board: Board, strategy: str = "auto") -> Search:
    """A generator that yields the search's events and returns its outcome. It has no limit."""
    return puzzle_of(board).strategy(strategy, board).search(board)


def solve(board: Board, strategy: str = "auto", limit: float | None = DEFAULT_LIMIT) -> Result:
    """Run a search for at most `limit` seconds."""
    return result_of(Task(search(board, strategy), limit))
