"""A view shows what a search looks like at one step."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any, ClassVar, Generic, Self, TypeVar

from core.board import Board, Cell
from core.replay.log import EventLog
from core.replay.tree import SearchTree
from core.search.events import BaseStep, Event, Kind, describe
from core.search.outcomes import Outcome
from core.search.strategy import Strategy
from core.words import join_sentences
from puzzles.shared.display.extra_panels import ExtraPanel
from puzzles.shared.display.opening import opening_of
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.sentence import LINE_WIDTH, Sentence

B = TypeVar("B", bound=Board)

_SHARED_BY_COPIES = "board", "strategy", "tree", "outcome"
_TONES = {
    Kind.PRUNE: "bad",
    Kind.DUPLICATE: "bad",
    Kind.DISCARD: "bad",
    Kind.OPEN: "warning",
    Kind.GOAL: "good",
}
"""Red is for what is ruled out, amber for what waits its turn, and green for what is found."""


class View(ABC, Generic[B]):
    """A view follows a search's events, and gives a scene and a sentence for the latest one.

    It keeps no more than its board's worth of state, so that copies make cheap checkpoints.
    """

    steps: ClassVar[Iterable[BaseStep]] = ()
    """The puzzle's own steps, beside those of `SearchStep`."""
    marked_steps: ClassVar[frozenset[BaseStep]] = frozenset()
    """Steps that earn a marker on the timeline, though their kind does not."""
    warnings: frozenset[BaseStep] = frozenset()
    """Steps that point to a fault, and so get a marker of another kind."""
    steps_that_give_reason: ClassVar[frozenset[BaseStep]] = frozenset()
    """Steps whose sentence gives the reason of an `Impossible` in full, so the verdict need not."""
    has_richer_states = False
    """Whether a state holds more than the cell that its events name."""
    cell_texts: Sequence[str] = ()
    """What the cells can show, such as g, h or f. The first is the default."""
    cell_text = ""
    """The one of those that the user has chosen, if any."""

    outcome: Outcome | None = None
    """How the search ended, once it has, for a solution that its events do not spell out."""

    def __init__(self, board: B, strategy: Strategy[B]) -> None:
        self.board = board
        self.strategy = strategy
        self.tree = SearchTree(EventLog(self.steps))
        self.position = 0
        """The number of events that the view has followed."""

    @property
    def event(self) -> Event | None:
        """The event that has just happened, if any has."""
        return self.tree.log[self.position - 1] if self.position else None

    @property
    def step(self) -> BaseStep | None:
        """The step of that event."""
        event = self.event
        return event[0] if event else None

    def play_to(self, position: int) -> None:
        """Follow the recorded events up to a later position."""
        self.apply(self.tree.log.between(self.position, position))
        self.position = position

    def copy(self) -> Self:
        """Return a view that can move on by itself. Each attribute is copied with `copy.copy`."""
        twin = copy(self)
        for name, value in vars(self).items():
            if name not in _SHARED_BY_COPIES:
                setattr(twin, name, copy(value))
        return twin

    def apply(self, events: Iterable[tuple[int, Any, Any]]) -> None:
        """Bring the view up to date, if it keeps anything that the tree does not.

        Each event comes as its step and its first two numbers. They come in bulk, since a call
        for each would halve the top speed.
        """

    @abstractmethod
    def scene(self) -> Scene:
        """Draw the board at the current step."""

    @abstractmethod
    def explain(self, event: Event) -> str:
        """Return one sentence on why the current event happened."""

    def branch_working(self, event: Event) -> str:
        """Return what the current event's sentence leaves out of why a branch is kept or cut."""
        return ""

    def introductions(self) -> Mapping[BaseStep, str]:
        """Return, for some steps, a line that explains their terms. Steps may share a line."""
        return {}

    def introduction(self) -> str:
        """Return the current step's introduction, unless there has been time to read it before."""
        step = self.step
        lines = self.introductions()
        if step is None or step not in lines:
            return ""
        sharing = [other for other, line in lines.items() if line == lines[step]]
        # The step itself is quickest to find, as it has usually happened just before.
        for steps in [step], sharing:
            earlier = self.tree.log.last(steps, self.position - 1)
            if earlier is not None and not self._was_hurried_past(earlier + 1):
                return ""
        return lines[step]

    def _was_hurried_past(self, position: int) -> bool:
        """Tell whether an opening that is now over left no time to read an earlier position."""
        opening = opening_of(self.tree.log, self.position)
        return opening.hurries_past(position) and self.position >= opening.first_move

    def sentences(self) -> list[Sentence]:
        """Return the current step's sentence in its tone, and then any introduction."""
        event = self.event
        if event is None:
            return []
        step = event[0]
        tone = "warning" if step in self.warnings else _TONES.get(step.kind, "")
        texts = [self.explain(event), self.introduction()]
        if len(texts[0]) > LINE_WIDTH:  # It takes two lines, so the introduction must share one.
            texts = [join_sentences(*texts)]
        return [Sentence(text, tone) for text in texts if text]

    @abstractmethod
    def label(self, event: Event) -> str:
        """Return a few characters that name the node or the pruned branch that an event made."""

    def node_label(self, node: int) -> str:
        """Return the label of a node so far, which may say more than its event can."""
        return self.label(self.tree.log[node])

    def touches(self, cell: Cell) -> bool:
        """Tell whether the current event is about this cell."""
        event = self.event
        return event is not None and cell in describe(event, self.board).values()

    def extra_panels(self) -> dict[str, ExtraPanel]:
        """Return the panels that this view adds to the screen, by title."""
        return {}
