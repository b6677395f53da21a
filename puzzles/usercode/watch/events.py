"""Turning the records of a user's search into events, each with a caption."""

from collections import deque
from collections.abc import Iterator, Sequence

from core.search.costs import is_cheaper
from core.search.events import Event, SearchStep, Work, progress
from core.search.facts import Promise
from core.words import capitalised
from puzzles.shared.display.extra_panels import PrintedLine
from puzzles.usercode.check.grading import Grade, SearchFault
from puzzles.usercode.sandbox.protocol import (
    Ending,
    FrontierChosen,
    Printed,
    QueueChanged,
    QueueDropped,
    Record,
    StatePassed,
    StateTaken,
)
from puzzles.usercode.watch.expansions import START_NODE, Expansion, NodeNumbering
from puzzles.usercode.watch.suspects import Suspect, SuspectFinder, g_in_words
from puzzles.usercode.watch.transcript import Caption, Node, Queue, Transcript
from puzzles.usercode.world import State, World

NO_ORDER = (
    "No order of expansion could be seen: no queue or recursion in your code moved over the board "
    "cell by cell. Its prints and its answer still show."
)
NOT_FOLLOWED = "Your code ran too long to be followed further. It went on unwatched from here."
_FAULTS_WITH_NO_ANSWER = SearchFault.NOT_WRITTEN, SearchFault.CRASH, SearchFault.TOO_MUCH_WORK


