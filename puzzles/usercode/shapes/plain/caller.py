"""The record that describes one way of handing a board to a plain program."""

import ast
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from puzzles.usercode.shapes.plain.notation import Form, Written

Results: TypeAlias = dict[str, object]
"""What a run left behind, by where it was found: `RETURNED`, or a name such as "self.path"."""
RETURNED = "return"
PRINTED = "print()"


class Caller(NamedTuple):
    """A caller runs a program on a board. The probes choose its notation, and read its answer."""

    signature: str
    """This starts the sentence about its shape, as in "bfs(maze, start, end)"."""
    run: Callable[[Written], Results]
    """This runs the program afresh. What it prints is collected apart."""
    literal: Callable[[Written], str]
    """This writes the board as the program's own source or input, ready to paste."""
    code: Sequence[ast.AST]
    """The code that may run, whose comparisons suggest the symbols."""
    takes_start: bool = True
    takes_goal: bool = True
    """An end that it does not take is marked in the grid, or else is a corner."""
    forms: Sequence[Form] = (Form.LISTS, Form.STRINGS)
    origins: Sequence[int] = (0,)
    promises_path: bool = False
    is_square: bool = False
    """It is told one size, for both the height and the width."""
    size: tuple[int, int] | None = None
    """The height and the width that may be written into it, so that no other is safe."""
    takes_graph: bool = False
    """It is given cells and moves, and so never sees a symbol."""
    takes_weights: bool = False
    """Its graph has a cost for each move."""
    takes_tolls: bool = False
    """The cost of a move may depend on both its cells."""
    has_options: bool = False
    """It has a parameter that is left at its default, and so may switch off a heuristic."""
    sees_symbols: bool = True
    """This is False if it is given only a list of the walls."""
    returns_visits: bool = False
    """Its names suggest that it returns the cells that it visited, which may look like a path."""
