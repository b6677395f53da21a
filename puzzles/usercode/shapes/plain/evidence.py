"""What can be told about a program by reading it. This only suggests what the probes try."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from puzzles.usercode.loading.definitions import without_demonstration
from puzzles.usercode.shapes.plain.roles import SIZES, Role, role_of

SMALLEST_EXAMPLE = 3
LONGEST_SYMBOL = 8
WRITTEN_SIZES = range(3, 101)
_ORDERINGS = ast.Lt, ast.LtE, ast.Gt, ast.GtE
_LOOKUPS = {"index", "count", "find", "get"}
_ROOTS = {"sqrt", "hypot", "norm", "euclidean"}


def name_in(node: ast.AST) -> str:
    """Return the name of a variable or of an attribute, or "" for anything else."""
    return getattr(node, "id", "") or getattr(node, "attr", "")


def assignments_in(tree: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Yield each target with its value. `a, b = 1, 2` counts as two assignments."""
    for node in ast.walk(tree):
        if isinstance(node, ast.AnnAssign) and node.value:
            yield node.target, node.value
        elif isinstance(node, ast.Assign):
            for target in node.targets:
                if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                    yield from zip(target.elts, node.value.elts, strict=False)
                else:
                    yield target, node.value


def is_a_quantity(name: str, nodes: Iterable[ast.AST]) -> bool:
    """Tell whether a name is used as a limit on time or on moves is, and never as a cell.

    A cell that is one index may be added to or bounded too, but it is also looked up or sought.
    """
    is_measured = False
    for node in nodes:
        if isinstance(node, ast.Subscript) and name in (name_in(node.value), name_in(node.slice)):
            return False
        if isinstance(node, ast.AugAssign):
            is_measured |= name_in(node.target) == name
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            is_measured |= name_in(node.left) == name and isinstance(node.right, ast.Constant)
        elif isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            others = [side for side in sides if name_in(side) != name]
            if len(others) == len(sides):
                continue
            if not (isinstance(node.ops[0], _ORDERINGS) or all(map(_is_a_count, others))):
                return False
            is_measured = True
    return is_measured


def _is_a_count(node: ast.AST) -> bool:
    is_a_number = isinstance(node, ast.Constant) and type(node.value) is int
    return is_a_number or role_of(name_in(node)) is Role.COUNT


def reachable_code(tree: ast.Module, roots: Iterable[ast.AST]) -> list[ast.AST]:
    """Return the roots, and each definition or constant that they name, directly or not."""
    definitions: dict[str, list[ast.AST]] = {}
    for statement in _setup_of(tree):
        for name, node in _defined_by(statement):
            definitions.setdefault(name, []).append(node)
    code = list(roots)
    for part in code:
        for node in ast.walk(part):
            if not isinstance(getattr(node, "ctx", None), ast.Store):
                code += [new for new in definitions.pop(name_in(node), ()) if new not in code]
    return code


_setup_of = cache(without_demonstration)


def _defined_by(statement: ast.stmt) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(statement, ast.FunctionDef):
        yield statement.name, statement
    elif isinstance(statement, ast.ClassDef):
        for base in statement.bases:
            yield statement.name, base
        for member in statement.body:
            for name, node in _defined_by(member):
                yield (statement.name if name.startswith("__") else name), node
    elif isinstance(statement, ast.Assign | ast.AnnAssign):
        for target, value in assignments_in(statement):
            if name_in(target):
                yield name_in(target), value