class RecordsToEvents:
    """This reads a whole recording twice: to learn which nodes are used, and then to tell it."""

    def __init__(
        self, world: World, promise: Promise, transcript: Transcript, *, has_h: bool
    ) -> None:
        self._world = world
        self._promise = promise
        self._transcript = transcript
        self._nodes = transcript.nodes
        self._has_h = has_h
        self._is_plain = bool(transcript.shape)
        self._suspects = SuspectFinder(world, promise, has_h=has_h)
        self._suspects.has_own_heuristic = self._is_plain

        # What the first pass learns.
        self._frontier: str | None = None
        self._ever_queued: set[int] = set()
        self._ever_taken: set[int] = set()
        self._expansions: deque[Expansion] = deque()
        """The expansions that have yet to be told."""

        # What has been told so far.
        self._event_numbers: dict[int, int] = {}
        """For each node that has been opened, the number by which events name it."""
        self._taken: set[int] = set()
        self._expanded_states: set[State] = set()
        self._lowest_g: dict[State, float] = {}
        self._untold = deque([START_NODE])
        """The successors that the user's code has been given, but that have no event yet."""
        self._queue: Queue | None = None
        self._expansion_line: int | None = None

    def events(self, records: Sequence[Record], grade: Grade, ending: Ending) -> Work[None]:
        """Yield the events of a whole call, which had this ending and got this grade."""
        self._transcript.grade = grade
        yield from self._first_pass(records, grade)
        if self._is_plain:
            yield from self._tell_shape()
        for record in records:
            match record:
                case StateTaken():
                    yield from self._tell_expansion(self._expansions[0])
                case QueueChanged() if record.variable == self._frontier:
                    yield from self._tell_queue_change(record)
                case StatePassed():
                    yield from self._tell_untold()
                    yield self._tell_passed(record)
                case Printed():
                    yield self._tell_print(record)
                case QueueDropped():
                    self._queue = None
                case _:
                    yield progress()
        if self._transcript.is_order_seen and not ending.is_followed:
            self._untold.clear()
            yield self._remark(NOT_FOLLOWED)
        yield from self._tell_ending(grade, ending.line)

    def _first_pass(self, records: Sequence[Record], grade: Grade) -> Work[None]:
        choices = [record for record in records if isinstance(record, FrontierChosen)]
        self._frontier = choices[-1].variable if choices else None
        function, _, queue_name = (self._frontier or "").partition(":")
        self._transcript.queue_name = queue_name
        self._queue = Queue() if self._frontier else None

        numbering = NodeNumbering(self._world, self._promise, answer_is_right=grade.fault is None)
        for record in records:
            if isinstance(record, QueueChanged) and record.variable == self._frontier:
                self._ever_queued.update(record.added)
            elif isinstance(record, StateTaken):
                expansion = numbering.expansion(record, function)
                self._expansions.append(expansion)
                self._ever_taken.add(expansion.node)
                yield progress()
        self._nodes.update(numbering.nodes)
        first_node = self._expansions[0].node if self._expansions else None
        if self._is_plain and first_node != START_NODE:
            self._untold.clear()
            self._transcript.is_order_seen = first_node is not None

        # Right code may break ties through its priorities, so only a wrong answer is examined.
        self._suspects.checks_priorities = grade.fault is SearchFault.NOT_CHEAPEST
        if numbering.has_other_roots:
            self._suspects.checks_costs = False

    def _captioned(self, event: Event, text: str, line: int | None) -> Event:
        """Add an event's caption to the transcript, and return the event."""
        next_node = self._expansions[0].node if self._expansions else None
        self._transcript.captions.append(Caption(text, line, self._queue, next_node))
        return event

    def _tell_suspect(self, suspect: Suspect | None, line: int | None) -> Iterator[Event]:
        if suspect:
            yield self._captioned(suspect.event, suspect.text, line)

    def _remark(self, text: str, line: int | None = None) -> Event:
        return self._captioned((SearchStep.REMARK, line or 0, 0), text, line)

    def _tell_shape(self) -> Iterator[Event]:
        yield self._remark(f"Found {self._transcript.shape}.")
        if not self._transcript.is_order_seen:
            yield self._remark(NO_ORDER)

    def _tell_passed(self, record: StatePassed) -> Event:
        state = tuple(record.state)
        takes = f"{_who(record.line)} takes {self._world.name(state, None)}"
        if not record.is_open:
            return self._remark(f"{takes}, which is a wall or off the board.", record.line)
        if state not in self._expanded_states:
            return self._remark(f"{takes}, which it has no way to reach.", record.line)
        event = SearchStep.SEEN, self._world.subject(state, None), self._lowest_g[state]
        return self._captioned(event, f"{takes} again, and queues nothing.", record.line)

    def _tell_print(self, record: Printed) -> Event:
        self._transcript.printed.append(PrintedLine(self._transcript.next_position, record.text))
        text = f"{_who(record.line)} prints: {record.text}"
        return self._captioned((SearchStep.PRINT, record.line or 0, 0), text, record.line)

    def _tell_ending(self, grade: Grade, line: int | None) -> Iterator[Event]:
        if grade.fault:
            has_answered = grade.fault not in _FAULTS_WITH_NO_ANSWER
            text = f"Wrong answer. {grade.sentence}" if has_answered else grade.sentence
            yield self._captioned((SearchStep.FAULT, line or 0, 0), text, line)
            return
        if grade.route is None:
            yield from self._tell_untold()
        length = len(grade.route.moves) if grade.route else 0
        yield self._captioned((SearchStep.RETURN, length, 0), grade.sentence, line)

    # Expansions.

    def _tell_expansion(self, expansion: Expansion) -> Work[None]:
        number = expansion.node
        node = self._nodes[number]
        # A goal that is noticed among the successors leaves the rest of them unseen.
        yield from self._tell_untold(only_taken=expansion.is_goal and number in self._untold)
        if number not in self._event_numbers:
            yield self._tell_successor(number)
        self._expansions.popleft()
        self._expansion_line = expansion.line

        step = SearchStep.REVISIT if number in self._taken else SearchStep.EXPAND
        self._taken.add(number)
        event = step, self._event_numbers[number], self._subject(node), node.g
        yield self._captioned(event, self._expansion_sentence(expansion), expansion.line)

        if not expansion.is_goal:
            if node.state in self._expanded_states:
                repeat = self._suspects.repeat(node, expansion.line)
                yield from self._tell_suspect(repeat, expansion.line)
            self._expanded_states.add(node.state)
        costlier_path = yield from self._suspects.costlier_path(node)
        yield from self._tell_suspect(costlier_path, expansion.line)
        self._untold.extend(expansion.children)

    def _expansion_sentence(self, expansion: Expansion) -> str:
        node = self._nodes[expansion.node]
        what = f"{self._name(node)}, reached {self._g_in_words(node.g)}"
        if expansion.is_goal:
            return f"{_who(expansion.line)} tests {what}: it is the goal."
        return f"{_who(expansion.line)} expands {what}."

    # Successors.

    def _tell_queue_change(self, change: QueueChanged) -> Iterator[Event]:
        queued = [number for number in dict.fromkeys(change.added) if number in self._untold]
        while self._untold and self._untold[0] not in self._ever_queued:
            yield self._tell_successor(self._untold.popleft())
        listed = list(zip(change.listed, change.priorities, strict=True))
        self._queue = Queue(change.size, listed)
        for number in queued:
            self._untold.remove(number)
            yield self._tell_successor(number, queued_at=change.line)
            priority = self._priority_of(number)
            if priority is not None and number != START_NODE:  # Any priority suits the start.
                suspect = self._suspects.wrong_priority(self._nodes[number], priority, change.line)
                yield from self._tell_suspect(suspect, change.line)

    def _priority_of(self, number: int) -> float | None:
        return dict(self._queue.listed).get(number) if self._queue else None

    def _tell_untold(self, *, only_taken: bool = False) -> Iterator[Event]:
        while self._untold:
            number = self._untold.popleft()
            if number in self._ever_taken or not only_taken:
                yield self._tell_successor(number)

    def _tell_successor(self, number: int, queued_at: int | None = None) -> Event:
        """Return the event that opens a node, or that passes over it if it adds nothing."""
        node = self._nodes[number]
        known_g = self._lowest_g.get(node.state)
        is_better = known_g is not None and is_cheaper(node.g, known_g)
        is_taken_later = number in self._ever_taken
        is_left_out = self._queue is not None and not queued_at and not is_taken_later
        if is_better and is_left_out:
            self._suspects.passed_over_at[node.state] = self._transcript.next_position

        text = self._successor_sentence(node, queued_at, is_left_out=is_left_out)
        if known_g is not None:
            text += self._already_reached(known_g, is_better=is_better)
        line = queued_at or self._expansion_line

        is_new = known_g is None and not is_left_out
        is_improvement = is_better and queued_at and node.state not in self._expanded_states
        if is_taken_later or is_new or is_improvement:
            return self._captioned(self._open(number), text, line)
        g = node.g if known_g is None else known_g
        return self._captioned((SearchStep.SEEN, self._subject(node), g), text, line)

    def _open(self, number: int) -> Event:
        node = self._nodes[number]
        self._event_numbers[number] = len(self._event_numbers)
        self._lowest_g[node.state] = min(node.g, self._lowest_g.get(node.state, node.g))
        h = self._h_of(number) if self._has_h else 0
        return SearchStep.OPEN, self._subject(node), h, node.g, node.g + h

    def _h_of(self, number: int) -> float:
        """Return a node's estimate. A plain program has its own, which only its priority shows."""
        node = self._nodes[number]
        if not self._is_plain:
            return self._world.estimate(node.state)
        return max(0, (self._priority_of(number) or 0) - node.g)

    def _successor_sentence(self, node: Node, queued_at: int | None, *, is_left_out: bool) -> str:
        name = self._name(node)
        g = self._g_in_words(node.g)
        if queued_at:
            return f"Line {queued_at} queues {name}, {g}."
        if is_left_out:
            return f"{capitalised(name)}, {g}, is not queued."
        return f"Reach {name}, {g}."

    def _already_reached(self, known_g: float, *, is_better: bool) -> str:
        reached = f" It was already reached, {self._g_in_words(known_g)}"
        if is_better and self._promise is not Promise.ANY:
            return f"{reached}, but this way is better."
        return f"{reached}."

    def _subject(self, node: Node) -> int:
        return self._world.subject(node.state, node.action)

    def _name(self, node: Node) -> str:
        return self._world.name(node.state, node.action)

    def _g_in_words(self, g: float) -> str:
        return g_in_words(g, self._promise)


def _who(line: int | None) -> str:
    """Return the subject of a sentence about what the user's code does."""
    return f"Line {line}" if line else "Your code"
