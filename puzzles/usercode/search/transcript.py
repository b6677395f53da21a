"""From what the `Spy` recorded to events, each with a sentence, a line and the user's queue."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.search.events import Event, SearchStep, Work, progress
from core.words import capitalised, format_cost, plural
from puzzles.shared.display.extra_panels import PrintedLine
from puzzles.usercode.search.answers import NOT_CHEAPEST, ROUNDING, Truth, Verdict, price
from puzzles.usercode.search.promises import ANY, FEWEST
from puzzles.usercode.world import State, World

PRIORITY_SLACK = 0.1
"""A smaller difference is taken to be a way of breaking ties."""


class Node(NamedTuple):
    state: State
    action: str | None
    g: float


class Queue(NamedTuple):
    size: int = 0
    listed: Sequence[tuple[int, float | None]] = ()
    """Nodes with their priorities: the best of them, or else both ends as they are stored."""


class Note(NamedTuple):
    text: str
    line: int | None
    queue: Queue | None
    upcoming: int | None
    """The node that will be expanded next."""


class Expansion(NamedTuple):
    node: int
    children: range
    is_goal: bool
    line: int | None


@dataclass
class Transcript:
    """What a view needs beside the events. It only grows, so all copies of a view share it."""

    source: str
    notes: list[Note] = field(default_factory=list)
    """One for each event."""
    printed: list[PrintedLine] = field(default_factory=list)
    """Each line, after the position at which it was printed."""
    nodes: dict[int, Node] = field(default_factory=dict)
    queue_name: str = ""
    verdict: Verdict | None = None


class Narrator:
    """Reads a whole recording twice: first to learn which nodes are used, and then to tell it."""

    def __init__(self, world: World, promise: str, transcript: Transcript, *, has_h: bool) -> None:
        self._world, self._promise, self._transcript = world, promise, transcript
        self._nodes, self._has_h = transcript.nodes, has_h
        self._nodes[0] = Node(world.start, None, 0)
        self._truth: Truth | None = None if promise == ANY else Truth(world, promise)
        self._used: set[int] = set()
        self._ever_queued: set[int] = set()
        self._upcoming: deque[int] = deque()
        self._numbers: dict[int, int] = {}
        """For each node that has been opened, its number in the events."""
        self._taken: set[int] = set()
        self._expanded: set[State] = set()
        self._known: dict[State, float] = {}
        self._pending = deque([0])
        """Successors that have been handed out, but not yet shown."""
        self._queue: Queue | None = None
        self._line: int | None = None
        self._has_repeated = False
        self._doubts_priorities = False
        self._passed_over: dict[State, int] = {}
        """The step at which a better way to a state was not queued."""

    def events(self, records: list[list[Any]]) -> Work[None]:
        frontier = next((each[1] for each in reversed(records) if each[0] == "frontier"), None)
        function, _, self._transcript.queue_name = (frontier or "").partition(":")
        self._queue = Queue() if frontier else None
        # Right code may break ties through its priorities, so only a wrong answer is examined.
        verdict = self._transcript.verdict
        self._doubts_priorities = verdict is not None and verdict.fault == NOT_CHEAPEST
        changes = (each for each in records if each[:2] == ["queue", frontier])
        self._ever_queued = {number for *_, added in changes for number in added}
        expansions = iter((yield from self._expansions(records, function)))
        for record in records:
            match record:
                case ["expand" | "goal", *_]:
                    yield from self._expand(next(expansions))
                case ["queue", key, line, size, listed, added] if key == frontier:
                    yield from self._queue_changed(Queue(size, listed), line, added)
                case ["print", text, place]:
                    line = place[0][1] if place else None
                    self._transcript.printed.append(
                        PrintedLine(len(self._transcript.notes) + 1, text)
                    )
                    event = SearchStep.PRINT, line or 0, 0
                    yield self.noted(event, f"{_subject(line)} prints: {text}", line)
                case ["unfollowed"]:
                    self._queue = None
                case _:
                    yield progress()
        if verdict and not verdict.route and not verdict.fault:
            yield from self._show_pending()

    def noted(self, event: Event, text: str, line: int | None) -> Event:
        upcoming = self._upcoming[0] if self._upcoming else None
        self._transcript.notes.append(Note(text, line, self._queue, upcoming))
        return event

    def _expansions(self, records: list[list[Any]], function: str) -> Work[list[Expansion]]:
        """Number the successors as the `Spy` did, and settle which node each expansion was of."""
        nodes, found, count = self._nodes, [], 1
        cheapest, verdict = {self._world.start: 0}, self._transcript.verdict
        # Code that lowers a queued state's cost in a table goes on using the first object.
        is_trusted = self._promise != ANY and verdict is not None and verdict.fault is None
        for kind, *fields in records:
            if kind not in ("expand", "goal"):
                continue
            number, state, place = fields[0], tuple(fields[1]), fields[2]
            if state not in cheapest:  # it was never a successor, as in a search from the goal
                cheapest[state], self._truth = -len(nodes), None
                nodes[cheapest[state]] = Node(state, None, 0)
            best = cheapest[state]
            if number is None or (is_trusted and nodes[best].g < nodes[number].g - ROUNDING):
                number = best
            first = count
            for move in self._world.successors(state) if kind == "expand" else ():
                g = nodes[number].g + price(move, self._promise)
                nodes[count] = Node(move.state, move.action, g)
                if move.state not in cheapest or g < nodes[cheapest[move.state]].g - ROUNDING:
                    cheapest[move.state] = count
                count += 1
            lines = [line for name, line in place if name == function] + [line for _, line in place]
            found.append(
                Expansion(number, range(first, count), kind == "goal", next(iter(lines), None))
            )
            self._used.add(number)
            self._upcoming.append(number)
            yield progress()
        return found

    # Successors.

    def _queue_changed(self, queue: Queue, line: int, added: list[int]) -> Iterator[Event]:
        queued = [number for number in dict.fromkeys(added) if number in self._pending]
        while self._pending and self._pending[0] not in self._ever_queued:
            yield self._successor(self._pending.popleft(), None)
        self._queue = queue
        for number in queued:
            self._pending.remove(number)
            yield self._successor(number, line)
            yield from self._check_priority(number, queue, line)

    def _check_priority(self, number: int, queue: Queue, line: int) -> Iterator[Event]:
        """The start is let off, as any priority will do for it."""
        if not (self._doubts_priorities and number):
            return
        if (priority := dict(queue.listed).get(number)) is None:
            return
        state, action, g = self._nodes[number]
        h = self._world.estimate(state)
        # A function that is given no heuristic may work out its own.
        if any(
            abs(priority - f) < PRIORITY_SLACK for f in ([g + h] if self._has_h else [g, g + h])
        ):
            return
        self._doubts_priorities, f = False, g + h if self._has_h else g
        due = (
            f"g + h is {format_cost(g)} + {format_cost(h)} =" if self._has_h else "its cost, g, is"
        )
        given = f"line {line} gives {self._world.name(state, action)} the priority {priority:.6g}"
        text = f"Suspect: {given}, but {due} {format_cost(f)}."
        yield self.noted((SearchStep.MISQUEUED, priority, f), text, line)

    def _show_pending(self, *, only_used: bool = False) -> Iterator[Event]:
        while self._pending:
            if (number := self._pending.popleft()) in self._used or not only_used:
                yield self._successor(number, None)

    def _successor(self, number: int, queued_at: int | None) -> Event:
        state, action, g = self._nodes[number]
        name, known = self._world.name(state, action), self._known.get(state)
        is_cheaper = known is not None and g < known - ROUNDING
        is_ignored = not queued_at and self._queue is not None and number not in self._used
        if queued_at:
            text = f"Line {queued_at} queues {name}, {self._at(g)}."
        elif is_ignored:
            text = f"{capitalised(name)}, {self._at(g)}, is not queued."
        else:
            text = f"Reach {name}, {self._at(g)}."
        if known is not None:
            text += f" It was already reached, {self._at(known)}"
            text += ", but this way is better." if is_cheaper and self._promise != ANY else "."
        if is_cheaper and is_ignored:
            self._passed_over[state] = len(self._transcript.notes) + 1
        subject, line = self._world.subject(state, action), queued_at or self._line
        is_news = known is None or (is_cheaper and queued_at and state not in self._expanded)
        if number not in self._used and (is_ignored or not is_news):
            return self.noted((SearchStep.SEEN, subject, g if known is None else known), text, line)
        self._numbers[number] = len(self._numbers)
        self._known[state] = g if known is None else min(g, known)
        h = self._world.estimate(state) if self._has_h else 0
        return self.noted((SearchStep.OPEN, subject, h, g, g + h), text, line)

    def _at(self, g: float) -> str:
        return f"in {plural(g, 'move')}" if self._promise == FEWEST else f"at cost {format_cost(g)}"

    # Expansions.

    def _expand(self, expansion: Expansion) -> Work[None]:
        number, children, is_goal, line = expansion
        state, action, g = self._nodes[number]
        # A goal that is noticed among the successors leaves the rest of them unseen.
        yield from self._show_pending(only_used=is_goal and number in self._pending)
        if number not in self._numbers:
            yield self._successor(number, None)
        self._upcoming.popleft()
        self._line, name = line, self._world.name(state, action)
        text = f"{_subject(line)} expands {name}, reached {self._at(g)}."
        if is_goal:
            text = f"{_subject(line)} tests {name}, reached {self._at(g)}: it is the goal."
        step = SearchStep.REVISIT if number in self._taken else SearchStep.EXPAND
        subject = self._world.subject(state, action)
        yield self.noted((step, self._numbers[number], subject, g), text, line)
        self._taken.add(number)
        if state in self._expanded and not (is_goal or self._has_repeated):
            self._has_repeated = True
            text = (
                f"Suspect: {name} is expanded a second time. Is it checked against those visited?"
            )
            yield self.noted((SearchStep.REPEATED, line or 0, 0), text, line)
        if not is_goal:
            self._expanded.add(state)
        yield from self._check_cost(name, state, g)
        self._pending.extend(children)

    def _check_cost(self, name: str, state: State, g: float) -> Work[None]:
        least = (yield from self._truth.least(state)) if self._truth else None
        if least is None:
            self._truth = None
        elif g > least + ROUNDING:
            self._truth = None  # later ones mostly follow from the first
            text = (
                f"Suspect: {name} is taken {self._at(g)}, but it can be reached {self._at(least)}."
            )
            if step := self._passed_over.get(state):
                text += f" A better way was passed over at step {step:,}."
            yield self.noted((SearchStep.TOO_DEAR, g, least), text, self._line)


def _subject(line: int | None) -> str:
    return f"Line {line}" if line else "Your code"
