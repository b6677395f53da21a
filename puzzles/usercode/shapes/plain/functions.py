"""The callers for a function or a method: one for each style that its code leaves possible."""

import ast
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from itertools import product
from types import FrameType
from typing import Any

from puzzles.usercode.loading.files import private_files
from puzzles.usercode.shapes.errors import is_users
from puzzles.usercode.shapes.plain import graphs
from puzzles.usercode.shapes.plain.caller import RETURNED, Caller, Results
from puzzles.usercode.shapes.plain.cells import cell_in
from puzzles.usercode.shapes.plain.evidence import name_in
from puzzles.usercode.shapes.plain.needs import Function, Needs
from puzzles.usercode.shapes.plain.notation import SEPARATORS, Form, Written
from puzzles.usercode.shapes.plain.program import Program
from puzzles.usercode.shapes.plain.roles import BOARDS, GOALS, SIZES, STARTS, Role
from puzzles.usercode.shapes.plain.supply import CellAs, Style, Supply, attributes_to_set

_GRAPH_NAMES = re.compile(r"graph|grafo|adj|^g$", re.IGNORECASE)
_VISITS = re.compile(r"visit|order|explor|seen|closed|travers", re.IGNORECASE)
_TEXT_METHODS = {"splitlines", "split"}
_ARRAY_WORDS = {"shape", "np", "numpy"}


def function_callers(program: Program, function: Function) -> list[Caller]:
    """Return the ways in which a function might be called on a board, the likeliest first."""
    if function.arguments is None or (function.owner and function.owner not in function.classes):
        return []
    callers = []
    tried = []
    for style in _styles(function):
        needs = _all_needs(function, style)
        forms = _forms(function, set(needs.values()))
        choices = needs, style._replace(sets_ends=False)
        if forms and choices not in tried:
            tried.append(choices)
            callers.append(_caller(program, function, style, needs, forms))
    return callers


def _styles(function: Function) -> Iterator[Style]:
    assert function.arguments is not None
    needs = {**function.globals, **function.classes.get(function.owner, {}), **function.arguments}
    roles = set(needs.values())
    visited_kinds = (False, True) if Role.VISITED in roles else (False,)
    choices = product(_cells(function, needs), _boards(function, needs), (False, True))
    for (cell, board, sets_ends), visited_is_grid in product(choices, visited_kinds):
        if cell is CellAs.TUPLE or not callable(board):
            yield Style(board, cell, sets_ends, visited_is_grid)


def _has_attributes(function: Function, needs: Needs, roles: set[Role]) -> bool:
    """Tell whether what has one of these roles is used as an object of the program's own."""
    return any(
        isinstance(node, ast.Attribute)
        and needs.get(name_in(node.value)) in roles
        and node.attr not in _ARRAY_WORDS
        and not any(hasattr(kind, node.attr) for kind in (list, dict, str))
        for node in function.evidence.nodes
    )


def _boards(function: Function, needs: Needs) -> Iterator[Any]:
    names = [name for name, role in needs.items() if role is Role.GRID]
    if function.evidence.names & set(graphs.NEIGHBOURS) and _has_attributes(
        function, needs, BOARDS
    ):
        own_graphs = [name for name in function.classes if _is_a_board(function, name)]
        yield from (*own_graphs, graphs.GraphObject, None)
    elif names:
        yield None
        yield from (name for name in function.classes if _is_a_board(function, name))
    else:
        yield None
    if any(map(_GRAPH_NAMES.search, names)):
        yield from (*graphs.UNWEIGHTED, *graphs.WEIGHTED)


def _is_a_board(function: Function, class_name: str) -> bool:
    needs = {**function.attributes_of(class_name), **function.classes[class_name]}
    return class_name != function.owner and bool(BOARDS & set(needs.values()))


def _cells(function: Function, needs: Needs) -> Iterator[str | CellAs]:
    ends = {Role.START, Role.GOAL}
    yield CellAs.TUPLE
    if not ends & set(needs.values()):
        return
    own = [name for name, its in function.classes.items() if STARTS & set(its.values())]
    own = [name for name in own if name != function.owner]
    plain = [CellAs.LIST, CellAs.INDEX]
    yield from own + plain if _has_attributes(function, needs, ends) else plain + own


def _all_needs(function: Function, style: Style) -> Needs:
    """Return all that is given to the function, to its objects and to its globals."""

    def needs_of(class_name: str) -> Needs:
        return function.classes[class_name] | attributes_to_set(function, class_name, style)

    needs = function.globals | (needs_of(function.owner) if function.owner else {})
    needs |= function.arguments or {}
    if not isinstance(style.board, str):
        return needs
    others = {name: role for name, role in needs.items() if role is not Role.GRID}
    return needs_of(style.board) | others


def _forms(function: Function, roles: set[Role]) -> list[Form]:
    names = function.evidence.names
    if Role.FILE in roles or ("open" in names and not roles & BOARDS):
        return list(SEPARATORS)
    if Role.GRID not in roles:
        return [Form.LISTS] if Role.WALLS in roles else []
    forms = [Form.LISTS, Form.STRINGS]
    if function.imports_numpy and find_spec("numpy"):
        forms.insert(0 if names & _ARRAY_WORDS else 1, Form.NUMPY)
    return [*forms, Form.TEXT] if names & _TEXT_METHODS else forms


