"""`solve` solves each board as it is read, so a file of any length takes little memory."""

import sys
from argparse import Namespace
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple, TypeAlias

from core.board import Board
from core.running.task import Task, result_of
from core.search.outcomes import Result, Unknown
from puzzles.preferences import Preferences
from puzzles.puzzle import StrategyError
from puzzles.shared.errors import BoardError
from tui.cli.choosing import chosen_strategy, preferences_of, warn_of_unused
from tui.cli.common import Exit, emit, read_sources, record_of, report
from tui.cli.output.meter import Meter

AHEAD_PER_PROCESS = 32


class BoardToSolve(NamedTuple):
    board: Board
    title: str
    strategy: str


Item: TypeAlias = BoardToSolve | str
"""A board, or the error that stands in its place."""
Answers: TypeAlias = Generator[tuple[Item, Result | None], None, None]


def run(args: Namespace) -> Exit:
    preferences = preferences_of(args)
    items = _items(args, preferences)
    shares_terminal = sys.stdout.isatty()
    meter = Meter("Solving: {done:,} done")
    code = Exit.DECIDED
    done = 0

    def tick() -> None:
        meter.show(done)

    if args.jobs == 1:
        answers = ((item, _solve(item, preferences, args.limit, tick)) for item in items)
    else:
        answers = _in_parallel(items, args, tick)
    with closing(meter), closing(answers):
        for item, result in answers:
            done += 1
            if isinstance(item, str) or shares_terminal:
                meter.close()
            code = code.worse(_print(item, result, as_json=args.json))
            if not shares_terminal:
                tick()
    return code


def _items(args: Namespace, preferences: Preferences) -> Iterator[Item]:
    for entry in read_sources(args.boards, args):
        board = entry.content
        if isinstance(board, BoardError):
            yield str(board)
            continue
        try:
            strategy = chosen_strategy(preferences, board, args.strategy)
        except StrategyError as error:
            yield f"{entry.title}: {error}"
            continue
        warn_of_unused(args, preferences, [strategy], board)
        yield BoardToSolve(board, entry.title, strategy.name)


def _solve(
    item: Item, preferences: Preferences, limit: float, tick: Callable[[], None]
) -> Result | None:
    if isinstance(item, str):
        return None
    strategy = preferences.strategy(item.strategy, item.board)
    return result_of(Task(strategy.search(item.board), limit), tick)


def _in_parallel(items: Iterator[Item], args: Namespace, tick: Callable[[], None]) -> Answers:
    from tui.cli.workers import map_in_order  # multiprocessing is slow to import

    return map_in_order(
        partial(_solve_in_worker, args),
        items,
        processes=args.jobs,
        ahead=AHEAD_PER_PROCESS,
        if_lost=_lost,
        tick=tick,
    )


def _solve_in_worker(args: Namespace, item: Item) -> Result | None:
    # Preferences hold functions, which cannot be sent to another process.
    return _solve(item, preferences_of(args), args.limit, tick=lambda: None)


def _lost(how: str) -> Result:
    return Result(Unknown(f"its process {how}, on a second try too"), expanded=0, seconds=0.0)


def _print(item: Item, result: Result | None, *, as_json: bool) -> Exit:
    if isinstance(item, str):
        report(item)
        return Exit.BAD_INPUT
    assert result
    if as_json:
        emit(record_of(item.board, item.title, item.strategy, result))
    else:
        from tui.cli.output.printing import print_result  # Rich is slow to import

        print_result(item.board, item.title, item.strategy, result)
    return Exit.UNKNOWN if isinstance(result.outcome, Unknown) else Exit.DECIDED
