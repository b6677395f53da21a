"""A scene pictures a board in terms of roles. Only `tui` knows a role's colour or glyph."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import pairwise, repeat
from typing import NamedTuple, TypeAlias

from core.board import Board, Cell
from puzzles.shared.display.sentence import Sentence

# The sides of a cell, as bits.
UP = 1
RIGHT = 2
DOWN = 4
LEFT = 8
SIDES = {(-1, 0): UP, (0, 1): RIGHT, (1, 0): DOWN, (0, -1): LEFT}
DIAGONALS = {(-1, 1): 16, (1, 1): 32, (1, -1): 64, (-1, -1): 128}
WAYS = SIDES | DIAGONALS
"""For each direction of a move, this gives the bit for a line that leaves a cell that way."""


class Role(IntEnum):
    """A role says what a cell is in the picture."""

    FLOOR = auto()
    OUTSIDE = auto()
    WALL = auto()
    START = auto()
    DOOR = auto()
    HEAD = auto()
    """The cell at the end of the walk."""
    RETREAT = auto()
    """The cell that a search has just backtracked from."""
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
    REACHED = auto()
    """One of several goals, which the walk has visited."""


class Ink(IntEnum):
    """An ink says what a line stands for. The first four are a probe with so many corners."""

    STRAIGHT = 0
    ONE_CORNER = 1
    TWO_CORNERS = 2
    TOO_BENT = 3
    TRAIL = 4
    FOUND = 5


class Mark(IntEnum):
    """A mark says why a cell is highlighted."""

    NONE = 0
    PICKED = auto()
    MOVED = auto()
    BLOCKER = auto()
    HINT = auto()
    TWIN = auto()
    """A tile of the same kind as the one that is picked."""


class Square(IntEnum):
    """A square is a cell's colour on the checkerboard. It is drawn only where parity matters."""

    NONE = 0
    DARK = auto()
    LIGHT = auto()


class Look(NamedTuple):
    """A look holds all that is drawn in one cell."""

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
    """This points to the cell's parent in the search. It is drawn where the label leaves room."""
    detail: str = ""
    """A second line, such as "3+5", for cells that are large enough."""
    is_dim: bool = False
    """Whether the piece is of no concern just now."""
    is_outline: bool = False
    """Whether the piece is only imagined there, by a move that is being considered."""
    cost: int = 1
    """What it costs to enter the cell, from 1 to 9. It shades the ground under everything else."""
    tolls: tuple[int, int] = 0, 0
    """The tolls at the cell's right side and at its bottom. 0 means that there is no gate."""
    part: tuple[int, int] = 0, 1
    """Which of a car's cells this is, from 0, and how many it has. They share one label."""
    is_wide: bool = False
    """Whether the line fills a small cell. That suits a walk that never runs beside itself."""
    retraced: int = 0
    """The sides of `line` that the walk crosses more than once. There the line is double."""
    dashes: int = 0
    """The sides through which a dashed line leaves. That is a way which an estimate counts."""
    is_crossed: bool = False
    """Whether a learner has given the cell as an answer, and it was wrong."""


Looks: TypeAlias = Callable[[int, int], Look]
"""Such a function gives the look of the cell in a row and a column."""

LegendEntry: TypeAlias = tuple[Look, str]
"""An entry is a sample, and what it means in 30 characters or so."""


