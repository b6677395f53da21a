"""What a generator offers, and what is asked of it. An impossible request is a `RuleError`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from core.board import Board
from core.running.task import Task
from core.search.events import Work
from core.words import capitalised, join_sentences
from puzzles.shared.levels import LEVEL, name_in_level
from puzzles.shared.option import Header, Option

if TYPE_CHECKING:
    from puzzles.shared.display.timeline import Timeline

B = TypeVar("B", bound=Board)

PATIENCE = 120
"""The seconds to wait for a board, where a generator needs a time limit and none is given."""
SEED_LIMIT = 100_000


@dataclass(frozen=True)
class Request:
    """A request asks for one board. The same request always gives the same board."""

    seed: int
    values: Header = field(default_factory=dict)
    """The generator's options and the puzzle's rules, as they were written."""
    number: int = 1
    """One seed gives a series of boards, and this picks one of them."""

    def random(self) -> Random:
        """Return a new source of this request's random choices."""
        return Random(f"{self.seed}/{self.number}")

    def header(self, kind: str, note: str) -> dict[str, str]:
        """Return the new board's header: the values, and a name and a note that give the seed."""
        level = LEVEL.value_in(self.values)
        if level:
            name = name_in_level(level, self.number)
            note = join_sentences(note, f"Seed {self.seed}.")
        elif self.number > 1:
            name = f"{kind}, seed {self.seed} #{self.number}"
        else:
            name = f"{kind}, seed {self.seed}"
        return {**self.values, "name": name, "note": note}


class Preset(NamedTuple):
    """A choice in the app's menu of new boards."""

    title: str
    asks: tuple[Option, ...]
    """The options that its form asks about."""
    values: Header = MappingProxyType({})
    """These replace the options' defaults."""


class Pack(Protocol):
    """The boards of a pack are chosen together, from what a series of searches finds."""

    def __len__(self) -> int: ...

    def search(self, request: Request) -> Work[Any]:
        """Run the search with the request's number, and return its finds.

        It may run in another process, so it must not depend on what has been taken.
        """

    def take(self, finds: Any, /) -> Work[None]:
        """Keep the boards that the pack still needs."""

    def boards(self) -> Sequence[Board]:
        """Return the boards so far, easiest first."""

    def lack(self) -> str:
        """Return what is missing, such as "2 boards of 30 moves"."""


class Writer(NamedTuple):
    """A format to print new boards in."""

    write: Callable[[Any], str]
    """It raises `RuleError` for a board that the format cannot hold."""
    between: str = ""
    """The text between two boards."""
    closing: str = ""
    """The text after the last board."""


@dataclass(frozen=True)
class BoardGenerator(Generic[B]):
    """All that the commands and the app know about making a puzzle's boards.

    The command line's parser reads every puzzle's, so it should import `make`'s code only when
    that is called.
    """

    summary: str
    options: tuple[Option, ...]
    make: Callable[[Request], Work[B]]
    presets: tuple[Preset, ...] = ()
    heading: str = "Generating"
    """The text over the progress bar. It may use {done} and {total}."""
    out_of_time: Callable[[Request, int], str] | None = None
    """Only a generator that needs a time limit has this. It says how far the work got."""
    making_of: "Callable[[B, Request], Timeline[B] | None]" = lambda _board, _request: None
    """This returns a `Timeline` that shows the board being made, or None if there is none."""
    warnings: Callable[[Header], list[str]] = lambda _values: []
    """This returns a sentence for each of these values that the others leave without effect."""
    pack: Callable[[Request, int], Pack | None] = lambda _request, _count: None
    """This returns an empty pack for so many boards, or None if `make` makes them one by one."""
    writers: Mapping[str, Writer] = field(default_factory=dict)
    """The formats besides Gridlight's own, by name."""

    def why_stopped(self, request: Request, task: Task[Any]) -> str:
        """Return the sentences that say why a task gave no board."""
        reason = capitalised(task.stopped_because or "")
        if self.out_of_time is None:
            return f"{reason}."
        reached, _ = task.progress
        return f"{reason}: {self.out_of_time(request, reached)}"


def fresh_seed() -> int:
    """Return a short seed, as it goes into the board's name for people to use again."""
    return Random().randrange(1, SEED_LIMIT)
