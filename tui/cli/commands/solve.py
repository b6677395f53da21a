"""`solve`: each board in turn, as it is read."""

import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

from core.board import Board
from core.running.task import Task, result_of
from core.search.outcomes import Result, Unknown
from puzzles.puzzle import StrategyError
from puzzles.shared.errors import BoardError
from tui.cli.choosing import chosen_strategy, preferences_of, warn_of_unused
from tui.cli.common import Exit, UsageError, emit, entries_of, record_of, report
from tui.cli.output.meter import Meter

AHEAD_PER_JOB = 32
"""How far reading may run ahead of printing. The bound keeps memory flat."""


class Job(NamedTuple):
    board: Board
    title: str
    strategy: str


Answers = Generator[tuple[Job, Result] | str, None, None]
"""A result for each board, or the error in its place."""


def run(args: Namespace) -> Exit:
    code, done = Exit.DECIDED, 0
    preferences_of(args)  # a missing file is reported once, not for each board
    with closing(Meter("Solving: {done:,} done")) as meter:
        solver = _in_turn if args.jobs == 1 else _in_parallel
        with closing(solver(_jobs(args), args, lambda: meter.show(done))) as answers:
            for done, answer in enumerate(answers, 1):
                if isinstance(answer, str) or sys.stdout.isatty():
                    meter.close()
                code = code.worse(_print(answer, args.json))
                if not sys.stdout.isatty():
                    meter.show(done)
    return code


def _print(answer: tuple[Job, Result] | str, as_json: bool) -> Exit:
    if isinstance(answer, str):
        report(answer)
        return Exit.BAD_INPUT
    job, result = answer
    if as_json:
        emit(record_of(*job, result))
    else:
        from tui.cli.output.printing import print_result

        print_result(*job, result)
    return Exit.UNKNOWN if isinstance(result.outcome, Unknown) else Exit.DECIDED


def _jobs(args: Namespace) -> Iterator[Job | str]:
    for entry in entries_of(args.boards, args):
        if isinstance(board := entry.content, BoardError):
            yield str(board)
            continue
        try:
            strategy = chosen_strategy(args, board, "auto")
            warn_of_unused(args, [strategy], board)
            yield Job(board, entry.title, strategy.name)
        except (StrategyError, UsageError) as error:
            yield f"{entry.title}: {error}"


def _in_turn(jobs: Iterator[Job | str], args: Namespace, tick: Callable[[], None]) -> Answers:
    for job in jobs:
        yield job if isinstance(job, str) else (job, _solve_one(job.board, args, tick))


def _solve_one(board: Board, args: Namespace, tick: Callable[[], None] = lambda: None) -> Result:
    search = chosen_strategy(args, board, "auto").search(board)
    return result_of(Task(search, args.limit).finish(tick))


def _in_parallel(jobs: Iterator[Job | str], args: Namespace, tick: Callable[[], None]) -> Answers:
    from tui.cli.workers import MOST_JOBS, Call, Workers

    processes = min(args.jobs, MOST_JOBS)
    waiting: deque[tuple[Job, Call[Board, Result]] | str] = deque()

    def finished() -> Answers:
        while waiting and (isinstance(first := waiting[0], str) or first[1].is_done):
            waiting.popleft()
            yield first if isinstance(first, str) else (first[0], first[1].result(_lost))

    with closing(Workers(partial(_solve_one, args=args), processes)) as workers:
        for job in jobs:
            while workers.are_busy or len(waiting) > AHEAD_PER_JOB * processes:
                workers.wait(0.1)
                tick()
                yield from finished()
            waiting.append(job if isinstance(job, str) else (job, workers.submit(job.board)))
            workers.wait(0)
            yield from finished()
        while waiting:
            workers.wait(0.1)
            tick()
            yield from finished()


def _lost(how: str) -> Result:
    return Result(Unknown(f"its process {how}, on a second try too"), 0, 0.0)
