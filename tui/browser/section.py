"""What the browser shows: sections, each with a grid of items."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from puzzles.shared.display.scene import Scene
from tui.frame import NO_WORDS, Span

Opener: TypeAlias = Callable[[], Awaitable[None]]
"""This opens something, once the browser has closed."""


@dataclass(eq=False)
class Item:
    """An item is one thing to open, such as a board or a lesson."""

    name: str
    open: Opener
    picture: Callable[[], Scene] | Span
    """This makes the scene for a thumbnail. An item that has none has a sign in its place."""
    verb: str = "Open"
    """What the footer says that Enter does."""
    number: str = ""
    badge: Span = NO_WORDS
    """A few characters at the end of the name's line."""
    detail: Span = NO_WORDS
    """The line under the name."""
    about: str = ""
    """A sentence or two that show while the item is selected."""


class Section(ABC):
    """A section makes each item only when it is asked for, as it may have a great many."""

    name_lines = 1
    """How many lines its items' names may take."""

    def __init__(self, group: str, title: str, about: str = "") -> None:
        self.group = group
        self.title = title
        self.about = about

    @abstractmethod
    def __len__(self) -> int:
        """Return how many items are known so far."""

    @abstractmethod
    def item(self, index: int) -> Item:
        """Return one of the items that are known."""

    def name_of(self, index: int) -> str:
        """Return the name by which an item is found."""
        return self.item(index).name

    @property
    def figure(self) -> str:
        """The count or the progress that stands beside the title."""
        return ""

    @property
    def suggestion(self) -> int:
        """The index of the item that is selected at first."""
        return 0

    @property
    def is_whole(self) -> bool:
        """Whether every item is known."""
        return True

    def read_next(self) -> None:
        """Find one more item, in a section that is not whole."""
        raise NotImplementedError

    def prepare(self) -> bool:
        """Do any slow work that the figure needs, and return whether there was some."""
        return False


class ListedSection(Section):
    """This section has a few items, which are all made at once."""

    name_lines = 2

    def __init__(self, group: str, title: str, about: str, items: Sequence[Item]) -> None:
        super().__init__(group, title, about)
        self._items = items

    def __len__(self) -> int:
        return len(self._items)

    def item(self, index: int) -> Item:
        return self._items[index]