class Evidence:
    """This holds the facts about the code that one search may run, within its file."""

    def __init__(self, tree: ast.Module, code: Sequence[ast.AST]) -> None:
        self._tree = tree
        self.nodes = [node for part in code for node in ast.walk(part)]
        self.names = {name_in(node) for node in self.nodes}

    @cached_property
    def constants(self) -> dict[str, Any]:
        """The first literal value of each name in the file."""
        values: dict[str, Any] = {}
        for target, value in assignments_in(self._tree):
            with suppress(ValueError, TypeError):
                values.setdefault(name_in(target), ast.literal_eval(value))
        values.pop("", None)
        return values

    def _values_of(self, node: ast.AST) -> list[Any]:
        """Return the literal that a node stands for, or the members of one."""
        if isinstance(node, ast.List | ast.Tuple | ast.Set):
            return [value for member in node.elts for value in self._values_of(member)]
        try:
            value = ast.literal_eval(node)
        except (ValueError, TypeError):
            value = self.constants.get(name_in(node))
        if isinstance(value, list | tuple | set | dict):
            return sorted(value, key=repr)
        return [] if value is None else [value]

    # The symbols.

    @cached_property
    def symbols(self) -> list[int | str]:
        """The numbers and the characters that it looks for, or compares something with."""
        found: list[Any] = []
        for node in self.nodes:
            if isinstance(node, ast.Compare):
                found += self._compared_in(node)
            elif isinstance(node, ast.Call) and self._may_look_for_a_symbol(node):
                found += [value for argument in node.args for value in self._values_of(argument)]
            elif isinstance(node, ast.Subscript):
                found += [key for key in self._values_of(node.slice) if isinstance(key, str)]
            elif isinstance(node, ast.arguments):
                found += [value for default in node.defaults for value in self._values_of(default)]
        return list(dict.fromkeys(value for value in found if _is_symbol(value)))

    def _may_look_for_a_symbol(self, call: ast.Call) -> bool:
        name = name_in(call.func)
        return name in _LOOKUPS or bool(re.search("find|locate|pos", name.lower()))

    def _compared_in(self, comparison: ast.Compare) -> list[Any]:
        sides = [comparison.left, *comparison.comparators]
        if any(name_in(getattr(side, "func", side)) in ("len", "count") for side in sides):
            return []
        values = [value for side in sides for value in self._values_of(side)]
        if isinstance(comparison.ops[0], ast.In | ast.NotIn):
            strings = [value for value in values if isinstance(value, str)]
            return values + list("".join(strings))
        return [] if isinstance(comparison.ops[0], _ORDERINGS) else values

    @cached_property
    def example(self) -> Sequence[Sequence[Any]]:
        """The first maze that is typed into the file, which is empty if there is none."""
        for node in ast.walk(self._tree):
            if isinstance(node, ast.List | ast.Tuple):
                with suppress(ValueError, TypeError):
                    rows = ast.literal_eval(node)
                    if _is_a_maze(rows):
                        return list(rows)
        return []

    # The grids that it is written for.

    @property
    def may_need_a_wall_round(self) -> bool:
        """Whether it never tests for the edge, or its own example has a wall all round."""
        rows = self.example
        if rows:
            edge = [*rows[0], *rows[-1], *(row[side] for row in rows for side in (0, -1))]
            if edge.count(rows[0][0]) >= len(edge) - 2:
                return True
        bounds = [side for side in self._ordered_sides() if _is_a_bound(side)]
        counts_from_one = any(getattr(side, "value", 0) == 1 for side in self._ordered_sides())
        return not bounds or (counts_from_one and not rows)

    @property
    def may_need_a_square(self) -> bool:
        """Whether it never measures a row, or has been tried only on a square."""
        if self.example:
            is_square = len(self.example) == len(self.example[0])
            return is_square and not self._measures_a_row
        return not self._measures_a_row

    @property
    def _measures_a_row(self) -> bool:
        for node in self.nodes:
            is_length = isinstance(node, ast.Call) and name_in(node.func) == "len"
            if is_length and any(isinstance(part, ast.Subscript) for part in ast.walk(node)):
                return True
        return False

    @cached_property
    def written_sizes(self) -> list[int]:
        """The numbers in it that may be the side of its own maze, the smallest first."""
        sides = list(self._ordered_sides())
        for node in self.nodes:
            if isinstance(node, ast.Call) and name_in(node.func) == "range":
                sides += node.args
            elif isinstance(node, ast.BinOp) and isinstance(node.left, ast.List):
                sides.append(node.right)
        fixed = [side for side in sides if role_of(name_in(side)) not in SIZES]
        values = [value for side in fixed for value in self._values_of(side)]
        return sorted({value for value in values if type(value) is int and value in WRITTEN_SIZES})

    def _ordered_sides(self) -> Iterator[ast.expr]:
        for node in self.nodes:
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], _ORDERINGS):
                sides = [node.left, *node.comparators]
                is_about_a_queue = len(sides) == 2 and _is_length(sides[0])
                if not is_about_a_queue:
                    yield from sides

    # The cost of a diagonal move.

    @property
    def takes_roots(self) -> bool:
        numbers = [node.value for node in self.nodes if isinstance(node, ast.Constant)]
        return bool(self.names & _ROOTS) or 0.5 in numbers or "math" in self.names

    @property
    def rounds_root_two(self) -> bool:
        numbers = [node.value for node in self.nodes if isinstance(node, ast.Constant)]
        return 14 in numbers or any(type(value) is float and 1 < value < 2 for value in numbers)


def _is_symbol(value: object) -> bool:
    return type(value) is int or (isinstance(value, str) and 0 < len(value) <= LONGEST_SYMBOL)


def _is_length(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and name_in(node.func) == "len"


def _is_a_bound(side: ast.expr) -> bool:
    """Tell whether one side of a comparison looks like the size of a grid."""
    if isinstance(side, ast.Constant):
        return side.value in WRITTEN_SIZES
    return any(_is_length(node) or role_of(name_in(node)) in SIZES for node in ast.walk(side))


def _is_a_maze(rows: Sequence[Any]) -> bool:
    if len(rows) < SMALLEST_EXAMPLE or not all(isinstance(row, list | str) for row in rows):
        return False
    if len({len(row) for row in rows}) != 1 or len(rows[0]) < SMALLEST_EXAMPLE:
        return False
    return all(_is_symbol(symbol) for row in rows for symbol in row)
