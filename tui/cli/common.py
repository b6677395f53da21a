"""What the commands share, short of anything slow to import."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from typing import Any

from core.board import Board
from core.search import Result, Solved, Strategy
from puzzles.build import RULE_KEYS, AnyBoard
from puzzles.errors import BoardError
from puzzles.options import Options
from puzzles.questions import strategy_named
from puzzles.sources import Entry, entries
from tui.text import printable


class Exit(IntEnum):
    DECIDED = 0
    FAULT = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    INTERRUPTED = 130

    def then(self, other: "Exit") -> "Exit":
        """Bad input outranks an unknown."""
        return Exit.BAD_INPUT if Exit.BAD_INPUT in (self, other) else max(self, other)


class UsageError(Exception):
    """The message gives the cause, then the cure."""


def report(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def emit(record: dict[str, Any]) -> None:
    print(json.dumps(record), flush=True)


def options_of(args: Namespace) -> Options:
    given = {key: getattr(args, key) for keys in RULE_KEYS.values() for key in keys}
    given["connect"] = " ".join(args.connect) if args.connect else None
    rules = {key: str(value) for key, value in given.items() if value is not None}
    return Options(args.puzzle, args.format, rules, report)


def entries_of(sources: list[str], args: Namespace) -> Iterator[Entry]:
    options = options_of(args)
    return (entry for source in sources for entry in entries(source, options))


def one_board(args: Namespace) -> tuple[AnyBoard, str]:
    """The first board of BOARD, and its title."""
    first, *more = islice(entries(args.board, options_of(args)), 2)
    if isinstance(first.content, BoardError):
        raise first.content
    if more:
        report(f"{args.board} holds several boards. Using the first, {first.title}.")
    return first.content, first.title


def own_strategy(args: Namespace, board: Board) -> Strategy[Any] | None:
    """A* with the user's heuristic, if one was named."""
    if not args.heuristic:
        return None
    if board.puzzle != "traffic":
        raise UsageError(f"--heuristic is for traffic boards, and this is a {board.puzzle} board.")
    from puzzles.checks.user_heuristic import HeuristicFile

    return HeuristicFile(args.heuristic, notify=report).strategy


def chosen_strategy(args: Namespace, board: Board, default: str) -> Strategy[Any]:
    return own_strategy(args, board) or strategy_named(args.strategy or default, board)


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
        "optimal": bool(solved and solved.optimal),
        "solution": solved.solution if solved else None,
        "expanded": result.expanded,
        "seconds": round(result.seconds, 6),
    }
