"""`generate` prints new boards in our format, as JSON, or in a format of the puzzle's."""

import sys
from argparse import Namespace
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from typing import Any, NoReturn

from core.board import Board
from core.search.outcomes import Solved, Unknown
from puzzles.api import solve
from puzzles.files.writing import write_board
from puzzles.packs import Job, Order, OutOfBoardsError, OutOfTimeError, Show, boards_of, in_turn
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.generator import Writer, fresh_seed
from puzzles.shared.text.lines import SEPARATOR
from tui.cli.common import Exit, emit, report, values_of
from tui.cli.output.meter import Meter

AHEAD_PER_PROCESS = 4
OWN_FORMAT = Writer(write_board, between=f"{SEPARATOR}\n")


class _WorkerLostError(Exception):
    """The processes that ran one job kept dying."""


def run(args: Namespace) -> Exit:
    order = _order_of(args)
    writer = order.generator.writers.get(args.format, OWN_FORMAT)
    runner = in_turn if args.jobs == 1 else partial(_in_parallel, args.jobs)
    meter = Meter(_heading(order, args.jobs))
    code = Exit.DECIDED
    has_written = False
    try:
        with closing(meter), closing(boards_of(order, runner, meter.show)) as boards:
            for board in boards:
                if sys.stdout.isatty() or args.json:
                    meter.close()
                if args.json:
                    code = code.worse(_print_json(board))
                else:
                    separator = writer.between if has_written else ""
                    print(separator + writer.write(board), end="", flush=True)
                    has_written = True
    except (OutOfTimeError, OutOfBoardsError, _WorkerLostError) as error:
        report(str(error))
        code = Exit.UNKNOWN
    if has_written:
        print(writer.closing, end="")
    return code


def _order_of(args: Namespace) -> Order:
    """Gather what is asked for, and warn of any option that the others leave without effect."""
    puzzle = PUZZLES[args.kind]
    assert puzzle.generator
    generator = puzzle.generator()
    values = values_of(args, (*puzzle.notation.options, *generator.options))
    for warning in generator.warnings(values):
        report(warning)
    seed = fresh_seed() if args.seed is None else args.seed
    return Order(puzzle.name, seed, values, args.count, args.limit)


def _heading(order: Order, processes: int) -> str:
    """Return the title of the progress bar. Workers do not report how far they have got."""
    if order.pack() is not None:
        return "Found {done} of {total} boards"
    return order.generator.heading if processes == 1 else "Generating"


def _print_json(board: Board) -> Exit:
    outcome = solve(board).outcome
    solved = outcome if isinstance(outcome, Solved) else None
    grid, _rules = puzzle_of(board).notation.take_apart(board)
    emit(
        {
            "puzzle": board.puzzle,
            "name": board.name,
            "board": write_board(board),
            "grid": [list(row) for row in grid],
            "length": solved.length if solved else None,
            "solution": solved.solution if solved else None,
        }
    )
    if isinstance(outcome, Unknown):
        report(f"{board.name}: its solution is unknown ({outcome.reason}). Try solve --limit.")
        return Exit.UNKNOWN
    return Exit.DECIDED


def _in_parallel(processes: int, jobs: Iterator[Job], show: Show) -> Generator[Any, None, None]:
    from tui.cli.workers import map_in_order  # multiprocessing is slow to import

    results = map_in_order(
        Job.run,
        jobs,
        processes=processes,
        ahead=AHEAD_PER_PROCESS,
        if_lost=_lost,
        tick=lambda: show(0, 0),
    )
    with closing(results):
        for _job, result in results:
            yield result


def _lost(how: str) -> NoReturn:
    raise _WorkerLostError(f"A process {how}, on a second try too. Try fewer --jobs.")
