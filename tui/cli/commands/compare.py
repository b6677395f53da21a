"""`compare` runs several strategies on one board."""

from argparse import Namespace
from typing import Any

from core.board import Board
from core.running.task import Task, result_of
from core.search.outcomes import Result, Unknown
from core.search.strategy import Strategy
from tui.cli.choosing import preferences_of, warn_of_unused
from tui.cli.common import Exit, emit, one_board, record_of
from tui.cli.output.meter import Meter
from tui.verdicts import comparison


def run(args: Namespace) -> Exit:
    board, title = one_board(args)
    strategies = _strategies(args, board)
    results: dict[str, Result] = {}
    for number, strategy in enumerate(strategies, 1):
        meter = Meter(f"Strategy {number} of {len(strategies)}")
        task = meter.run(Task(strategy.search(board), args.limit))
        results[strategy.name] = result_of(task)
        if args.json:
            emit(record_of(board, title, strategy.name, results[strategy.name]))
    if not args.json:
        _print_comparison(board, title, results)
    if any(isinstance(result.outcome, Unknown) for result in results.values()):
        return Exit.UNKNOWN
    return Exit.DECIDED


def _strategies(args: Namespace, board: Board) -> list[Strategy[Any]]:
    """Return the strategies that were named, or else the usual ones, and then the user's own."""
    preferences = preferences_of(args)
    preferences.check(board)
    offered = preferences.strategies_for(board).values()
    usual = (strategy.name for strategy in offered if not strategy.is_only_run_by_name)
    names = list(args.strategy or usual)
    names += [own.name for own in preferences.own_strategies(board)]
    strategies = [preferences.strategy(name, board) for name in dict.fromkeys(names)]
    warn_of_unused(args, preferences, strategies, board)
    return strategies


def _print_comparison(board: Board, title: str, results: dict[str, Result]) -> None:
    from tui.cli.output.printing import print_results, say  # Rich is slow to import

    say(title, "bold")
    print_results(results)
    if len(results) > 1:
        say(comparison(board, results))
