"""`compare`: several strategies on one board."""

from argparse import Namespace

from core.running.task import Task, result_of
from core.search.outcomes import Unknown
from tui.cli.choosing import preferences_of, warn_of_unused
from tui.cli.common import Exit, emit, one_board, record_of
from tui.cli.output.meter import Meter
from tui.verdicts import comparison


def run(args: Namespace) -> Exit:
    board, title = one_board(args)
    preferences = preferences_of(args)
    preferences.check(board)
    names = [*(args.strategy or preferences.strategies_for(board))]
    names += [own.name for own in preferences.own_strategies(board)]
    strategies = [preferences.strategy(name, board) for name in dict.fromkeys(names)]
    warn_of_unused(args, strategies, board)
    results = {}
    for number, strategy in enumerate(strategies, 1):
        meter = Meter(f"Strategy {number} of {len(strategies)}")
        task = meter.run(Task(strategy.search(board), args.limit))
        results[strategy.name] = result = result_of(task)
        if args.json:
            emit(record_of(board, title, strategy.name, result))
    unknown = {name for name, result in results.items() if isinstance(result.outcome, Unknown)}
    if not args.json:
        from tui.cli.output.printing import print_results, say

        say(title, "bold")
        print_results(results)
        if len(results) > 1:
            say(comparison(board, results))
    return Exit.UNKNOWN if unknown else Exit.DECIDED
