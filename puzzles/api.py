"""The functions that programs call."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from core.board import Board, Cell
from core.running.task import DEFAULT_LIMIT, Task, result_of
from core.search.outcomes import Result, Search
from puzzles.files.sources import ReadResult, read_source, read_stream
from puzzles.registry import PUZZLES, all_options, format_names, puzzle_of
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Notice, Overrides, ignore_notice
from puzzles.shared.text.encoding import encoding_named
from puzzles.shared.text.lines import SEPARATOR, text_stream

_Rule: TypeAlias = str | int | bool | Cell | Sequence[Cell] | Mapping[Cell, float]
_Notify: TypeAlias = Callable[[Notice], None]


def load(
    source: str | os.PathLike[str],
    *,
    puzzle: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    notify: _Notify | None = None,
    **rules: _Rule,
) -> Iterator[Board]:
    """Yield the boards of a file, or of a bundled name such as "traffic:7", as they are read.

    The keywords override the file's header, as the command line's options do. `notify` is called
    with a string for whatever had to be assumed about the file.
    """
    # A path always names a file, even if a bundled set has the same name.
    name = source if isinstance(source, str) else os.path.join(os.curdir, source)
    overrides = _overrides(puzzle, format, rules, notify)
    if encoding:
        overrides = replace(overrides, encoding=encoding_named(encoding))
    return _boards(read_source(name, overrides))


def loads(
    text: str,
    *,
    puzzle: str | None = None,
    format: str | None = None,
    notify: _Notify | None = None,
    **rules: _Rule,
) -> Iterator[Board]:
    """Yield the boards in a string, as `load` yields those in a file."""
    overrides = replace(_overrides(puzzle, format, rules, notify), encoding="utf-8")
    return _boards(read_stream(text_stream(text), "text", overrides))


def dumps(*boards: Board) -> str:
    """Return the boards as text in Gridlight's own format."""
    from puzzles.files.writing import write_board  # A judge does without it, and starts sooner.

    return f"{SEPARATOR}\n".join(map(write_board, boards))


def strategies(board: Board) -> list[str]:
    """Return the names of the strategies for the question that a board asks."""
    return list(puzzle_of(board).question(board).strategies)


def search(board: Board, strategy: str = "auto") -> Search:
    """Return a generator that yields a search's events and returns its outcome, with no limit."""
    return puzzle_of(board).strategy(strategy, board).search(board)


def solve(board: Board, strategy: str = "auto", limit: float | None = DEFAULT_LIMIT) -> Result:
    """Run a search for at most `limit` seconds."""
    return result_of(Task(search(board, strategy), limit))


def _overrides(
    puzzle: str | None, format_name: str | None, rules: dict[str, _Rule], notify: _Notify | None
) -> Overrides:
    """Check a caller's keywords, and return them as overrides."""
    _check_name(puzzle, list(PUZZLES))
    _check_name(format_name, format_names())
    unknown_rules = rules.keys() - all_options().keys()
    if unknown_rules:
        raise TypeError(f"{min(unknown_rules)!r} is not a rule of any puzzle")
    texts = {key: _rule_text(value) for key, value in rules.items()}
    return Overrides(puzzle, format_name, texts, notify or ignore_notice)


def _rule_text(value: _Rule) -> str:
    """Return a keyword's value as a header would hold it."""
    if isinstance(value, Mapping):
        return "; ".join(f"{cell} {number}" for cell, number in value.items())
    return str(value)


def _check_name(name: str | None, known_names: list[str]) -> None:
    if name is not None and name not in known_names:
        raise ValueError(f"{name!r} is not one of {', '.join(known_names)}")


def _boards(results: Iterable[ReadResult]) -> Iterator[Board]:
    """Yield each board that was read, and raise the first error."""
    for result in results:
        if isinstance(result.content, BoardError):
            raise result.content
        yield result.content
