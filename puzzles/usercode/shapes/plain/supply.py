"""Making the values that a function needs, from one written board."""

from collections.abc import Callable
from enum import Enum, auto
from types import ModuleType
from typing import Any, NamedTuple

from core.board import Cell
from puzzles.usercode.grid import WALL, Grid
from puzzles.usercode.loading.libraries import Inert
from puzzles.usercode.shapes.plain import graphs
from puzzles.usercode.shapes.plain.needs import Function, Needs
from puzzles.usercode.shapes.plain.notation import Written
from puzzles.usercode.shapes.plain.roles import BOARDS, GOALS, STARTS, Role

FILE_NAME = "maze.txt"


class CellAs(Enum):
    """The plain values that may stand for a cell."""

    TUPLE = auto()
    LIST = auto()
    INDEX = auto()


class Style(NamedTuple):
    """A style makes the choices that names leave open. A string names a class of the program's."""

    board: str | Callable[[Grid], object] | None = None
    """The class of the board, or what makes a graph of it. With None, it is the grid itself."""
    cell: str | CellAs = CellAs.TUPLE
    sets_ends: bool = False
    """An object's attributes for the start and the goal are set after it is made."""
    visited_is_grid: bool = False


def attributes_to_set(function: Function, class_name: str, style: Style) -> Needs:
    """Return the attributes of a new object that its constructor cannot have got right."""
    given = set(function.classes[class_name].values())
    if class_name == function.owner:
        given |= set((function.arguments or {}).values())
    attributes = function.attributes_of(class_name)
    if not given & BOARDS and BOARDS & set(attributes.values()):
        return attributes if style.sets_ends else _without(attributes, STARTS | GOALS)
    ends = {name: role for name, role in attributes.items() if role in STARTS | GOALS}
    return _without(ends, given) if style.sets_ends else {}


def _without(needs: Needs, roles: set[Role]) -> Needs:
    return {name: role for name, role in needs.items() if role not in roles}


class Supply:
    """A supply serves one run."""

    def __init__(self, function: Function, style: Style, written: Written) -> None:
        self._function = function
        self._style = style
        self._written = written

    def plain_values(self, needs: Needs, at: Cell | None = None) -> dict[str, Any]:
        """Return a value for each need, with no object of the program's own classes."""
        return {name: self.plain(role, at) for name, role in needs.items()}

    def plain(self, role: Role, at: Cell | None = None) -> Any:
        """Return the value for a role. For a cell's own object, `at` takes the start's place."""
        written = self._written
        style = self._style
        start = at or written.start
        match role:
            case Role.GRID:
                return style.board(written.framed) if callable(style.board) else written.grid
            case Role.START:
                return self._cell(start)
            case Role.GOAL:
                return self._cell(written.goal)
            case Role.WALLS:
                grid = written.framed
                walls = [cell for cell in grid.cells() if grid.cost_at(cell) == WALL]
                return [self._cell(written.notation.own_cell(cell)) for cell in walls]
            case Role.VISITED if style.visited_is_grid:
                return [[0] * written.framed.width for _ in range(written.framed.height)]
        values = {
            Role.FILE: FILE_NAME,
            Role.START_FIRST: start[0],
            Role.START_SECOND: start[1],
            Role.GOAL_FIRST: written.goal[0],
            Role.GOAL_SECOND: written.goal[1],
            Role.HEIGHT: written.height,
            Role.WIDTH: written.width,
            Role.HEURISTIC: graphs.Estimate(written.goal),
            Role.VISITED: set(),
            Role.PATH: [],
            Role.PARENT: None,
            Role.COUNT: 0,
            Role.STEP_COST: 1,
            Role.SCREEN: Inert(),
        }
        return values[role]

    def _cell(self, cell: Cell) -> object:
        if self._style.cell is CellAs.INDEX:
            row, column = self._written.notation.framed_cell(cell)
            return row * self._written.framed.width + column
        return list(cell) if self._style.cell is CellAs.LIST else cell

    def values(self, needs: Needs, module: ModuleType) -> dict[str, Any]:
        """Return a value for each need, with the board and the cells as the style has them."""
        values = self.plain_values(needs)
        ends = {Role.START: self._written.start, Role.GOAL: self._written.goal}
        board, cell = self._style.board, self._style.cell
        for name, role in needs.items():
            if role is Role.GRID and isinstance(board, str):
                values[name] = self.make(board, module)
            elif role in ends and isinstance(cell, str):
                arguments = self.plain_values(self._function.classes[cell], at=ends[role])
                values[name] = getattr(module, cell)(**arguments)
        return values

    def make(self, class_name: str, module: ModuleType) -> Any:
        """Return the board as an object, or the object whose method is the search."""
        needs = self._function.classes[class_name]
        is_owner = class_name == self._function.owner
        arguments = self.values(needs, module) if is_owner else self.plain_values(needs)
        made = getattr(module, class_name)(**arguments)
        attributes = attributes_to_set(self._function, class_name, self._style)
        for name, value in self.plain_values(attributes).items():
            setattr(made, name, value)
        return made
