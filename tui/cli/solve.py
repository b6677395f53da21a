"""`solve`: each board in turn, as it is read."""

import signal
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from core.search import Result, Unknown
from core.search import run as run_search
from puzzles.build import AnyBoard
from puzzles.errors import BoardError
from puzzles.progress import Progress, follow
from puzzles.questions import StrategyError
from tui.cli.common import Exit, UsageError, chosen_strategy, emit, entries_of, record_of, report
from tui.cli.meter import Meter
from tui.jobs import solving

if TYPE_CHECKING:
    from multiprocessing.pool import AsyncResult

MOST_JOBS = 61  # the most that Windows can wait on
AHEAD_PER_JOB = 32
"""How far reading may run ahead of printing. The bound keeps memory flat."""


class Task(NamedTuple):
    board: AnyBoard
    title: str
    strategy: str


Answers = Generator[tuple[Task, Result] | str, None, None]
"""A result for each board, or the error in its place."""


def run(args: Namespace) -> Exit:
    code, done = Exit.DECIDED, 0
    with Meter("Solving: {done:,} done") as meter:
        solver = _in_turn if args.jobs == 1 else _in_parallel
        with closing(solver(_tasks(args), args, lambda: meter.show(Progress(done, 0)))) as answers:
            for done, answer in enumerate(answers, 1):
                if isinstance(answer, str) or sys.stdout.isatty():
                    meter.clear()
                code = code.then(_print(answer, args.json))
                if not sys.stdout.isatty():
                    meter.show(Progress(done, 0))
    return code


def _print(answer: tuple[Task, Result] | str, as_json: bool) -> Exit:
    if isinstance(answer, str):
        report(answer)
        return Exit.BAD_INPUT
    task, result = answer
    if as_json:
        emit(record_of(*task, result))
    else:
        from tui.cli.printing import print_result

        print_result(*task, result)
    return Exit.UNKNOWN if isinstance(result.outcome, Unknown) else Exit.DECIDED


def _tasks(args: Namespace) -> Iterator[Task | str]:
    for entry in entries_of(args.boards, args):
        if isinstance(board := entry.content, BoardError):
            yield str(board)
            continue
        try:
            yield Task(board, entry.title, chosen_strategy(args, board, "auto").name)
        except (StrategyError, UsageError) as error:
            yield f"{entry.title}: {error}"


def _in_turn(tasks: Iterator[Task | str], args: Namespace, tick: Callable[[], None]) -> Answers:
    for task in tasks:
        if isinstance(task, str):
            yield task
            continue
        job = solving(chosen_strategy(args, task.board, "auto").search(task.board), args.limit)
        yield task, follow(job, lambda _progress: tick())


def _solve_one(board: AnyBoard, args: Namespace) -> Result:
    return run_search(chosen_strategy(args, board, "auto").search(board), args.limit)


def _leave_signals_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _in_parallel(tasks: Iterator[Task | str], args: Namespace, tick: Callable[[], None]) -> Answers:
    from multiprocessing import Pool

    jobs = min(args.jobs, MOST_JOBS)
    waiting: deque[tuple[Task, AsyncResult[Result]] | str] = deque()

    def finished(most_waiting: int) -> Answers:
        while waiting:
            if isinstance(first := waiting[0], str):
                yield first
            elif first[1].ready():
                yield first[0], first[1].get()
            elif len(waiting) <= most_waiting:
                return
            else:
                first[1].wait(0.1)
                tick()
                continue
            waiting.popleft()

    with Pool(jobs, _leave_signals_to_parent) as pool:
        for task in tasks:
            waiting.append(
                task
                if isinstance(task, str)
                else (task, pool.apply_async(_solve_one, (task.board, args)))
            )
            yield from finished(AHEAD_PER_JOB * jobs)
        yield from finished(0)
