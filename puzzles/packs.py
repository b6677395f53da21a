"""Many different boards from one seed, for the `generate` command and for programs.

The work is cut into numbered jobs, each of which depends on its request alone. Their results are
taken in order, so the boards are the same however many processes run the jobs, and however fast.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count as count_from
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

from core.board import Board
from core.running.task import Task, finish
from core.words import plural
from puzzles.registry import PUZZLES
from puzzles.shared.generator import PATIENCE, BoardGenerator, Pack, Request
from puzzles.shared.levels import LEVEL, name_in_level
from puzzles.shared.option import Header

MOST_FRUITLESS = 200
"""After so many jobs in a row with nothing new, there are taken to be no more boards."""
EXTRA_REPEATS_PER_BOARD = 10
"""The last of n boards takes about n tries to meet, so a series gets more patient as it grows."""

_ASK_FOR_FEWER = "Ask for fewer, or for a larger size."


class OutOfTimeError(TimeoutError):
    """The time ran out. The boards that were ready have been given."""


class OutOfBoardsError(ValueError):
    """More different boards were asked for than turn up."""


Show: TypeAlias = Callable[[int, int], None]
"""It is called often, with how much is done and the total."""


def _show_nothing(_done: int, _total: int) -> None:
    pass


@dataclass(frozen=True)
class Order:
    """An order asks for `count` boards: a pack if the generator offers one, or else a series."""

    puzzle: str
    seed: int
    values: Header
    count: int = 1
    limit: float | None = None
    """The seconds for each board of a series, or for the whole of a pack."""

    @property
    def generator(self) -> BoardGenerator[Any]:
        load_generator = PUZZLES[self.puzzle].generator
        assert load_generator
        return load_generator()

    def request(self, number: int = 1) -> Request:
        return Request(self.seed, self.values, number)

    def pack(self) -> Pack | None:
        """Return an empty pack for these boards, or None if they are a series."""
        return self.generator.pack(self.request(), self.count)


class Job(NamedTuple):
    """One numbered piece of the work for an order. It can run in any process."""

    order: Order
    number: int

    def run(self, show: Show = _show_nothing) -> Any:
        """Return a board of a series, or what one search finds for a pack."""
        request = self.order.request(self.number)
        pack = self.order.pack()
        if pack is not None:
            return finish(pack.search(request), show)

        generator = self.order.generator
        default_limit = PATIENCE if generator.out_of_time else None
        task = Task(generator.make(request), self.order.limit or default_limit)
        task.finish(lambda: show(*task.progress))
        if task.result is None:
            raise OutOfTimeError(generator.why_stopped(request, task))
        return task.result


Runner: TypeAlias = Callable[[Iterator[Job], Show], Generator[Any, None, None]]
"""A runner yields each job's result, in order."""


def in_turn(jobs: Iterator[Job], show: Show) -> Generator[Any, None, None]:
    """Run the jobs one after another, in this process."""
    return (job.run(show) for job in jobs)


def boards_of(
    order: Order, runner: Runner = in_turn, show: Show = _show_nothing
) -> Generator[Board, None, None]:
    """Yield the boards of an order. If they fall short, raise an error after the last of them."""
    jobs = (Job(order, number) for number in count_from(1))
    pack = order.pack()
    if pack is None:
        with closing(runner(jobs, show)) as boards:
            yield from _series(order, boards)
        return

    # A pack is sorted, so its boards come only at the end.
    try:
        _fill(pack, order, jobs, runner, show)
    except (OutOfTimeError, OutOfBoardsError):
        yield from pack.boards()
        raise
    yield from pack.boards()


def _series(order: Order, boards: Iterator[Board]) -> Iterator[Board]:
    """Yield each board as it is made, unless it is a repeat."""
    notation = PUZZLES[order.puzzle].notation
    level = LEVEL.value_in(order.values)
    seen: set[str] = set()
    repeats = 0
    while len(seen) < order.count:
        board = next(boards)
        grid_and_rules = repr(notation.take_apart(board))
        if grid_and_rules not in seen:
            seen.add(grid_and_rules)
            repeats = 0
            # A level's boards are numbered without the gaps that repeats would leave.
            yield replace(board, name=name_in_level(level, len(seen))) if level else board
            continue
        repeats += 1
        if repeats > MOST_FRUITLESS + EXTRA_REPEATS_PER_BOARD * len(seen):
            cause = f"Only {plural(len(seen), 'different board')} turned up, not {order.count:,}."
            raise OutOfBoardsError(f"{cause} {_ASK_FOR_FEWER}")


def _fill(pack: Pack, order: Order, jobs: Iterator[Job], runner: Runner, show: Show) -> None:
    """Run jobs until a pack is full. If the order has no limit, each new board buys more time."""
    seconds = order.limit or PATIENCE
    deadline = monotonic() + seconds

    def show_and_check_time(_done: int = 0, _total: int = 0) -> None:
        show(len(pack), order.count)
        if monotonic() > deadline and len(pack) < order.count:
            waited = f"{seconds:g} s" if order.limit else f"{seconds:g} s with no new board"
            cause = f"Out of time after {waited}: the pack lacks {pack.lack()}."
            raise OutOfTimeError(f"{cause} Raise --limit, or ask for less.")

    fruitless_jobs = 0
    with closing(runner(jobs, show_and_check_time)) as results:
        while len(pack) < order.count:
            if fruitless_jobs == MOST_FRUITLESS:
                cause = f"No more boards turn up that differ enough: the pack lacks {pack.lack()}."
                raise OutOfBoardsError(f"{cause} {_ASK_FOR_FEWER}")
            show_and_check_time()
            size_before = len(pack)
            finish(pack.take(next(results)), show_and_check_time)
            if len(pack) == size_before:
                fruitless_jobs += 1
                continue
            fruitless_jobs = 0
            if not order.limit:
                deadline = monotonic() + seconds
