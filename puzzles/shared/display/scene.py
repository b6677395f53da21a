"""A picture of a board in terms of roles. Only `tui` knows what colour or glyph a role gets."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import pairwise, repeat
from typing import NamedTuple, TypeAlias

from core.board import Board, Cell
from core.words import Sentence

# The sides of a cell, as bits.
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
SIDES = {(-1, 0): UP, (0, 1): RIGHT, (1, 0): DOWN, (0, -1): LEFT}
CORNERS = {(-1, 1): 16, (1, 1): 32, (1, -1): 64, (-1, -1): 128}
WAYS = SIDES | CORNERS
"""By the direction of a move: the side or the corner through which its line leaves a cell."""


class Role(IntEnum):
    FLOOR = auto()
    OUTSIDE = auto()
    WALL = auto()
    START = auto()
    DOOR = auto()
    HEAD = auto()
    RETREAT = auto()
    PRUNED = auto()
    VISITED = auto()
    """Floor that a search has left again. Its tone says how often, from 1 to 5."""
    COUNTED = auto()
    """Floor that an argument has counted, as its evidence."""
    FRONTIER = auto()
    """With a tone of 1, this and the next belong to a second search, which runs backwards."""
    CLOSED = auto()
    TILE = auto()
    OBSTACLE = auto()
    """A tile that has just stopped a search."""
    VANISHING = auto()
    CAR = auto()
    TARGET = auto()


class Ink(IntEnum):
    """What a line stands for. The first four are a probe with so many corners."""

    STRAIGHT = 0
    ONE_CORNER = 1
    TWO_CORNERS = 2
    TOO_BENT = 3
    TRAIL = 4
    FOUND = 5


class Mark(IntEnum):
    NONE = 0
    PICKED = auto()
    MOVED = auto()
    BLOCKER = auto()
    HINT = auto()


class Square(IntEnum):
    """A cell's colour on the checkerboard, which is drawn only where parity matters."""

    NONE = 0
    DARK = auto()
    LIGHT = auto()


class Look(NamedTuple):
    role: Role
    tone: int = 0
    """Which of the role's colours: a tile's kind, a car's number, or how hot a visited cell is."""
    label: str = ""
    square: Square = Square.NONE
    line: int = 0
    """The sides through which a line leaves the cell."""
    ink: Ink = Ink.TRAIL
    joins: int = 0
    """The sides on which the same car goes on."""
    mark: Mark = Mark.NONE
    cursor: bool = False
    arrow: str = ""
    """Points to the cell's parent in the search. It is drawn where the label leaves room."""
    detail: str = ""
    """A second line, such as "3+5", for cells that are large enough."""
    is_dim: bool = False
    """Whether the piece is of no concern just now."""
    is_outline: bool = False
    """Whether the piece is only imagined there, by a move that is being considered."""
    cost: int = 1
    """What it costs to enter the cell, from 1 to 9. It shades the ground under everything else."""
    tolls: tuple[int, int] = 0, 0
    """Those at its right side and at its bottom, or 0."""


LegendEntry: TypeAlias = tuple[Look, str]
"""A sample, and what it means in 30 characters or so."""


@dataclass
class Scene:
    """Cells are worked out when asked for, so a huge board costs only the part that is shown."""

    height: int
    width: int
    base: Callable[[int, int], Look]
    ring: bool = False
    """Whether the ring of cells round the board is part of the picture."""
    labels: frozenset[str] = frozenset()
    """The labels that must stay readable. With none, cells may shrink to dots of colour."""
    exit: tuple[str, int] | None = None
    """A side of the board, and the row or column there."""
    focus: Cell | None = None
    """Where the action is, to keep in view."""
    facts: dict[str, str] = field(default_factory=dict)
    landmarks: Callable[[], Iterable[Cell]] = tuple
    """The cells that must show even when many share a dot, such as a walk and, last, its ends."""
    wall_shares: Callable[[range, range], list[list[float]]] | None = None
    """For rows and columns with a step, how much of each block is wall. Samples would alias."""
    goal: str = ""
    """What the board asks and the rules in force, in one sentence that fits 72 columns."""
    about: str = ""
    """Two or three sentences that explain the puzzle to someone who has never seen it."""
    legend: Sequence[LegendEntry] = ()
    """What this picture and those that follow it can show, the most important first."""
    evidence: Sequence[Sentence] = ()
    """The working behind the current step, as lines of up to 36 columns, never wrapped."""
    board: Board | None = None
    """The position shown, where it is a board in its own right."""
    overlay: dict[Cell, Look] = field(default_factory=dict)

    @property
    def rows(self) -> range:
        return range(1 - self.ring, self.height + 1 + self.ring)

    @property
    def columns(self) -> range:
        return range(1 - self.ring, self.width + 1 + self.ring)

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns

    def look(self, cell: Cell) -> Look:
        return self.overlay.get(cell) or self.base(*cell)

    def looks_in(self, rows: range, columns: range) -> list[list[Look]]:
        """A row of looks for each of these rows. It is quicker than asking for each cell."""
        looks = [list(map(self.base, repeat(row), columns)) for row in rows]
        for (row, column), look in self.overlay.items():
            if row in rows and column in columns:
                looks[rows.index(row)][columns.index(column)] = look
        return looks

    def mark(self, cells: Iterable[Cell], mark: Mark) -> None:
        for cell in cells:
            self.overlay[cell] = self.look(cell)._replace(mark=mark)

    def recast(self, cell: Cell, role: Role, label: str = "") -> None:
        look = self.look(cell)
        self.overlay[cell] = look._replace(role=role, label=label or look.label)

    def point_at(self, cell: Cell) -> None:
        self.overlay[cell] = self.look(cell)._replace(cursor=True)
        self.focus = cell

    def draw(self, points: Iterable[Cell], ink: Ink) -> None:
        """A line through these points, straight from each to the next."""
        for here, end in pairwise(points):
            down, across = ((b > a) - (b < a) for a, b in zip(here, end, strict=True))
            while here != end:
                there = here[0] + down, here[1] + across
                for cell, side in (here, WAYS[down, across]), (there, WAYS[-down, -across]):
                    look = self.look(cell)
                    self.overlay[cell] = look._replace(line=look.line | side, ink=ink)
                here = there
