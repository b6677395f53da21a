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
from puzzles.files.sources import Entry, entries
from puzzles.registry import all_options
from puzzles.shared.errors import BoardError
from puzzles.shared.option import Option
from puzzles.shared.overrides import Overrides
from tui.printable import printable


class Exit(IntEnum):
    DECIDED = 0
    FAULT = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    INTERRUPTED = 130

    def worse(self, other: "Exit") -> "Exit":
        """The more serious of two codes. Bad input outranks an unknown."""
        return Exit.BAD_INPUT if Exit.BAD_INPUT in (self, other) else max(self, other)


class UsageError(Exception):
    """The message gives the cause, then the cure."""


def report(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def emit(record: dict[str, Any]) -> None:
    print(json.dumps(record, default=dumps), flush=True)


def values_of(args: Namespace, options: Iterable[Option]) -> dict[str, str]:
    """The text of each of these options that was given, as a board's header would hold it."""
    given = {option.name: getattr(args, option.name, None) for option in options}
    return {name: " ".join(words) for name, words in given.items() if words is not None}


def overrides_of(args: Namespace) -> Overrides:
    rules = values_of(args, all_options().values())
    return Overrides(args.puzzle, args.format, rules, report, args.encoding)


def entries_of(sources: list[str], args: Namespace) -> Iterator[Entry]:
    overrides = overrides_of(args)
    return (entry for source in sources for entry in entries(source, overrides))


def one_board(args: Namespace) -> tuple[Board, str]:
    """The first board of BOARD, and its title."""
    first, *more = islice(entries(args.board, overrides_of(args)), 2)
    if isinstance(first.content, BoardError):
        raise first.content
    if more:
        another = f"{args.board}:2 names the second"
        report(f"{args.board} holds several boards. Using the first, {first.title}; {another}.")
    return first.content, first.title


def record_of(board: Board, title: str, strategy: str, result: Result) -> dict[str, Any]:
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
        "optimal": bool(solved and solved.optimal),
        "solution": solved.solution if solved else None,
        "expanded": result.expanded,
        "seconds": round(result.seconds, 6),
    }