@dataclass
class Scene:
    """A scene is a `base`, which gives every cell's look, and an `overlay` of a few changed cells.

    A look is worked out only when asked for, so a huge board costs only the part that is shown.
    """

    height: int
    width: int
    base: Looks
    ring: bool = False
    """Whether the ring of cells round the board is part of the picture."""
    has_rulers: bool = True
    """Whether rows and columns are numbered, as they must be where sentences name cells."""
    labels: frozenset[str] = frozenset()
    """The labels that must stay readable. With none, cells may shrink to dots of colour."""
    digits: Callable[[], int] = int
    """How long the cells' numbers are likely to get. Narrow cells widen for them if they can."""
    has_numbers: bool = True
    """This is false until a search that numbers its cells has numbered one."""
    exit: tuple[str, int] | None = None
    """The side of the board that has an exit, and the exit's row or column."""
    focus: Cell | None = None
    """The cell where the action is, which is kept in view."""
    status: Sequence[str] = ()
    """Short phrases for the line under the board, such as "7 moves made", the main ones first."""
    key_cells: Callable[[], Iterable[Cell]] = tuple
    """The cells that must show even when many share a dot, such as a walk and, last, its ends."""
    wall_shares: Callable[[range, range], list[list[float]]] | None = None
    """Given ranges of rows and columns with a step, this tells how much of each block is wall."""
    goal: str = ""
    """What the board asks and the rules in force, in one sentence that fits 72 columns."""
    about: str = ""
    """Two or three sentences that explain the puzzle to someone who has never seen it."""
    rules: str = ""
    """What someone with a pencil needs to know besides the goal. It says nothing of searches."""
    legend: Sequence[LegendEntry] = ()
    """What this picture and those that follow it can show, the most important first."""
    evidence: Sequence[Sentence] = ()
    """The working behind the current step, as lines of up to 36 columns, never wrapped."""
    board: Board | None = None
    """The position shown, where it is a board in its own right."""
    overlay: dict[Cell, Look] = field(default_factory=dict)

    @property
    def rows(self) -> range:
        return self._numbers_up_to(self.height)

    @property
    def columns(self) -> range:
        return self._numbers_up_to(self.width)

    def _numbers_up_to(self, last: int) -> range:
        return range(last + 2) if self.ring else range(1, last + 1)

    def holds(self, cell: Cell) -> bool:
        """Tell whether a cell is part of the picture."""
        row, column = cell
        return row in self.rows and column in self.columns

    def look(self, cell: Cell) -> Look:
        return self.overlay.get(cell) or self.base(*cell)

    def looks_in(self, rows: range, columns: range) -> list[list[Look]]:
        """Return the looks in these rows and columns, more quickly than `look` would."""
        looks = [list(map(self.base, repeat(row), columns)) for row in rows]
        for (row, column), look in self.overlay.items():
            if row in rows and column in columns:
                looks[rows.index(row)][columns.index(column)] = look
        return looks

    def mark(self, cells: Iterable[Cell], mark: Mark) -> None:
        """Highlight some cells."""
        for cell in cells:
            self.overlay[cell] = self.look(cell)._replace(mark=mark)

    def recast(self, cell: Cell, role: Role, label: str = "") -> None:
        """Give a cell another role, and another label if one is given."""
        look = self.look(cell)
        self.overlay[cell] = look._replace(role=role, label=label or look.label)

    def point_at(self, cell: Cell) -> None:
        """Put the cursor on a cell, and keep it in view."""
        self.overlay[cell] = self.look(cell)._replace(cursor=True)
        self.focus = cell

    def draw(self, points: Iterable[Cell], ink: Ink) -> None:
        """Draw a line through these points, straight from each to the next."""
        for here, end in pairwise(points):
            down = _towards(here[0], end[0])
            across = _towards(here[1], end[1])
            while here != end:
                there = here[0] + down, here[1] + across
                self._add_line(here, WAYS[down, across], ink)
                self._add_line(there, WAYS[-down, -across], ink)
                here = there

    def dash(self, way: Iterable[Cell]) -> None:
        """Draw a dashed line through these cells, each of which is a neighbour of the last."""
        for ends in pairwise(way):
            for here, there in ends, ends[::-1]:
                look = self.look(here)
                side = WAYS[there[0] - here[0], there[1] - here[1]]
                self.overlay[here] = look._replace(dashes=look.dashes | side)

    def _add_line(self, cell: Cell, way: int, ink: Ink) -> None:
        look = self.look(cell)
        self.overlay[cell] = look._replace(line=look.line | way, ink=ink)


def _towards(start: int, end: int) -> int:
    """Return the step of -1, 0 or 1 that leads from one number towards another."""
    if start == end:
        return 0
    return 1 if end > start else -1
