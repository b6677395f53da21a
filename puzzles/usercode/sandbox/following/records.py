"""Telling a plain program's search in the records that a course's search would have made."""

from collections.abc import Iterator
from heapq import merge, nsmallest
from operator import itemgetter

from puzzles.usercode.grid import WALL
from puzzles.usercode.sandbox.following.order import Order, Step
from puzzles.usercode.sandbox.following.tracer import Change, Entry, Lines
from puzzles.usercode.sandbox.protocol import (
    FrontierChosen,
    Printed,
    QueueChanged,
    QueueDropped,
    Record,
    StatePassed,
    StateTaken,
)
from puzzles.usercode.sandbox.recorder import MOST_LISTED, MOST_WORK
from puzzles.usercode.world import State, World

CHANGES_EXAMINED = 400
"""So many of a queue's first changes settle whether it is ordered by its priorities."""


class RecordWriter:
    """This numbers successors as the `Recorder` does, and pairs each entry with one of them."""

    def __init__(self, order: Order, world: World) -> None:
        assert world.grid
        self._order = order
        self._world = world
        self._grid = world.grid
        self._depth = _depth_of_search(order)
        self._has_priorities = not order.is_descent and takes_lowest_first(order)

        self._nodes_made = 1
        self._latest_node = {world.start: 0}
        self._unqueued = {world.start: 0}
        """The successors of the latest expansion that no entry stands for yet."""
        self._node_of: dict[int, int] = {}
        """The node of each entry, by the entry's number."""
        self._queue: dict[int, Entry] = {}
        self._path: list[dict[State, int]] = []
        """In a descent, the successors of each cell on the way to the current one."""
        self._work = 0

    def records(self, prints: list[tuple[int, Printed]]) -> Iterator[Record]:
        order = self._order
        steps = [(step.visit.moment, step) for step in order.steps]
        changes = [(change.moment, change) for change in order.source.changes]
        if not order.is_descent:
            yield FrontierChosen(f":{order.source.name}")
        for _, happening in merge(changes, steps, prints, key=itemgetter(0)):
            if isinstance(happening, Step):
                yield self._tell_step(happening)
            elif isinstance(happening, Printed):
                yield happening
            elif isinstance(happening, Change) and not order.is_descent:
                yield from self._tell_change(happening)

    def _tell_step(self, step: Step) -> Record:
        state = self._world.state_in_grid(step.cell)
        line = self._line_in(step.visit.lines)
        if not step.is_expansion:
            return StatePassed(state, line, is_open=self._grid.cost_at(step.cell) != WALL)
        if self._order.is_descent:
            node = self._descend_to(state)
        else:
            node = self._node_of.get(step.visit.entry.number)
        is_goal = step is self._order.steps[-1] and self._world.is_goal(state)
        if not is_goal:
            self._number_successors(state)
        return StateTaken(node, state, is_goal, {"": line})

    def _descend_to(self, state: State) -> int | None:
        """Go back to the latest cell that this one is a successor of, and return its node."""
        while self._path and state not in self._path[-1]:
            self._path.pop()
        return self._path[-1][state] if self._path else None

    def _number_successors(self, state: State) -> None:
        self._unqueued = {}
        for move in self._world.successors(state):
            self._unqueued[move.state] = self._nodes_made
            self._nodes_made += 1
        self._latest_node.update(self._unqueued)
        if self._order.is_descent:
            self._path.append(self._unqueued)

    def _tell_change(self, change: Change) -> Iterator[Record]:
        for entry in change.removed:
            self._queue.pop(entry.number, None)
        added = []
        for entry in change.added:
            self._queue[entry.number] = entry
            state = self._state_of(entry)
            if state in self._unqueued:
                self._node_of[entry.number] = self._unqueued.pop(state)
                added.append(self._node_of[entry.number])
        if self._work > MOST_WORK:
            return
        self._work += len(self._queue)
        if self._work > MOST_WORK:
            yield QueueDropped()
            return

        listed = [(self._node_for(entry), entry) for entry in self._worth_listing(change)]
        known = [(node, entry) for node, entry in listed if node is not None]
        nodes = [node for node, _ in known]
        priorities = [entry.priority if self._has_priorities else None for _, entry in known]
        line = self._line_in(change.lines)
        variable = f":{self._order.source.name}"
        yield QueueChanged(variable, line, len(self._queue), nodes, priorities, added)

    def _worth_listing(self, change: Change) -> list[Entry]:
        if self._has_priorities:
            best = nsmallest(MOST_LISTED, self._queue.values(), key=_priority_of)
            # The priorities of new entries are needed for the board, however high they are.
            return list(dict.fromkeys(best + change.added[:MOST_LISTED]))
        return list(change.ends)

    def _node_for(self, entry: Entry) -> int | None:
        """Return an entry's node. One that was queued ahead of time has the latest for its cell."""
        if entry.number in self._node_of:
            return self._node_of[entry.number]
        state = self._state_of(entry)
        return self._latest_node.get(state) if state else None

    def _state_of(self, entry: Entry) -> State | None:
        cell = self._order.reading.cell_of(entry)
        return self._world.state_in_grid(cell) if cell else None

    def _line_in(self, lines: Lines) -> int:
        """Return the line of the search itself, and not that of a helper such as `push`."""
        return lines[min(self._depth, len(lines) - 1)][1]


def _depth_of_search(order: Order) -> int:
    """Return how deep the search's own function is: the last that both takes and adds run in."""
    first = order.steps[0].visit
    later = (change for change in order.source.changes if change.moment > first.moment)
    adding = next((change.lines for change in later if change.added), first.lines)
    depth = 0
    for (taker, taking_line), (adder, adding_line) in zip(first.lines, adding, strict=False):
        if taker != adder:
            break
        depth += 1
        if taking_line != adding_line:
            break
    return max(0, depth - 1)


def takes_lowest_first(order: Order) -> bool:
    """Tell whether the entries have priorities, which the search has been seen to go by."""
    source = order.source
    spot = source.spots[order.reading.spot]
    if source.method == "popleft" or (*spot.route, *spot.fields)[:1] in ((), (0,)):
        return False  # The first number is then a part of the cell.
    taken = {step.visit.entry.number for step in order.steps}
    queue: dict[int, Entry] = {}
    numbers: set[float | None] = set()
    for change in source.changes[:CHANGES_EXAMINED]:
        for entry in change.removed:
            lowest = min(map(_priority_of, queue.values()))
            if entry.number in taken and _priority_of(entry) > lowest:
                return False
            del queue[entry.number]
        queue.update((entry.number, entry) for entry in change.added)
        numbers.update(entry.priority for entry in change.added)
    return None not in numbers


def _priority_of(entry: Entry) -> float:
    return entry.priority or 0
