"""The sentence that states a shape, and the way in for a program that fits none."""

import ast
from collections.abc import Mapping

from puzzles.usercode.contract import Contract
from puzzles.usercode.shapes.errors import MisuseError
from puzzles.usercode.shapes.plain.caller import Caller
from puzzles.usercode.shapes.plain.evidence import is_a_quantity
from puzzles.usercode.shapes.plain.needs import lacks_self
from puzzles.usercode.shapes.plain.notation import Notation
from puzzles.usercode.shapes.plain.reading import Reading
from puzzles.usercode.shapes.plain.roles import Role, role_of

DOCUMENTED = "solve(grid, start, goal)"

_WRAPPER = """\
def solve(grid, start, goal):  # grid[row][column] is 0 or 1, a wall; cells count from 0
    # Edit this to call your search. Return the cells from start to goal, or None.
    # If your search expects other symbols for walls and floor, convert the grid first.
    {call}"""
_OUR_NAMES = {Role.GRID: "grid", Role.START: "start", Role.GOAL: "goal"}


def sentence_for(caller: Caller, notation: Notation, reading: Reading, contract: Contract) -> str:
    clauses = []
    if caller.takes_graph:
        clauses.append("it takes a graph with costs" if contract.has_costs else "it takes a graph")
    elif not caller.sees_symbols:
        clauses.append("the walls are a list of cells")
    else:
        if contract.has_walls:
            clauses.append(f"{notation.wall!r} is a wall")
        if contract.has_costs:
            clauses.append("a number is the cost of entering its cell")
    for mark, end in (notation.start_mark, "start"), (notation.goal_mark, "goal"):
        if mark is not None:
            clauses.append(f"{mark!r} is the {end}")
    if contract.is_corner_to_corner:
        clauses.append("it goes from corner to corner")
    order = "(x, y)" if notation.is_xy else "(row, column)"
    clauses.append(f"cells are {order}" + (" from 1" if notation.origin else ""))
    if contract.diagonal:
        clauses.append("it moves eight ways")
    return f"{caller.signature}: {', '.join([*clauses, reading.clause])}"


def no_shape_error(name: str, definitions: Mapping[str, ast.FunctionDef], why: str) -> MisuseError:
    cause = f"no shape fits {name if name in definitions else 'this file'}: {why}."
    return MisuseError(None, cause, _way_in(name, definitions))


def unsolved_error(name: str, definitions: Mapping[str, ast.FunctionDef], seen: str) -> MisuseError:
    """Return the error for a search that was called, and solved too little. `seen` is a clause."""
    doubt = (
        "That may be a bug in it, or the wrong way to call it. Gridlight found no way in which it "
        "solves the trial mazes, so it gives no verdict."
    )
    return MisuseError(None, f"{seen}. {doubt}", _way_in(name, definitions))


def _way_in(name: str, definitions: Mapping[str, ast.FunctionDef]) -> str:
    rename = "give your own solve another name, and " if "solve" in definitions else ""
    call = _call_of(name, definitions[name]) if name in definitions else "raise NotImplementedError"
    cure = f"To say how it is called, {rename}add this at the end of the file."
    return f"{cure}\n\n{_WRAPPER.format(call=call)}"


def _call_of(name: str, definition: ast.FunctionDef) -> str:
    """Return a call with the arguments that can be guessed, and `...` for the others."""
    owner, _, function = name.rpartition(".")
    takes_self = bool(owner) and not lacks_self(definition)
    arguments = definition.args.args[takes_self:]
    required = arguments[: len(arguments) - len(definition.args.defaults)]
    values = [_value_for(argument.arg, definition) for argument in required]
    if owner:
        function = f"{owner}(...).{function}" if takes_self else name
    elif function == "solve":
        function = "your_solve"
    return f"return {function}({', '.join(values)})"


def _value_for(parameter: str, definition: ast.FunctionDef) -> str:
    role = role_of(parameter)
    if role is None or (role is Role.GOAL and is_a_quantity(parameter, ast.walk(definition))):
        return "..."
    return _OUR_NAMES.get(role, "...")
