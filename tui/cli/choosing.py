"""From the command line's options to the strategies that will run."""

import os
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from core.board import Board
from core.search.strategy import Strategy
from core.words import join_words
from puzzles.preferences import Preferences, estimate_names
from puzzles.puzzle import StrategyError
from puzzles.usercode.sandbox.file import UserFile, split_function
from tui.cli.common import UsageError, report

if TYPE_CHECKING:
    from puzzles.usercode.search.strategy import OwnSearch
    from puzzles.usercode.trace.strategy import OwnTrace


def preferences_of(args: Namespace, notify: Callable[[str], None] = report) -> Preferences:
    heuristic: str | UserFile | None = args.heuristic
    if args.heuristic and args.heuristic.lower() in (names := estimate_names()):
        heuristic = args.heuristic.lower()
    elif args.heuristic:
        if not os.path.isfile(args.heuristic):
            cure = f"Name a Python file, or for a maze {join_words(names, 'or')}."
            raise UsageError(f"{args.heuristic}: there is no such file. {cure}")
        heuristic = UserFile(args.heuristic, notify=notify)
    search = _own_search(args) if args.search else None
    trace = _own_trace(args.trace) if getattr(args, "trace", None) else None
    return Preferences(heuristic, args.weight, search, trace)


def _own_trace(path: str) -> "OwnTrace":
    from puzzles.usercode.trace.strategy import OwnTrace

    if not os.path.isfile(path):
        raise UsageError(
            f"{path}: there is no such file. Save the program's log, as with 2> log.txt"
        )
    return OwnTrace(UserFile(path))


def _own_search(args: Namespace) -> "OwnSearch":
    from puzzles.usercode.search.strategy import WATCHED_SECONDS, OwnSearch

    path, function = split_function(args.search)
    if not os.path.isfile(path):
        raise UsageError(f"{path}: there is no such file. Write FILE.py:FUNCTION.")
    if not function:
        raise UsageError(f"--search needs a function's name too, as in {path}:aStarSearch.")
    # It stops itself a little before the limit, and so can say how far it got.
    seconds = 0.9 * args.limit if "limit" in args else WATCHED_SECONDS
    return OwnSearch(UserFile(path), function, seconds)


def chosen_strategy(args: Namespace, board: Board, default: str) -> Strategy[Any]:
    preferences = preferences_of(args)
    preferences.check(board)
    own = [each.name for each in preferences.own_strategies(board)]
    if own and (other := "--strategy" if args.strategy else join_words(own[1:])):
        cause = f"{own[0]} is a strategy of its own here, so it cannot go with {other}."
        raise StrategyError(f"{cause} Leave one out, or race them with compare.")
    name = args.strategy or preferences.natural_choice(board) or default
    return preferences.strategy(name, board)


def warn_of_unused(args: Namespace, strategies: list[Strategy[Any]], board: Board) -> None:
    """Once for the whole command, however many boards it has."""
    if args.heuristic or args.weight is not None:
        for warning in preferences_of(args).unused_by(strategies, board):
            if warning not in args.warnings:
                args.warnings.append(warning)
                report(warning)
