"""Finding the searches in a plain program."""

import ast
from collections.abc import Callable

from puzzles.usercode.contract import Contract, Description
from puzzles.usercode.shapes.names import promise_of
from puzzles.usercode.shapes.plain.caller import RETURNED, Caller
from puzzles.usercode.shapes.plain.notation import Notation
from puzzles.usercode.shapes.plain.program import Program
from puzzles.usercode.shapes.plain.search import PlainSearch


class Finder:
    """A finder tells a plain program from a course's, and probes each of its searches once."""

    def __init__(self, program: Program, show_life: Callable[[], None]) -> None:
        self._program = program

    def is_plain(self, name: str = "") -> bool:
        """Tell whether a function, or else the whole file, takes a grid and not a problem."""
        return bool(self.names()) and name in ("", *self.names())

    def names(self) -> list[str]:
        functions = [node for node in self._program.tree.body if isinstance(node, ast.FunctionDef)]
        return [node.name for node in functions if ast.unparse(node.args) == "grid, start, goal"]

    def search(self, name: str) -> PlainSearch:
        program = self._program
        caller = Caller(
            f"{name}(grid, start, goal)",
            lambda it: {RETURNED: getattr(program.load({}), name)(it.grid, it.start, it.goal)},
            lambda it: f"grid = {it.grid_literal()}\nstart = {it.start}\ngoal = {it.goal}",
            [program.tree],
        )
        shape = f"{caller.signature}: 1 is a wall, cells are (row, column), it returns the path"
        contract = Contract(has_costs=False, has_tolls=False)
        description = Description(shape, promise_of(name), contract, is_plain=True)
        return PlainSearch(caller, Notation(), description)
