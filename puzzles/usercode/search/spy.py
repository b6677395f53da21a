"""Records what a user's search does, from inside its process.

Each successor is a fresh tuple, and is numbered as a *node*. So the very object that comes back to
be expanded, or turns up in a queue, tells by which path it was reached.
"""

import sys
from collections import defaultdict
from collections.abc import Collection
from heapq import nsmallest
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

from puzzles.usercode.sandbox.host import USER_FILE, Host, user_frames
from puzzles.usercode.search.queues import containers_in, priority_in, state_in
from puzzles.usercode.world import State, Successor, World

LEARNING = 12
"""The expansions for which every container is followed, before the likeliest is chosen."""
MOST_LISTED, MOST_FRAMES = 24, 6
MOST_WORK = 1_500_000
"""Following a queue line by line is slow, so it stops after so many entries have been read."""
WORK_PER_LINE = 8


class Entry(NamedTuple):
    node: int
    priority: float | None
    held: object
    """Keeps the user's entry alive, so that its id stays its own."""


class Spy:
    def __init__(self, world: World, host: Host) -> None:
        self._host, self._expansions, self._work = host, 0, 0
        self._states = [world.start]
        self._node_of, self._latest = {id(world.start): 0}, {world.start: 0}
        self._waiting = {world.start}
        """Generated but not expanded, which is what a frontier holds."""
        self._likeness: defaultdict[str, float] = defaultdict(float)
        self._removals: defaultdict[str, int] = defaultdict(int)
        self._chosen: str | None = None
        self._entries: dict[str, dict[int, Entry]] = {}
        self._seen: dict[str, tuple[object, tuple[int, ...]]] = {}
        """Each container as it last was: the object itself, and the ids of its entries."""
        self._last_lines: dict[str, int] = {}
        self._printed = ""
        self.return_line: int | None = None

    def begin(self) -> None:
        self._host.output.listener = self._print
        sys.settrace(self._on_call)

    def end(self) -> None:
        sys.settrace(None)
        if self._printed:
            self._print("\n")
        self._host.output.listener = None

    # The calls that the user's code makes.

    def _place(self) -> list[tuple[str, int]]:
        frames = islice(user_frames(), MOST_FRAMES)
        return [(frame.f_code.co_name, frame.f_lineno) for frame in frames]

    def expanded(self, state: Any, moves: list[Successor]) -> None:
        self._host.send(["expand", self._node_of.get(id(state)), state, self._place()])
        self._waiting.discard(tuple(state))
        if self._expansions < LEARNING:
            self._score()
        self._expansions += 1
        for child, _, _ in moves:
            if child not in self._latest:
                self._waiting.add(child)
            self._node_of[id(child)] = self._latest[child] = len(self._states)
            self._states.append(child)

    def found(self, state: State) -> None:
        if state in self._latest:
            self._host.send(["goal", self._node_of.get(id(state)), state, self._place()])

    def _print(self, text: str) -> None:
        *lines, self._printed = (self._printed + text).split("\n")
        for line in lines:
            self._host.send(["print", line[:400], self._place()])

    # Its queue.

    def _containers(self, frame: FrameType) -> list[tuple[str, Collection[Any]]]:
        named = ((f"{frame.f_code.co_name}:{name}", each) for name, each in containers_in(frame))
        is_learning = self._expansions < LEARNING
        return [(key, each) for key, each in named if is_learning or key == self._chosen]

    def _score(self) -> None:
        """A frontier holds the states that are waiting, and has entries taken out of it."""
        for key, entries in self._entries.items():
            states = {self._states[entry.node] for entry in entries.values()}
            self._likeness[key] += len(states & self._waiting) / max(1, len(states | self._waiting))
        scores = {
            key: likeness + self._removals[key]
            for key, likeness in self._likeness.items()
            if self._removals[key] or likeness > 0.8 * max(1, self._expansions)
        }
        if (best := max(scores, key=scores.__getitem__, default=None)) != self._chosen:
            self._chosen = best
            self._host.send(["frontier", best])

    def _on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        return self._on_line if frame.f_code.co_filename == USER_FILE else None

    def _on_line(self, frame: FrameType, event: str, _value: object) -> Any:
        """Called before each line, so a change that it finds was made by the line before."""
        function = frame.f_code.co_name
        if event == "return":
            self.return_line = frame.f_lineno
        self._work += WORK_PER_LINE
        if self._work > MOST_WORK:
            self._host.send(["unfollowed"])
            self.return_line = None
            sys.settrace(None)
            return None
        if self._expansions < LEARNING or (self._chosen or "").startswith(f"{function}:"):
            for key, container in self._containers(frame):
                self._follow(key, container, self._last_lines.get(function, frame.f_lineno))
        self._last_lines[function] = frame.f_lineno
        return self._on_line

    def _follow(self, key: str, container: Collection[Any], line: int) -> None:
        self._work += len(container) // 8
        before, old_ids = self._seen.get(key, (None, ()))
        self._seen[key] = container, (ids := tuple(map(id, container)))
        if ids == old_ids:
            return
        self._work += len(container)
        old, entries, added = self._entries.get(key, {}), {}, []
        for item in container:
            if (entry := old.get(id(item))) is None:
                if (state := state_in(item, self._latest)) is None:
                    continue
                node = self._node_of.get(id(state), self._latest[state])
                entry = Entry(node, priority_in(item), item)
                added.append(node)
            entries[id(item)] = entry
        self._entries[key] = entries
        self._removals[key] += container is before and len(entries) < len(old)
        if entries or old:
            listed = [entry[:2] for entry in _listed(list(entries.values()))]
            self._host.send(["queue", key, line, len(entries), listed, added])


def _listed(entries: list[Entry]) -> list[Entry]:
    """The best of a priority queue, or both ends of any other."""
    if all(entry.priority is not None for entry in entries):
        return nsmallest(MOST_LISTED, entries, key=lambda entry: (entry.priority, entry.node))
    half = MOST_LISTED // 2
    return entries if len(entries) <= MOST_LISTED else entries[:half] + entries[-half:]
