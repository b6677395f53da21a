"""`generate`: new boards, in our format, as JSON, or in a format of the puzzle's."""

import sys
from argparse import Namespace
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from typing import Any, NoReturn

from core.board import Board
from core.search.outcomes import Solved, Unknown
from puzzles.api import solve
from puzzles.files.native import write_board
from puzzles.packs import Job, Order, OutOfBoardsError, OutOfTimeError, Show, boards_of, in_turn
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.generator import Writer, fresh_seed
from puzzles.shared.text.lines import SEPARATOR
from tui.cli.common import Exit, emit, report, values_of
from tui.cli.output.meter import Meter

AHEAD_PER_JOB = 4
"""How far the workers may run ahead of the result that is next in order."""


class _WorkerLostError(Exception):
    pass


def run(args: Namespace) -> Exit:
    puzzle = PUZZLES[args.kind]
    assert puzzle.generator
    seed = fresh_seed() if args.seed is None else args.seed
    values = values_of(args, (*puzzle.notation.options, *puzzle.generator().options))
    for warning in puzzle.generator().warnings(values):
        report(warning)
    order = Order(args.kind, seed, values, args.count, args.limit)
    writer = puzzle.generator().writers.get(args.format, Writer(write_board, f"{SEPARATOR}\n"))
    runner = in_turn if args.jobs == 1 else partial(_in_parallel, args.jobs)
    heading = puzzle.generator().heading if args.jobs == 1 else "Generating"
    meter = Meter(heading if order.pack() is None else "Found {done} of {total} boards")
    code, printed = Exit.DECIDED, 0
    try:
        with closing(meter), closing(boards_of(order, runner, meter.show)) as boards:
            for board in boards:
                if sys.stdout.isatty() or args.json:
                    meter.close()
                if args.json:
                    code = code.worse(_print_json(board))
                else:
                    text = (writer.between if printed else "") + writer.write(board)
                    print(text, end="", flush=True)
                    printed += 1
    except (OutOfTimeError, OutOfBoardsError, _WorkerLostError) as error:
        report(str(error))
        code = Exit.UNKNOWN
    if printed:
        print(writer.closing, end="")
    return code


def _print_json(board: Board) -> Exit:
    outcome = solve(board).outcome
    solved = outcome if isinstance(outcome, Solved) else None
    emit(
        {
            "puzzle": board.puzzle,
            "name": board.name,
            "board": write_board(board),
            "grid": [list(row) for row in puzzle_of(board).notation.take_apart(board)[0]],
            "length": solved.length if solved else None,
            "solution": solved.solution if solved else None,
        }
    )
    if isinstance(outcome, Unknown):
        report(f"{board.name}: its solution is unknown ({outcome.reason}). Try solve --limit.")
        return Exit.UNKNOWN
    return Exit.DECIDED


def _in_parallel(processes: int, jobs: Iterator[Job], show: Show) -> Generator[Any, None, None]:
    from tui.cli.workers import MOST_JOBS, Call, Workers

    processes = min(processes, MOST_JOBS)
    waiting: deque[Call[Job, Any]] = deque()
    with closing(Workers[Job, Any](Job.run, processes)) as workers:
        while True:
            while not workers.are_busy and len(waiting) < AHEAD_PER_JOB * processes:
                waiting.append(workers.submit(next(jobs)))
            workers.wait(0 if waiting[0].is_done else 0.1)
            show(0, 0)
            if waiting[0].is_done:
                yield waiting.popleft().result(_lost)


def _lost(how: str) -> NoReturn:
    raise _WorkerLostError(f"A process {how}, on a second try too. Try fewer --jobs.")
