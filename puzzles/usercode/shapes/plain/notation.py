"""The ways in which a program may expect a board to be written."""

from enum import Enum, auto
from importlib import import_module
from typing import Any, NamedTuple

from core.board import Cell
from puzzles.usercode.grid import WALL, Grid


class Form(Enum):
    """The things that may hold a grid's symbols."""

    LISTS = auto()
    STRINGS = auto()
    NUMPY = auto()
    TEXT = auto()
    """One string with a line for each row, as in a file."""
    SPACED_TEXT = auto()
    COMMA_TEXT = auto()


SEPARATORS = {Form.TEXT: "", Form.SPACED_TEXT: " ", Form.COMMA_TEXT: ","}


class Frame(NamedTuple):
    """A frame is the walls that are added round a board, for a program that counts on them."""

    margin: int = 0
    is_square: bool = False
    size: tuple[int, int] | None = None
    """The height and the width that are written into the program."""

    def around(self, grid: Grid) -> Grid:
        height = grid.height + 2 * self.margin
        width = grid.width + 2 * self.margin
        if self.is_square:
            height = width = max(height, width)
        if self.size:
            height = max(height, self.size[0])
            width = max(width, self.size[1])
        return grid.framed(self.margin, height, width)


class Notation(NamedTuple):
    """A notation is one set of conventions. The defaults are those of the documented shape."""

    wall: object = 1
    """This is None for a grid of costs that has no walls."""
    floor: object = 0
    """An open cell that costs 1. A dearer one is its cost, as a string if this is one."""
    start_mark: object = None
    goal_mark: object = None
    form: Form = Form.LISTS
    is_xy: bool = False
    """A cell is (x, y), which is (column, row)."""
    origin: int = 0
    """The number of the first row and column."""
    frame: Frame = Frame()
    swaps_sizes: bool = False
    """What looks like the name of its height is its width, and the other way round."""

    def own_cell(self, framed_cell: Cell) -> Cell:
        """Return the program's name for a cell of the framed grid."""
        row, column = (number + self.origin for number in framed_cell)
        return (column, row) if self.is_xy else (row, column)

    def framed_cell(self, own_cell: Cell) -> Cell:
        first, second = (number - self.origin for number in own_cell)
        return (second, first) if self.is_xy else (first, second)


class Written:
    """This is one board in one notation. It serves one call, as a program may write on it."""

    def __init__(self, board: Grid, notation: Notation) -> None:
        self.notation = notation
        self.framed = notation.frame.around(board)
        self.start = notation.own_cell(self.framed.start)
        self.goal = notation.own_cell(self.framed.goal)
        sizes = self.framed.height, self.framed.width
        self.height, self.width = sizes[::-1] if notation.swaps_sizes else sizes
        self.symbols = self._symbols()
        """The rows as they were first written. The program never gets these lists."""
        self.grid: Any = self._in_form()
        """What the program is given."""

    def _symbols(self) -> list[list[object]]:
        notation = self.notation
        rows = [[self._symbol(cost) for cost in row] for row in self.framed.costs]
        ends = (self.framed.start, notation.start_mark), (self.framed.goal, notation.goal_mark)
        for (row, column), mark in ends:
            if mark is not None:
                rows[row][column] = mark
        return rows

    def _symbol(self, cost: int) -> object:
        if cost == WALL:
            return self.notation.wall
        if cost == 1:
            return self.notation.floor
        return str(cost) if isinstance(self.notation.floor, str) else cost

    def _in_form(self) -> object:
        form = self.notation.form
        if form is Form.LISTS:
            return [list(row) for row in self.symbols]
        if form is Form.NUMPY:
            return import_module("numpy").array(self.symbols)
        return self._lines() if form is Form.STRINGS else "\n".join(self._lines())

    def _lines(self) -> list[str]:
        separator = SEPARATORS.get(self.notation.form, "")
        return [separator.join(map(str, row)) for row in self.symbols]

    def grid_literal(self) -> str:
        """Return the grid as Python source, with a line for each row."""
        form = self.notation.form
        if form in SEPARATORS:
            return '"""\\\n' + "\n".join(self._lines()) + '"""'
        rows = self._lines() if form is Form.STRINGS else self.symbols
        listed = "[\n" + "".join(f"    {row!r},\n" for row in rows) + "]"
        listed = listed.replace("inf", "float('inf')")
        return f"np.array({listed})" if form is Form.NUMPY else listed
