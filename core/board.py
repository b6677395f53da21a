"""What every kind of board has in common."""

from typing import Any, ClassVar, Protocol, TypeAlias, runtime_checkable

from core.words import join_sentences, plural

Cell: TypeAlias = tuple[int, int]
"""(row, column), counted from 1."""

MAX_SIDE = 2000
HEADINGS: tuple[Cell, ...] = (0, 1), (1, 0), (0, -1), (-1, 0)
"""Right, down, left and up."""
DIRECTIONS = dict(zip(("right", "down", "left", "up"), HEADINGS, strict=True))
DIRECTION_NAMES = {heading: name for name, heading in DIRECTIONS.items()}


class Board(Protocol):
    """A frozen dataclass, so that it can be hashed, and copied with `dataclasses.replace`."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    puzzle: ClassVar[str]
    subject: ClassVar[str]
    """What the events of a search are about, such as "cell" or "move"."""

    @property
    def name(self) -> str: ...
    @property
    def note(self) -> str: ...
    @property
    def strategy(self) -> str:
        """The name of the strategy that it opens with, if it has one of its own."""

    @property
    def rival(self) -> str:
        """The name of the strategy to race against, if it has one of its own."""

    @property
    def height(self) -> int: ...
    @property
    def width(self) -> int: ...
    def decode(self, field: str, value: int) -> object:
        """The meaning of a number that an event carries under this name."""


@runtime_checkable
class Walkable(Protocol):
    """A board whose searches go from cell to cell."""

    def cell_at(self, place: Cell) -> int:
        """The number by which events name a cell."""


class RuleError(ValueError):
    """A board or a move breaks the rules. It prints as its cause, and then its cure."""

    def __init__(
        self, cause: str, cure: str = "", *, row: int | None = None, key: str | None = None
    ) -> None:
        super().__init__(join_sentences(cause, cure))
        self.cause = cause
        self.cure = cure
        # The grid row or the setting at fault, so that a reader can point at its line.
        self.row = row
        self.key = key


def check_size(height: int, width: int, limit: int = MAX_SIDE) -> None:
    if height < 1 or width < 1:
        raise RuleError("the board has no cells. Give it at least one row and one column.")
    if height > limit or width > limit:
        size, most = f"{height:,} × {width:,}", f"{limit:,} × {limit:,}"
        raise RuleError(f"a board of {size} is past the limit of {most}. Use a smaller one.")


def check_rectangle(widths: list[int], limit: int = MAX_SIDE) -> None:
    """Refuse ragged rows, blaming the first one that differs from the usual width."""
    check_size(len(widths), max(widths, default=0), limit)
    if min(widths) != max(widths):
        usual = max(dict.fromkeys(widths), key=widths.count)
        row, width = next((r, w) for r, w in enumerate(widths, 1) if w != usual)
        cause = f"row {row} has {plural(width, 'cell')}, but row {widths.index(usual) + 1} has"
        raise RuleError(f"{cause} {usual}. Make every row the same length.", row=row)


def moved_within(cell: Cell, by: Cell, height: int, width: int) -> Cell:
    return max(1, min(cell[0] + by[0], height)), max(1, min(cell[1] + by[1], width))
