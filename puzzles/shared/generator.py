"""What a generator offers, and what is asked of it. An impossible request is a `RuleError`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from core.board import Board
from core.running.task import Task
from core.search.events import Work
from core.words import capitalised
from puzzles.shared.levels import LEVEL
from puzzles.shared.option import Header, Option

if TYPE_CHECKING:
    from puzzles.shared.display.timeline import Timeline

B = TypeVar("B", bound=Board)

PATIENCE = 120
"""The seconds to wait for a board, where a generator needs a time limit and none is given."""


@dataclass(frozen=True)
class Request:
    """The same request always gives the same board."""

    seed: int
    values: Header = field(default_factory=dict)
    """The generator's options and the puzzle's rules, as they were written."""
    number: int = 1
    """One seed gives a series of boards, and this picks one of them."""

    def random(self) -> Random:
        return Random(f"{self.seed}/{self.number}")

    def header(self, kind: str, note: str) -> dict[str, str]:
        if level := LEVEL.value_in(self.values):
            name, note = f"{level.title()} {self.number}", f"{note} Seed {self.seed}.".strip()
            return {**self.values, "name": name, "note": note}
        number = f" #{self.number}" if self.number > 1 else ""
        return {**self.values, "name": f"{kind}, seed {self.seed}{number}", "note": note}


class Preset(NamedTuple):
    """A choice in the app's menu of new boards."""

    title: str
    asks: tuple[Option, ...]
    values: Header = MappingProxyType({})
    """These replace the options' defaults."""


class Pack(Protocol):
    """Boards that are chosen together, from what a series of searches finds."""

    def __len__(self) -> int: ...

    def search(self, request: Request) -> Work[Any]:
        """It may run in another process, so it must not depend on what has been taken."""

    def take(self, finds: Any, /) -> Work[None]:
        """Keep the boards that the pack still needs."""

    def boards(self) -> Sequence[Board]:
        """Those so far, easiest first."""

    def lack(self) -> str:
        """What is missing, such as "2 boards of 30 moves"."""


class Writer(NamedTuple):
    """A format to print new boards in."""

    write: Callable[[Any], str]
    """Raises `RuleError` for a board that the format cannot hold."""
    between: str = ""
    closing: str = ""


@dataclass(frozen=True)
class BoardGenerator(Generic[B]):
    summary: str
    options: tuple[Option, ...]
    make: Callable[[Request], Work[B]]
    presets: tuple[Preset, ...] = ()
    heading: str = "Generating"
    """The text over the progress bar. It may use {done} and {total}."""
    out_of_time: Callable[[Request, int], str] | None = None
    """For a generator that needs a time limit: what to say when it has only got so far."""
    making_of: "Callable[[B, Request], Timeline[B] | None]" = lambda _board, _request: None
    """Gives a `Timeline` that shows the board being made, or None if there is none."""
    warnings: Callable[[Header], list[str]] = lambda _values: []
    """A sentence for each of these values that the others leave without effect."""
    pack: Callable[[Request, int], Pack | None] = lambda _request, _count: None
    """An empty pack for so many boards, or None if `make` is to make them one by one."""
    writers: Mapping[str, Writer] = field(default_factory=dict)
    """By name, the formats besides Gridlight's own."""

    def why_stopped(self, request: Request, task: Task[Any]) -> str:
        reason = capitalised(task.stopped_because or "")
        if not self.out_of_time:
            return f"{reason}."
        return f"{reason}: {self.out_of_time(request, task.progress[0])}"


def fresh_seed() -> int:
    """A short seed, as it goes into the board's name for people to use again."""
    return Random().randrange(1, 100_000)
