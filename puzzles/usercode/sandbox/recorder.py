"""Recording what a user's search does, from inside its process.

Each successor is a fresh tuple, and is numbered as a *node*. So the very object that comes back to
be expanded, or turns up in a queue, tells by which path it was reached.
"""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from heapq import nsmallest
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

from puzzles.usercode.sandbox.output import Output, PrintedLines, user_frames
from puzzles.usercode.sandbox.protocol import (
    Channel,
    FrontierChosen,
    QueueChanged,
    QueueDropped,
    StateTaken,
)
from puzzles.usercode.sandbox.queues import containers_in, priority_in, state_in
from puzzles.usercode.shapes.errors import USER_FILE
from puzzles.usercode.world import State, Successor, World

LEARNING_EXPANSIONS = 12
"""For so many expansions every container is followed, and after them only the likeliest."""
CLOSE_LIKENESS = 0.8
"""A container from which nothing was taken must match the frontier this well, on average."""
MOST_LISTED = 24
MOST_FRAMES = 6

MOST_WORK = 1_500_000
"""Following a queue is slow, so it stops after this much work. Reading one entry counts as 1."""
WORK_PER_LINE = 8
ENTRIES_COMPARED_PER_WORK = 8


class QueueEntry(NamedTuple):
    """A queue entry is an item of a user's container that stands for a node."""

    node: int
    priority: float | None
    item: object
    """This keeps the user's item alive, so that its id stays its own."""


class Candidate:
    """A candidate is a variable that holds a container, and so may be the frontier."""

    def __init__(self) -> None:
        self.container: object = None
        self.item_ids: tuple[int, ...] = ()
        self.entries: dict[int, QueueEntry] = {}
        """The entries that it last had, by the id of their item."""
        self.likeness = 0.0
        """How well it matched the waiting states, from 0 to 1, summed over the expansions."""
        self.removals = 0


