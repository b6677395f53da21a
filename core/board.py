"""This module holds what every kind of board has in common."""

from collections import Counter
from typing import Any, ClassVar, Protocol, TypeAlias, runtime_checkable

from core.words import join_sentences, plural

Cell: TypeAlias = tuple[int, int]
"""A cell is (row, column), counted from 1."""

MAX_SIDE = 2000
DIRECTIONS: dict[str, Cell] = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}
"""Each direction's name gives its heading: what one move adds to the row and to the column."""
HEADINGS = tuple(DIRECTIONS.values())
DIRECTION_NAMES = {heading: name for name, heading in DIRECTIONS.items()}


class Board(Protocol):
    """A board is a frozen dataclass, so it can be hashed, and copied with `dataclasses.replace`."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    puzzle: ClassVar[str]
    subject: ClassVar[str]
    """This says what the events of a search are about, such as "cell" or "move"."""

    @property
    def name(self) -> str: ...
    @property
    def note(self) -> str: ...
    @property
    def strategy(self) -> str:
        """Return the name of the strategy that the board opens with, or "" if it names none."""

    @property
    def rival(self) -> str:
        """Return the name of the strategy to race against, or "" if the board names none."""

    @property
    def height(self) -> int: ...
    @property
    def width(self) -> int: ...
    def decode(self, field: str, value: int) -> object:
        """Return the meaning of a number that an event carries in the field of this name."""


@runtime_checkable
class Walkable(Protocol):
    """A board is walkable if its searches go from cell to cell."""

    def cell_at(self, place: Cell) -> int:
        """Return the number by which events name a cell."""


class RuleError(ValueError):
    """A board or a move breaks the rules. The error prints as its cause, and then its cure."""

    def __init__(
        self, cause: str, cure: str = "", *, row: int | None = None, key: str | None = None
    ) -> None:
        super().__init__(join_sentences(cause, cure))
        self.cause = cause
        self.cure = cure
        # These name the grid row or the setting at fault, so that a reader can point at its line.
        self.row = row
        self.key = key


def manhattan_distance(cell: Cell, other: Cell) -> int:
    """Return the rows plus the columns between two cells."""
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


def check_size(height: int, width: int, limit: int = MAX_SIDE) -> None:
    """Refuse a board that has no cells, or a side longer than `limit`."""
    if height < 1 or width < 1:
        raise RuleError("the board has no cells.", "Give it at least one row and one column.")
    if height > limit or width > limit:
        raise RuleError(
            f"a board of {height:,} × {width:,} is past the limit of {limit:,} × {limit:,}.",
            "Use a smaller one.",
        )


def check_rectangle(widths: list[int], limit: int = MAX_SIDE) -> None:
    """Refuse ragged rows, and blame the first one that differs from the usual width."""
    widest = max(widths, default=0)
    check_size(len(widths), widest, limit)
    if min(widths) == widest:
        return
    [(usual_width, _)] = Counter(widths).most_common(1)
    usual_row = widths.index(usual_width) + 1
    for row, width in enumerate(widths, 1):
        if width != usual_width:
            raise RuleError(
                f"row {row} has {plural(width, 'cell')}, but row {usual_row} has {usual_width}.",
                "Make every row the same length.",
                row=row,
            )