def _caller(
    program: Program, function: Function, style: Style, needs: Needs, forms: list[Form]
) -> Caller:
    roles = set(needs.values())
    classes = [name for name in (style.board, style.cell) if isinstance(name, str)]
    is_weighted = style.board in graphs.WEIGHTED
    asks_for_costs = bool(function.evidence.names & set(graphs.COSTS))
    returns = [node for node in ast.walk(function.definition) if isinstance(node, ast.Return)]
    returned = " ".join(map(ast.unparse, returns))
    takes_weights = is_weighted or (style.board is graphs.GraphObject and asks_for_costs)
    takes_self = bool(function.owner) and not function.is_static
    return Caller(
        _signature(function),
        partial(_run, program, function, style),
        partial(_literal, function, style, needs),
        function.code_with(*classes),
        takes_start=bool(roles & STARTS),
        takes_goal=bool(roles & GOALS),
        forms=forms,
        takes_graph=callable(style.board),
        takes_weights=takes_weights,
        takes_tolls=is_weighted,
        has_options=len(function.definition.args.args) - takes_self > len(function.arguments or ()),
        sees_symbols=Role.GRID in roles or forms != [Form.LISTS],
        returns_visits=bool(_VISITS.search(returned)) and "path" not in returned.lower(),
    )


def _signature(function: Function) -> str:
    call = f"{function.own_name}({', '.join(function.arguments or ())})"
    if not function.owner:
        return call
    if function.is_static:
        return f"{function.owner}.{call}"
    return f"{function.owner}({', '.join(function.classes[function.owner])}).{call}"


# One run.


def _run(program: Program, function: Function, style: Style, written: Written) -> Results:
    supply = Supply(function, style, written)
    with private_files(written.grid if isinstance(written.grid, str) else ""):
        module = program.load(supply.plain_values(function.globals))
        owner = supply.make(function.owner, module) if function.owner else module
        arguments = supply.values(function.arguments or {}, module)
        holder = type(owner) if function.is_static else owner
        returned, variables = _call(getattr(holder, function.own_name), arguments)

    results: Results = {RETURNED: returned}
    objects = {"self": owner} if function.owner else {}
    if isinstance(style.board, str):
        objects.update(arguments)
    for name, its_object in objects.items():
        attributes = getattr(its_object, "__dict__", {})
        results.update({f"{name}.{attribute}": value for attribute, value in attributes.items()})
    # Where it returns something more, that is its answer, whatever its variables hold.
    if returned is None or isinstance(returned, bool):
        results.update({name: vars(module).get(name) for name in function.globals_read})
        results.update({**variables, **arguments})
    return results


def _call(search: Callable[..., Any], arguments: dict[str, Any]) -> tuple[Any, Mapping[str, Any]]:
    """Return what a function returns, and its variables as it left them."""
    frames: list[FrameType] = []
    earlier_profile = sys.getprofile()

    def keep_frame(frame: FrameType, event: str, _value: object) -> None:
        if event == "call" and is_users(frame):
            frames.append(frame)
            sys.setprofile(earlier_profile)

    returned = None
    sys.setprofile(keep_frame)
    try:
        with suppress(SystemExit):
            returned = search(**arguments)
        if isinstance(returned, Iterator):
            returned = _outcome_of(returned)
    finally:
        sys.setprofile(earlier_profile)
    return returned, frames[0].f_locals if frames else {}


def _outcome_of(steps: Iterator[Any]) -> Any:
    """Return what a generator returns, or else the cells that it yields, or else its last item."""
    items = []
    while True:
        try:
            items.append(next(steps))
        except StopIteration as stop:
            if stop.value is not None:
                return stop.value
            return items if all(map(cell_in, items)) else items[-1]


# The board as source.


def _literal(function: Function, style: Style, needs: Needs, written: Written) -> str:
    supply = Supply(function, style, written)
    is_a_file = written.notation.form in SEPARATORS and Role.GRID not in needs.values()
    lines: dict[Role, str] = {}
    for name, role in needs.items():
        if role is Role.GRID and callable(style.board):
            lines[role] = _graph_literal(name, supply, style, written)
        elif role is Role.GRID and not is_a_file:
            lines[role] = f"{name} = {written.grid_literal()}"
        elif role in STARTS | GOALS | SIZES | {Role.WALLS}:
            lines[role] = f"{name} = {supply.plain(role)!r}"
    in_order = [lines[role] for role in Role if role in lines]
    if Role.FILE in needs.values() or is_a_file:
        has_ends = any(role in lines for role in STARTS | GOALS)
        return "\n".join([written.grid, *(["", *in_order] if has_ends else [])])
    return "\n".join(in_order)


def _graph_literal(name: str, supply: Supply, style: Style, written: Written) -> str:
    grid = written.framed
    if style.board is not graphs.GraphObject:
        rows = [f"    {cell}: {moves}," for cell, moves in supply.plain(Role.GRID).items()]
        return "\n".join([f"{name} = {{", *rows, "}"])
    # A cell is (row, column) here, so the first of its numbers runs up to the height.
    lines = [f"{name}.width, {name}.height = {grid.height}, {grid.width}"]
    lines.append(f"{name}.walls = {supply.plain(Role.WALLS)}")
    weights = {cell: grid.cost_at(cell) for cell in grid.cells() if grid.cost_at(cell) > 1}
    return "\n".join([*lines, f"{name}.weights = {weights}"] if weights else lines)