class Recorder:
    """A recorder sends a `Record` of each expansion, each print and each change to the queue."""

    def __init__(self, world: World, channel: Channel) -> None:
        self._channel = channel
        self._expansions = 0
        self._work = 0

        self._states = [world.start]
        """The state of each node."""
        self._node_by_id = {id(world.start): 0}
        self._latest_node = {world.start: 0}
        self._waiting = {world.start}
        """The states that were generated but not expanded, which is what a frontier holds."""

        self._candidates: dict[str, Candidate] = {}
        """Each is named FUNCTION:VARIABLE. They are in the order in which they first held items."""
        self._frontier: str | None = None
        self._previous_line: dict[str, int] = {}
        """The line that ran last in each function."""
        self.return_line: int | None = None

    @contextmanager
    def recording(self, output: Output) -> Iterator[None]:
        """Follow the lines that the user's code runs, and what it prints."""
        with PrintedLines(self._channel.send).listening(output):
            sys.settrace(self._on_call)
            try:
                yield
            finally:
                sys.settrace(None)

    # The calls that the user's code makes.

    def note_expansion(self, state: Any, moves: list[Successor]) -> None:
        self._send_taken(state, is_goal=False)
        self._waiting.discard(tuple(state))
        if self._is_learning:
            self._choose_frontier()
        self._expansions += 1
        for move in moves:
            self._add_node(move.state)

    def note_goal(self, state: State) -> None:
        if state in self._latest_node:
            self._send_taken(state, is_goal=True)

    def _add_node(self, state: State) -> None:
        if state not in self._latest_node:
            self._waiting.add(state)
        node = len(self._states)
        self._states.append(state)
        self._node_by_id[id(state)] = node
        self._latest_node[state] = node

    def _send_taken(self, state: State, *, is_goal: bool) -> None:
        lines: dict[str, int] = {}
        for frame in islice(user_frames(), MOST_FRAMES):
            lines.setdefault(frame.f_code.co_name, frame.f_lineno)
        self._channel.send(StateTaken(self._node_by_id.get(id(state)), state, is_goal, lines))

    # Finding the frontier among its variables.

    @property
    def _is_learning(self) -> bool:
        return self._expansions < LEARNING_EXPANSIONS

    def _choose_frontier(self) -> None:
        """Score each candidate. A frontier holds the waiting states, and has entries taken out."""
        scores: dict[str, float] = {}
        for variable, candidate in self._candidates.items():
            held = {self._states[entry.node] for entry in candidate.entries.values()}
            candidate.likeness += len(held & self._waiting) / max(1, len(held | self._waiting))
            is_close = candidate.likeness > CLOSE_LIKENESS * max(1, self._expansions)
            if candidate.removals or is_close:
                scores[variable] = candidate.likeness + candidate.removals
        best = max(scores, key=scores.__getitem__, default=None)
        if best != self._frontier:
            self._frontier = best
            self._channel.send(FrontierChosen(best))

    # Following its lines. These two are trace functions, as `sys.settrace` describes them.

    def _on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        return self._on_line if frame.f_code.co_filename == USER_FILE else None

    def _on_line(self, frame: FrameType, event: str, _value: object) -> Any:
        """Look for changes. This runs before each line, so the previous line made them."""
        if event == "return":
            self.return_line = frame.f_lineno
        self._work += WORK_PER_LINE
        if self._work > MOST_WORK:
            self._stop_following()
            return None
        function = frame.f_code.co_name
        line = self._previous_line.get(function, frame.f_lineno)
        for variable, container in self._followed_containers(frame):
            self._look_at(variable, container, line)
        self._previous_line[function] = frame.f_lineno
        return self._on_line

    def _stop_following(self) -> None:
        self._channel.send(QueueDropped())
        self.return_line = None
        sys.settrace(None)

    def _followed_containers(self, frame: FrameType) -> list[tuple[str, Collection[object]]]:
        prefix = f"{frame.f_code.co_name}:"
        if self._is_learning:
            return [(prefix + name, container) for name, container in containers_in(frame)]
        if self._frontier is None or not self._frontier.startswith(prefix):
            return []
        wanted = self._frontier.removeprefix(prefix)
        return [(self._frontier, found) for name, found in containers_in(frame) if name == wanted]

    def _look_at(self, variable: str, container: Collection[object], line: int) -> None:
        """Compare a container with how it last was, and send a record if it has changed."""
        self._work += len(container) // ENTRIES_COMPARED_PER_WORK
        item_ids = tuple(map(id, container))
        if variable not in self._candidates:
            if not item_ids:
                return
            self._candidates[variable] = Candidate()
        candidate = self._candidates[variable]
        is_same_container = container is candidate.container
        candidate.container = container
        if item_ids == candidate.item_ids:
            return

        self._work += len(container)
        old_entries = candidate.entries
        candidate.item_ids = item_ids
        candidate.entries, added = self._entries_in(container, old_entries)
        if is_same_container and len(candidate.entries) < len(old_entries):
            candidate.removals += 1
        if candidate.entries or old_entries:
            self._send_queue(variable, line, list(candidate.entries.values()), added)

    def _entries_in(
        self, container: Collection[object], old_entries: dict[int, QueueEntry]
    ) -> tuple[dict[int, QueueEntry], list[int]]:
        """Return a container's entries by the id of their item, and the nodes of the new ones."""
        entries = {}
        added = []
        for item in container:
            entry = old_entries.get(id(item))
            if entry is None:
                state = state_in(item, self._latest_node)
                if state is None:
                    continue
                node = self._node_by_id.get(id(state), self._latest_node[state])
                entry = QueueEntry(node, priority_in(item), item)
                added.append(node)
            entries[id(item)] = entry
        return entries, added

    def _send_queue(
        self, variable: str, line: int, entries: list[QueueEntry], added: list[int]
    ) -> None:
        listed = _worth_listing(entries)
        nodes = [entry.node for entry in listed]
        priorities = [entry.priority for entry in listed]
        self._channel.send(QueueChanged(variable, line, len(entries), nodes, priorities, added))


def _worth_listing(entries: list[QueueEntry]) -> list[QueueEntry]:
    """Return the best entries of a priority queue, or both ends of any other."""
    if all(entry.priority is not None for entry in entries):
        return nsmallest(MOST_LISTED, entries, key=lambda entry: (entry.priority, entry.node))
    if len(entries) <= MOST_LISTED:
        return entries
    half = MOST_LISTED // 2
    return entries[:half] + entries[-half:]
