"""What the commands share. Nothing here may be slow to import."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import islice
from typing import Any

from core.board import Board
from core.search.outcomes import Result, Solved
from puzzles.api import dumps
from puzzles.files.sources import ReadResult, read_source
from puzzles.registry import all_options
from puzzles.shared.errors import BoardError
from puzzles.shared.option import Option
from puzzles.shared.overrides import Overrides
from tui.printable import printable


class Exit(IntEnum):
    """The exit codes of all the commands."""

    DECIDED = 0
    FAULT = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    INTERRUPTED = 130

    def worse(self, other: "Exit") -> "Exit":
        """Return the more serious of two codes."""
        return max(self, other, key=_LEAST_SERIOUS_FIRST.index)


_LEAST_SERIOUS_FIRST = Exit.DECIDED, Exit.UNKNOWN, Exit.FAULT, Exit.BAD_INPUT


class UsageError(Exception):
    """The command line asks for something that cannot be done. The message says why."""


def report(message: str) -> None:
    """Print a message on standard error."""
    print(printable(message), file=sys.stderr, flush=True)


_JSON = json.JSONEncoder(default=dumps, check_circular=False)


def emit(record: dict[str, Any]) -> None:
    """Print one line of JSON. A board in it is written in Gridlight's format."""
    sys.stdout.write(_JSON.encode(record) + "\n")
    sys.stdout.flush()


def values_of(args: Namespace, options: Iterable[Option]) -> dict[str, str]:
    """Return the text of each of these options that was given, as a header would hold it."""
    values = {}
    for option in options:
        words = getattr(args, option.name, None)
        if words is not None:
            values[option.name] = " ".join(words)
    return values


def overrides_of(args: Namespace) -> Overrides:
    rules = values_of(args, all_options().values())
    return Overrides(args.puzzle, args.format, rules, report, args.encoding)


def read_sources(sources: list[str], args: Namespace) -> Iterator[ReadResult]:
    overrides = overrides_of(args)
    for source in sources:
        yield from read_source(source, overrides)


def one_board(args: Namespace) -> tuple[Board, str]:
    """Return the first board of BOARD, and its title. If there are more, say so."""
    first, *more = islice(read_source(args.board, overrides_of(args)), 2)
    if isinstance(first.content, BoardError):
        raise first.content
    if more:
        another = f"{args.board}:2 names the second"
        report(f"{args.board} holds several boards. Using the first, {first.title}; {another}.")
    return first.content, first.title


def record_of(board: Board, title: str, strategy: str, result: Result) -> dict[str, Any]:
    """Return the JSON object that `solve` and `compare` print for one search."""
    outcome = result.outcome
    solved = outcome if isinstance(outcome, Solved) else None
    return {
        "puzzle": board.puzzle,
        "name": title,
        "strategy": strategy,
        "status": outcome.status,
        "reason": None if isinstance(outcome, Solved) else outcome.reason,
        "length": solved.length if solved else None,
        "cost": solved.cost if solved else None,
        "optimal": solved.optimal if solved else False,
        "solution": solved.solution if solved else None,
        "expanded": result.expanded,
        "peak_frontier": result.peak_frontier,
        "seconds": round(result.seconds, 6),
    }
