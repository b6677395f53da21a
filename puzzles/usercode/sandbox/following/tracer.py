"""Noting what a plain program puts in its containers and takes out, and its recursive calls."""

import sys
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import islice
from types import CodeType, FrameType
from typing import Any, NamedTuple, TypeAlias

from puzzles.usercode.sandbox.following.code import CodeFacts, Taking, facts_of
from puzzles.usercode.sandbox.following.items import Spot, Value, priority_in, spots_in, value_at
from puzzles.usercode.sandbox.protocol import Printed
from puzzles.usercode.shapes.errors import is_users

MOST_CONTAINERS = 8
"""Only so many containers are followed at once. A new one takes the place of the quietest."""
MOST_CALLERS = 6
ENTRIES_AT_EACH_END = 12
LINES_PER_PULSE = 500

_CONTAINERS = list, deque, set, dict
_COMPARISONS = {"__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__hash__"}
"""These run in the middle of a change to a heap or a set, when it makes no sense."""
_EXPRESSIONS = {"<lambda>", "<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"}
_identity = object.__hash__
"""This tells objects apart as `id` does. Each `id` would call the audit hook that guards files."""

Lines: TypeAlias = tuple[tuple[str, int], ...]
"""The function and the line of each call in progress, the innermost last."""


class Entry(NamedTuple):
    """An entry is what an item held when it was added, at each spot of its source."""

    number: int
    values: tuple[Value, ...]
    priority: float | None


class Source:
    """A source is a container or a recursive function, and so may give the order of a search."""

    def __init__(self, name: str, method: str = "") -> None:
        self.name = name
        self.method = method
        """How items are taken from it. This is empty for a recursive function."""
        self.is_sequence = True
        self.spots: list[Spot] = []
        self.changes: list[Change] = []
        self._entries_made = 0

    def entry_for(self, item: object) -> Entry:
        if not self._entries_made:
            self.spots = spots_in(item)
        self._entries_made += 1
        values = tuple(value_at(spot, item) for spot in self.spots)
        return Entry(self._entries_made, values, priority_in(item))


class Change(NamedTuple):
    """A change is what one line did to a source. A call adds an entry, and a return removes it."""

    moment: int
    """This orders all the changes and prints of a run."""
    lines: Lines
    added: list[Entry]
    removed: list[Entry]
    ends: Collection[Entry] = ()
    """The entries that are now first and last, as they are stored."""


class Container(Source):
    """This is a list, a deque, a set or a dictionary, with what it held when it last changed."""

    def __init__(self, name: str, method: str, items: Collection[object]) -> None:
        super().__init__(name, method)
        self.is_sequence = isinstance(items, list | deque)
        self.items = items
        self.known_size = 0
        self._known: dict[object, object] = {}
        """This keeps the items alive, so that their identities stay their own."""
        self._entries: dict[object, Entry] = {}

    def compare(self, moment: int, lines: Lines) -> None:
        """Note any change since the last comparison."""
        now = _by_identity(self.items)
        removed = [self._entries.pop(key) for key in self._known.keys() - now.keys()]
        new_keys: Collection[object] = now.keys() - self._known.keys()
        if len(new_keys) > 1:
            new_keys = [key for key in now if key in new_keys]
        for key in new_keys:
            self._entries[key] = self.entry_for(now[key])
        self._known = now
        self.known_size = len(now)
        if new_keys or removed:
            added = [self._entries[key] for key in new_keys]
            ends = [self._entries[key] for key in _both_ends(now)]
            self.changes.append(Change(moment, lines, added, removed, ends))


def _by_identity(items: Collection[object]) -> dict[object, object]:
    keyed: dict[object, object] = dict(zip(map(_identity, items), items, strict=True))
    if len(keyed) == len(items):
        return keyed
    keyed = {}
    copies: Counter[int] = Counter()
    for item in items:
        key = _identity(item)
        keyed[(key, copies[key]) if key in keyed else key] = item
        copies[key] += 1
    return keyed


def _both_ends(keys: dict[object, object]) -> list[object]:
    if len(keys) <= 2 * ENTRIES_AT_EACH_END:
        return list(keys)
    last = list(islice(reversed(keys), ENTRIES_AT_EACH_END))
    return [*islice(keys, ENTRIES_AT_EACH_END), *reversed(last)]


class _Call:
    """This is a call of one of the user's functions that has yet to return."""

    def __init__(self, frame: FrameType, facts: CodeFacts) -> None:
        self.function = frame.f_code.co_name
        self.facts = facts
        self.line = frame.f_lineno
        """The line that ran last."""
        self.containers: dict[object, Container] = {}
        """The containers in its variables, by name."""
        self.entry: Entry | None = None
        """Its arguments, if it is recursive."""


