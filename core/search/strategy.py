"""Strategies, their pseudocode, and the questions that they answer."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from core.search.events import BaseStep, Work
from core.search.facts import LOWEST_F, Method, Order, Promise, Setting
from core.search.outcomes import Search
from core.search.problem import Heuristic

B = TypeVar("B")

NODE = "node"

CodeLine: TypeAlias = str | tuple[str, *tuple[BaseStep, ...]]
"""A line of pseudocode: its text, alone or followed by the steps that light it."""


class Pseudocode:
    """The lines that are shown beside a search, and the line that each step lights."""

    def __init__(self, *source: CodeLine) -> None:
        self.source = source
        self.lines: list[str] = []
        self.line_of: dict[BaseStep, int] = {}
        for number, line in enumerate(source):
            if isinstance(line, str):
                self.lines.append(line)
            else:
                self.lines.append(line[0])
                self.line_of.update(dict.fromkeys(line[1:], number))

    def __add__(self, later: "Pseudocode") -> "Pseudocode":
        return Pseudocode(*self.source, *later.source)

    def with_line(self, line: CodeLine, *, after: BaseStep) -> "Pseudocode":
        """Return a copy with one more line, below the line that a step lights."""
        below = self.line_of[after] + 1
        return Pseudocode(*self.source[:below], line, *self.source[below:])


class Estimate(NamedTuple):
    """A heuristic that the user can choose."""

    name: str
    title: str
    """The name that people see, such as "Manhattan". Commands use `name`."""
    summary: str
    prepare: Callable[[Any], Work[tuple[Heuristic[Any], bool]]]
    """Given a board, it returns the function h, and whether h is known never to be too high."""
    is_consistent: bool = False
    """Whether it is known to be consistent wherever it is admissible, and so needs no check."""


class Tuning(NamedTuple):
    """The value that a user has chosen for each `Setting`."""

    estimate: Estimate | None = None
    """None means the estimate that suits the board."""
    weight: float = 3


def weighted_title(weight: float) -> str:
    """Return the title of weighted A*, which gives the weight unless it is the usual one."""
    return "Weighted A*" if weight == Tuning().weight else f"Weighted A* ×{weight:g}"


@dataclass(frozen=True)
class Strategy(Generic[B]):
    """One way to answer a question. `search(board)` yields events and returns the outcome.

    The name, the title and the summary only identify it. Code that needs to know what kind of
    search this is reads the facts, from `method` on.
    """

    name: str
    summary: str
    """What it does, in words that can follow its title: "goes where D looks nearest"."""
    search: Callable[[B], Search]
    code: Pseudocode

    method: Method = Method.OTHER
    order: Order = LOWEST_F
    promise: Promise = Promise.ANY
    counted_pieces: Callable[[B], Sequence[int]] | None = None
    """If the heuristic counts pieces, such as cars, this finds their numbers on a board."""
    aliases: tuple[str, ...] = ()
    """The names that textbooks give it, such as Dijkstra."""
    title: str = ""
    """The name that people see, such as "A*". Commands and files use `name`."""

    takes: tuple[Setting, ...] = ()
    """The settings that a user may change."""
    tuned: "Callable[[Tuning], Strategy[B]] | None" = None
    """This returns the same strategy with those settings changed."""
    recorder: Callable[[Any], tuple[Any, Search]] | None = None
    """A user's search has this. Given the puzzle's view, it returns its own view and events."""
    is_only_run_by_name: bool = False
    """Whether it is so slow that a comparison of all the strategies leaves it out."""
    first_line: Callable[[B], str] | None = None
    """If the first line of the pseudocode depends on the board, this words it."""
    estimate_on: Callable[[B], Estimate] | None = None
    """If a picture can show how h is made up, this gives the estimate that a board gets."""
    unit: str = NODE
    """What its expansions are. Counts in different units are never compared."""
    unit_on: Callable[[B], str] | None = None
    """If earlier searches can change the unit, this gives that of one which has just begun."""

    def __post_init__(self) -> None:
        if not self.title:
            object.__setattr__(self, "title", self.name)

    @property
    def steps(self) -> Collection[BaseStep]:
        """The steps that the search can take."""
        return self.code.line_of.keys()

    def lines_on(self, board: B) -> list[str]:
        """Return the lines of the pseudocode, as they read on this board."""
        if self.first_line is None:
            return self.code.lines
        return [self.first_line(board), *self.code.lines[1:]]

    def is_known_as(self, name: str) -> bool:
        """Tell whether a name means this strategy, whatever its case, with * read as "star"."""
        return _plain_spelling(name) in map(_plain_spelling, (self.name, *self.aliases))


def _plain_spelling(name: str) -> str:
    return name.lower().replace("*", "star")


def best_to_tune(strategies: Iterable[Strategy[B]], setting: Setting) -> Strategy[B] | None:
    """Return the strategy to show to a user who changes a setting, if any strategy takes it.

    A strategy that promises the cheapest solution comes first, as it shows a bad setting best.
    """
    tunable = [strategy for strategy in strategies if setting in strategy.takes]
    exact = [strategy for strategy in tunable if strategy.promise is Promise.CHEAPEST]
    return next(iter(exact + tunable), None)


class Question(Generic[B]):
    """What a board asks, with the strategies that answer it, weakest first."""

    def __init__(
        self,
        title: str,
        *strategies: Strategy[B],
        opening: str = "auto",
        rivals: Sequence[str] = (),
        is_asked_by: Callable[[B], bool] = lambda _board: True,
        estimates: Sequence[Estimate] = (),
        why_not_offered: Mapping[str, str] | None = None,
    ) -> None:
        self.title = title
        self.is_asked_by = is_asked_by
        self.strategies = {strategy.name: strategy for strategy in strategies}
        self.estimates = {estimate.name: estimate for estimate in estimates}
        self.why_not_offered = why_not_offered or {}
        """For a strategy that only similar boards offer, this holds a sentence that says why."""
        self.best = self.strategies["auto"]
        self.opening = self.strategies[opening]
        """The app shows this strategy first, unless the board names another."""
        self.rivals = [*rivals, *self.strategies]
        """A race is against the first of these that is not already being watched."""
