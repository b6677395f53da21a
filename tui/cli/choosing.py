"""Works out from the command line's options which strategies will run."""

import os
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from core.board import Board
from core.running.task import drain
from core.search.strategy import Strategy
from core.words import join_words
from puzzles.preferences import Preferences, estimate_names
from puzzles.puzzle import StrategyError
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.usercode.sandbox.file import UserFile, split_function
from tui.cli.common import UsageError, report

if TYPE_CHECKING:
    from puzzles.usercode.watch.search import OwnSearch
    from puzzles.usercode.watch.trace.strategy import OwnTrace


SHARE_OF_LIMIT = 0.9
"""A user's search stops itself a little before the limit, and so can say how far it got."""


def preferences_of(args: Namespace, notify: Callable[[str], None] = report) -> Preferences:
    """Gather the options that tune a strategy or add one. A missing file is refused here."""
    heuristic = _heuristic(args.heuristic, notify) if args.heuristic else None
    search = _own_search(args, notify) if args.search else None
    trace = _own_trace(args.trace) if getattr(args, "trace", None) else None
    return Preferences(heuristic, args.weight, search, trace)


def _heuristic(word: str, notify: Callable[[str], None]) -> str | UserFile:
    """Return the name of one of our estimates, or else the user's file."""
    names = estimate_names()
    if word.lower() in names:
        return word.lower()
    path, function = split_function(word)
    if not os.path.isfile(path):
        cure = f"Name a Python file, or for a maze {join_words(names, 'or')}."
        raise UsageError(f"{path}: there is no such file. {cure}")
    return UserFile(path, notify=notify, function=function)


def _own_trace(path: str) -> "OwnTrace":
    from puzzles.usercode.watch.trace.strategy import OwnTrace

    if not os.path.isfile(path):
        raise UsageError(
            f"{path}: there is no such file. Save the program's log, as with 2> log.txt"
        )
    return OwnTrace(UserFile(path))


def _own_search(args: Namespace, notify: Callable[[str], None]) -> "OwnSearch":
    from puzzles.usercode.watch.search import WATCHED_SECONDS, OwnSearch

    path, function = split_function(args.search)
    if not os.path.isfile(path):
        raise UsageError(f"{path}: there is no such file. Write FILE.py:FUNCTION.")
    function = function or _only_search_in(UserFile(path))
    seconds = SHARE_OF_LIMIT * args.limit if "limit" in args else WATCHED_SECONDS
    return OwnSearch(UserFile(path, notify=notify), function, seconds)


def _only_search_in(file: UserFile) -> str:
    from puzzles.usercode.sandbox.process import search_names_in

    world = next(puzzle.course().world for puzzle in PUZZLES.values() if puzzle.course)
    names = drain(search_names_in(file, world))
    if len(names) == 1:
        return names[0]
    cause = f"{file.path} has {join_words(names)}, so " if names else ""
    example = names[0] if names else "aStarSearch"
    raise UsageError(f"{cause}--search needs a function's name too, as in {file.path}:{example}.")


def chosen_strategy(
    preferences: Preferences, board: Board, named: str | None, default: str = "auto"
) -> Strategy[Any]:
    """Return the one strategy to run: the one `named`, or the one that the preferences imply."""
    if preferences.is_empty:
        return puzzle_of(board).strategy(named or default, board)
    preferences.check(board)
    own_names = [strategy.name for strategy in preferences.own_strategies(board)]
    if own_names and (named or len(own_names) > 1):
        competitor = "--strategy" if named else join_words(own_names[1:])
        cause = f"{own_names[0]} is a strategy of its own here, so it cannot go with {competitor}."
        raise StrategyError(f"{cause} Leave one out, or race them with compare.")
    name = named or preferences.natural_choice(board) or default
    return preferences.strategy(name, board)


def warn_of_unused(
    args: Namespace, preferences: Preferences, strategies: list[Strategy[Any]], board: Board
) -> None:
    """Warn of a heuristic or a weight that has no effect, once however many boards there are."""
    if not args.heuristic and args.weight is None:
        return
    for warning in preferences.unused_by(strategies, board):
        if warning not in args.warnings:
            args.warnings.append(warning)
            report(warning)