class Tracer:
    """A tracer follows the user's code line by line. It knows nothing of boards."""

    def __init__(self, pulse: Callable[[], None]) -> None:
        self._pulse = pulse
        """This is called now and then. It may stop the tracer, or raise to stop the program."""
        self._lines_run = 0
        self._moment = 0
        self._calls: list[_Call] = []
        self._followed: list[Container] = []
        self._attributes: dict[object, Container] = {}
        """The containers that objects hold, by the object's id and the attribute."""
        self._recursions: dict[CodeType, Source] = {}
        self.sources: list[Source] = []
        self.prints: list[tuple[int, Printed]] = []
        """What it printed, each line with its moment."""
        self.return_line: int | None = None
        self.was_stopped = False

    @contextmanager
    def tracing(self) -> Iterator[None]:
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(None)

    @property
    def depth(self) -> int:
        """How many calls are in progress."""
        return len(self._calls)

    def stop(self) -> None:
        """Let the program go on at full speed."""
        sys.settrace(None)
        self.was_stopped = True
        self.return_line = None

    def note_print(self, printed: Printed) -> None:
        self.prints.append((self._next_moment(), printed))

    def _next_moment(self) -> int:
        self._moment += 1
        return self._moment

    def _lines(self) -> Lines:
        return tuple((call.function, call.line) for call in self._calls[-MOST_CALLERS:])

    # These two are trace functions, as `sys.settrace` describes them.

    def _on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        if not is_users(frame) or self._is_passed_over(frame):
            return None
        code = frame.f_code
        self._look_for_changes()
        call = _Call(frame, facts_of(code))
        if call.facts.is_recursive:
            call.entry = self._note_recursion(frame)
        self._calls.append(call)
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, _value: object) -> Any:
        """Look for changes. This runs before each line, so the previous line made them."""
        call = self._calls[-1]
        line = frame.f_lineno
        if line in call.facts.naming_lines or call.line in call.facts.naming_lines:
            for taking in call.facts.takings:
                self._find(taking, frame, call)
        self._look_for_changes()
        call.line = line
        if event == "return":
            self._note_return(frame)
        self._lines_run += 1
        if self._lines_run % LINES_PER_PULSE == 0:
            self._pulse()
        return self._on_line

    def _is_passed_over(self, frame: FrameType) -> bool:
        name = frame.f_code.co_name
        if name in _EXPRESSIONS or name in _COMPARISONS:
            return True
        if frame.f_back and frame.f_back.f_code.co_name in _COMPARISONS:
            return True
        return bool(self._calls) and self._calls[-1].line in self._calls[-1].facts.sorting_lines

    def _note_recursion(self, frame: FrameType) -> Entry:
        code = frame.f_code
        if code not in self._recursions:
            self._recursions[code] = Source(code.co_name)
            self.sources.append(self._recursions[code])
        source = self._recursions[code]
        variables = frame.f_locals
        arguments = tuple(variables.get(name) for name in code.co_varnames[: code.co_argcount])
        entry = source.entry_for(arguments)
        lines = self._lines()[-1:] or ((code.co_name, frame.f_lineno),)
        source.changes.append(Change(self._next_moment(), lines, [entry], []))
        return entry

    def _note_return(self, frame: FrameType) -> None:
        call = self._calls.pop()
        self.return_line = call.line
        if call.entry:
            change = Change(self._next_moment(), (), [], [call.entry])
            self._recursions[frame.f_code].changes.append(change)

    def _look_for_changes(self) -> None:
        for container in self._followed:
            if len(container.items) != container.known_size:
                container.compare(self._next_moment(), self._lines())

    # Finding the containers that a function takes from.

    def _find(self, taking: Taking, frame: FrameType, call: _Call) -> None:
        name, *attributes = taking.variable
        variables = frame.f_locals
        value = variables[name] if name in variables else frame.f_globals.get(name)
        owner = None
        for attribute in attributes:
            owner = value
            value = getattr(owner, "__dict__", {}).get(attribute)

        if not isinstance(value, _CONTAINERS):
            # It may be a queue of the user's own class, or of the module `queue`.
            for attribute, inner in getattr(value, "__dict__", {}).items():
                if isinstance(inner, list | deque) and not attribute.startswith("__"):
                    self._follow(inner, taking, self._attributes, (id(value), attribute))
        elif isinstance(value, dict) and taking.method == "get":
            return
        elif attributes:
            self._follow(value, taking, self._attributes, (id(owner), attributes[-1]))
        else:
            self._follow(value, taking, call.containers, name)

    def _follow(
        self, items: Collection[object], taking: Taking, known: dict[object, Container], key: object
    ) -> None:
        container = known.get(key)
        if container is None:
            known[key] = self._container_of(items, taking)
        elif container.items is not items:  # As after `queue = queue[1:]`.
            container.items = items
            container.compare(self._next_moment(), self._lines())

    def _container_of(self, items: Collection[object], taking: Taking) -> Container:
        for container in self._followed:
            if container.items is items:
                return container
        container = Container(".".join(taking.variable), taking.method, items)
        if len(self._followed) == MOST_CONTAINERS:
            self._followed.remove(min(self._followed, key=lambda other: len(other.changes)))
        self._followed.append(container)
        self.sources.append(container)
        return container
