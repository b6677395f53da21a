"""Following one run of a plain program, within its budget."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from puzzles.usercode.grid import WALL
from puzzles.usercode.sandbox.following.order import Order, find_order
from puzzles.usercode.sandbox.following.records import RecordWriter, takes_lowest_first
from puzzles.usercode.sandbox.following.tracer import Tracer
from puzzles.usercode.sandbox.output import Output, PrintedLines
from puzzles.usercode.sandbox.protocol import Channel, Ending, SearchCall
from puzzles.usercode.shapes.plain.notation import Notation
from puzzles.usercode.world import World

MOST_CHANGES = 250_000
SPARE_CALLS = 100
CALLS_PER_CELL = 10
"""A recursion that is deeper than this is going round, and has shown all that it will."""
SHARE_OF_TIME = 0.5
"""Following is slow, so it stops after this share of the call's time, and the program goes on."""


class Follower:
    """A follower counts a plain program's expansions, and sends its records if they are wanted."""

    def __init__(
        self,
        call: SearchCall,
        world: World,
        notation: Notation,
        channel: Channel,
        check_budget: Callable[[int], None],
    ) -> None:
        assert world.grid
        self._call = call
        self._world = world
        self._grid = world.grid
        self._notation = notation
        self._channel = channel
        self._check_budget = check_budget
        """This is given the expansions so far, and raises if the program must stop."""
        self._tracer = Tracer(self._pulse)
        self._deadline = time.monotonic() + SHARE_OF_TIME * call.seconds
        self._deepest = SPARE_CALLS + CALLS_PER_CELL * world.grid.height * world.grid.width
        self._next_count = call.most_expansions
        """Counting takes a while, so it waits until there have been so many changes."""

    @contextmanager
    def following(self, output: Output) -> Iterator[None]:
        with PrintedLines(self._tracer.note_print).listening(output), self._tracer.tracing():
            yield
        self._count()

    @property
    def _changes(self) -> int:
        return sum(len(source.changes) for source in self._tracer.sources)

    def _pulse(self) -> None:
        self._channel.show_life()
        changes = self._changes
        is_too_deep = self._tracer.depth > self._deepest
        if changes > MOST_CHANGES or is_too_deep or time.monotonic() > self._deadline:
            self._tracer.stop()
        elif changes > self._next_count:
            self._next_count = 2 * changes
            self._count()

    def _count(self) -> None:
        if self._changes < self._call.most_expansions:
            return
        order = self._order(has_arrived=False)
        # Backtracking comes to a cell once for each path, by design.
        if order and not order.is_descent:
            self._check_budget(len(order.expanded))

    def _order(self, *, has_arrived: bool) -> Order | None:
        sources = self._tracer.sources
        return find_order(sources, self._grid, self._notation, has_arrived=has_arrived)

    def finish(self, ending: Ending) -> Ending:
        """Send the records of the run, which is over, and return its ending with what was seen."""
        has_arrived = bool(ending.actions) or ending.length is not None or ending.says_reachable
        order = self._order(has_arrived=has_arrived)
        if self._call.is_recorded:
            self._send_records(order)
            ending = ending._replace(line=ending.line or self._tracer.return_line)
        cells = order.expanded if order else []
        steps = order.steps if order else []
        strays = {step.cell for step in steps if self._grid.cost_at(step.cell) == WALL}
        return ending._replace(
            expanded=len(cells),
            trail=list(map(self._world.state_in_grid, cells)) if self._call.keeps_trail else (),
            priorities=_priorities(order) if order and self._call.keeps_trail else (),
            strays=sorted(strays),
            is_followed=order is not None and not self._tracer.was_stopped,
        )

    def _send_records(self, order: Order | None) -> None:
        prints = self._tracer.prints
        printed = (record for _, record in prints)
        for record in RecordWriter(order, self._world).records(prints) if order else printed:
            self._channel.show_life()
            self._channel.send(record)


def _priorities(order: Order) -> list[float]:
    if order.is_descent or not takes_lowest_first(order):
        return []
    return [step.visit.entry.priority or 0 for step in order.steps if step.is_expansion]
