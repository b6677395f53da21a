"""Many different boards from one seed, for the `generate` command and for programs.

The work is cut into numbered jobs, each of which depends on its request alone. Their results are
taken in order, so the boards are the same however many processes run the jobs, and however fast.
"""

import math
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count as count_from
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

from core.board import Board
from core.running.task import Task, finish
from core.words import join_words, plural
from puzzles.registry import PUZZLES
from puzzles.shared.generator import PATIENCE, BoardGenerator, Pack, Request, fresh_seed
from puzzles.shared.levels import LEVEL
from puzzles.shared.option import Header, Option, positive_number

MOST_FRUITLESS = 200
"""After so many jobs in a row with nothing new, there are taken to be no more boards."""


class OutOfTimeError(TimeoutError):
    """The boards that were ready have been given."""


class OutOfBoardsError(ValueError):
    """More different boards were asked for than turn up."""


Show: TypeAlias = Callable[[int, int], None]
"""Told often how much is done, and of what total."""


@dataclass(frozen=True)
class Order:
    puzzle: str
    seed: int
    values: Header
    count: int = 1
    limit: float | None = None
    """The seconds for each board of a series, or for the whole of a pack."""

    @property
    def generator(self) -> BoardGenerator[Any]:
        generator = PUZZLES[self.puzzle].generator
        assert generator
        return generator()

    def request(self, number: int = 1) -> Request:
        return Request(self.seed, self.values, number)

    def pack(self) -> Pack | None:
        return self.generator.pack(self.request(), self.count)


class Job(NamedTuple):
    order: Order
    number: int

    def run(self, show: Show = lambda _done, _total: None) -> Any:
        """A board of a series, or what one search finds for a pack."""
        generator, request = self.order.generator, self.order.request(self.number)
        if (pack := self.order.pack()) is not None:
            return finish(pack.search(request), show)
        limit = self.order.limit or (PATIENCE if generator.out_of_time else None)
        task = Task(generator.make(request), limit)
        if task.finish(lambda: show(*task.progress)).result is None:
            raise OutOfTimeError(generator.why_stopped(request, task))
        return task.result


Runner: TypeAlias = Callable[[Iterator[Job], Show], Generator[Any, None, None]]
"""Gives each job's result, in order."""


def in_turn(jobs: Iterator[Job], show: Show) -> Generator[Any, None, None]:
    return (job.run(show) for job in jobs)


def boards_of(
    order: Order, runner: Runner = in_turn, show: Show = lambda _done, _total: None
) -> Generator[Board, None, None]:
    jobs = (Job(order, number) for number in count_from(1))
    if (pack := order.pack()) is not None:
        yield from _pack(order, pack, jobs, runner, show)
    else:
        with closing(runner(jobs, show)) as made:
            yield from _series(order, made)


def _series(order: Order, made: Iterator[Board]) -> Iterator[Board]:
    """Each board as it is made, unless it is a repeat."""
    seen: set[str] = set()
    repeats, level = 0, LEVEL.value_in(order.values)
    while len(seen) < order.count:
        board = next(made)
        if (key := repr(PUZZLES[order.puzzle].notation.take_apart(board))) not in seen:
            seen.add(key)
            repeats = 0
            yield replace(board, name=f"{level.title()} {len(seen)}") if level else board
        # The last of n boards takes about n tries to meet, so patience grows with n.
        elif (repeats := repeats + 1) > MOST_FRUITLESS + 10 * len(seen):
            cause = f"Only {plural(len(seen), 'different board')} turned up, not {order.count:,}."
            raise OutOfBoardsError(f"{cause} Ask for fewer, or for a larger size.")


def _pack(
    order: Order, pack: Pack, jobs: Iterator[Job], runner: Runner, show: Show
) -> Iterator[Board]:
    """The boards come at the end, as they are sorted. With no limit, each buys more time."""
    seconds = order.limit or PATIENCE
    deadline, fruitless = monotonic() + seconds, 0

    def tick(_done: int = 0, _total: int = 0) -> None:
        show(len(pack), order.count)
        if monotonic() > deadline and len(pack) < order.count:
            cause = f"Out of time after {seconds:g} s{'' if order.limit else ' with no new board'}"
            cure = "Raise --limit, or ask for less."
            raise OutOfTimeError(f"{cause}: the pack lacks {pack.lack()}. {cure}")

    try:
        with closing(runner(jobs, tick)) as results:
            while len(pack) < order.count and fruitless < MOST_FRUITLESS:
                tick()
                before = len(pack)
                finish(pack.take(next(results)), tick)
                fruitless = fruitless + 1 if len(pack) == before else 0
                if not (fruitless or order.limit):
                    deadline = monotonic() + seconds
    except OutOfTimeError:
        yield from pack.boards()
        raise
    yield from pack.boards()
    if len(pack) < order.count:
        cause = f"No more boards turn up that differ enough: the pack lacks {pack.lack()}."
        raise OutOfBoardsError(f"{cause} Ask for fewer, or for a larger size.")


def generate(
    puzzle: str,
    *,
    count: int = 1,
    seed: int | None = None,
    limit: float | None = None,
    **options: object,
) -> Iterator[Board]:
    """The boards that the `generate` command prints. The keywords are that command's options.

    Out of time, it yields the boards that it has, and then raises `TimeoutError`.
    """
    makers = {name: each.generator for name, each in PUZZLES.items() if each.generator}
    if puzzle not in makers:
        raise ValueError(f"{puzzle!r} is not a puzzle. Use {join_words(makers, 'or')}.")
    rules = (rule for rule in PUZZLES[puzzle].notation.options if not rule.is_for_reading)
    known = {option.name: option for option in (*makers[puzzle]().options, *rules)}
    if unknown := options.keys() - known.keys():
        names = join_words(["count", "seed", "limit", *known], "or")
        raise TypeError(f"{min(unknown)!r} is not an option for {puzzle}. Use {names}.")
    if not isinstance(seed, int | None):
        raise ValueError(f"{seed!r} is not a seed. Give a whole number.")
    if limit is not None and not (isinstance(limit, int | float) and 0 < limit <= math.inf):
        raise ValueError(f"{limit!r} is not a limit. Give a number of seconds above 0.")
    values = {key: _text(known[key], value) for key, value in options.items() if value is not None}
    for warning in makers[puzzle]().warnings(values):
        warnings.warn(warning, stacklevel=2)
    seed = fresh_seed() if seed is None else seed
    return boards_of(Order(puzzle, seed, values, positive_number(str(count)), limit))


def _text(option: Option, value: object) -> str:
    """A Python value as the command line would have it, once it has been checked."""
    text = str(value)
    if isinstance(value, bool):
        text = "yes" if value else "no"
    elif isinstance(value, tuple | list) and option.joiner:
        text = option.joiner.join(map(str, value))
    elif isinstance(value, tuple | list):
        raise ValueError(f"{option.name} takes one {option.metavar[0]}, and not a list.")
    option.parse(text)
    return text
