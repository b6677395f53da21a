"""What a function, its class and its globals need to be given, as their names tell it."""

import ast
import builtins
import inspect
from collections.abc import Callable
from functools import cached_property
from inspect import Parameter
from types import ModuleType
from typing import Any, TypeAlias

from puzzles.usercode.shapes.plain.evidence import (
    Evidence,
    assignments_in,
    is_a_quantity,
    name_in,
    reachable_code,
)
from puzzles.usercode.shapes.plain.roles import BOARDS, GOALS, SIZES, STARTS, Role, role_of

Needs: TypeAlias = dict[str, Role]

_REPEATABLE = Role.COUNT, Role.SCREEN, Role.PARENT
_STARRED = Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD


def definitions_in(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """Return a file's functions and methods in order, the latter named CLASS.METHOD."""
    found = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = node
        elif isinstance(node, ast.ClassDef):
            methods = [member for member in node.body if isinstance(member, ast.FunctionDef)]
            found.update({f"{node.name}.{method.name}": method for method in methods})
    return found


def lacks_self(method: ast.FunctionDef) -> bool:
    """Tell whether a method is static, or is written as if it were, with no parameter for self."""
    decorators = set(map(name_in, method.decorator_list))
    if "staticmethod" in decorators or not method.args.args:
        return not method.args.posonlyargs
    first = method.args.args[0].arg
    has_own_members = any(
        isinstance(node, ast.Attribute)
        and name_in(node.value) == first
        and not any(hasattr(kind, node.attr) for kind in (list, dict, str))
        for node in ast.walk(method)
    )
    # An `s` is as likely to be short for self as for start.
    is_named_as_an_argument = first != "s" and role_of(first) is not None
    return is_named_as_an_argument and not (has_own_members or decorators)


class Function:
    """This is one function or method of a loaded file, with the needs of all that it uses."""

    def __init__(self, tree: ast.Module, module: ModuleType, name: str) -> None:
        self._tree = tree
        self.module = module
        self.name = name
        self.owner, _, self.own_name = name.rpartition(".")
        definitions = definitions_in(tree)
        inherited = (node for node in definitions.values() if node.name == self.own_name)
        self.definition = definitions.get(name) or next(inherited)
        self.is_static = bool(self.owner) and lacks_self(self.definition)
        """It is a method that is called on its class, and not on an object."""
        self._attributes: dict[str, Needs] = {}
        self.code = self.code_with()
        self.evidence = Evidence(tree, self.code)

    def code_with(self, *classes: str) -> list[ast.AST]:
        """Return the code that a call may run, if objects of these classes are made for it."""
        made = [ast.Name(name, ast.Load()) for name in (self.owner, *classes) if name]
        return reachable_code(self._tree, [self.definition, *made])

    @cached_property
    def arguments(self) -> Needs | None:
        """The needs of the function itself, or None if one of them is unknown."""
        if not self.owner:
            return self._needs_of(getattr(self.module, self.name))
        owner = getattr(self.module, self.owner)
        is_undecorated = inspect.isfunction(inspect.getattr_static(owner, self.own_name))
        takes_self = is_undecorated and not self.is_static
        return self._needs_of(getattr(owner, self.own_name), skipped=int(takes_self))

    @cached_property
    def imports_numpy(self) -> bool:
        nodes = ast.walk(self._tree)
        return any(
            "numpy" in (getattr(node, "name", ""), getattr(node, "module", "")) for node in nodes
        )

    @cached_property
    def classes(self) -> dict[str, Needs]:
        """The needs of each class in the file that can be made."""
        names = [node.name for node in self._tree.body if isinstance(node, ast.ClassDef)]
        every = {name: self._needs_of(getattr(self.module, name, None)) for name in names}
        return {name: needs for name, needs in every.items() if needs is not None}

    def _needs_of(self, function: Callable[..., Any] | None, skipped: int = 0) -> Needs | None:
        try:
            parameters = list(inspect.signature(function).parameters.values())[skipped:]  # type: ignore[arg-type]
        except (TypeError, ValueError):
            return None
        needs: Needs = {}
        for parameter in parameters:
            role = self._role_of(parameter.name)
            if parameter.kind in _STARRED:
                continue
            if parameter.default is not Parameter.empty:
                is_symbol = isinstance(parameter.default, str) and role is not Role.FILE
                if role in BOARDS | STARTS | GOALS and not is_symbol:
                    needs[parameter.name] = role
                continue
            if role is Role.HEIGHT and parameter.name == "h" and Role.COUNT in needs.values():
                role = Role.COUNT
            if role is None or (role in needs.values() and role not in _REPEATABLE):
                role = _next_in_usual_order(needs)
            if role is None or self._is_a_limit(parameter.name, role):
                return None
            needs[parameter.name] = role
        return needs

    def _is_a_limit(self, name: str, role: Role) -> bool:
        """Tell whether a supposed goal is a limit, which a cell's index might satisfy by chance."""
        return role is Role.GOAL and is_a_quantity(name, self.evidence.nodes)

    def _role_of(self, name: str) -> Role | None:
        """Return the role of a name. Short names have several, so its use settles which."""
        role = role_of(name)
        if name in self._called and role is not Role.GRID:
            return Role.HEURISTIC if name == "h" or role is Role.HEURISTIC else role
        is_vague = len(name) == 1 or role is Role.WALLS
        if is_vague and (name in self._indexed_twice or name in self._asked_for_neighbours):
            return Role.GRID
        if name == "g" and "s" in self.evidence.names:
            return Role.GOAL
        return role

    @cached_property
    def _called(self) -> set[str]:
        return {name_in(node.func) for node in self.evidence.nodes if isinstance(node, ast.Call)}

    @cached_property
    def _indexed_twice(self) -> set[str]:
        return {
            name_in(node.value.value)
            for node in self.evidence.nodes
            if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)
        }

    @cached_property
    def _compared_with_cells(self) -> set[str]:
        """The names that are compared with `grid[row][column]`, as W is if it means a wall."""
        return {
            name_in(node.comparators[0])
            for node in self.evidence.nodes
            if isinstance(node, ast.Compare) and isinstance(node.left, ast.Subscript)
            if isinstance(node.left.value, ast.Subscript)
            and isinstance(node.ops[0], ast.Eq | ast.NotEq)
        }

    @cached_property
    def _asked_for_neighbours(self) -> set[str]:
        attributes = [node for node in self.evidence.nodes if isinstance(node, ast.Attribute)]
        return {name_in(node.value) for node in attributes if "neighbo" in node.attr.lower()}

    @cached_property
    def globals_read(self) -> list[str]:
        """The variables that its code reads, and that are not its own."""
        names: list[str] = []
        for part in self.code:
            nodes = list(ast.walk(part))
            variables = [node for node in nodes if isinstance(node, ast.Name)]
            own = {node.id for node in variables if isinstance(node.ctx, ast.Store)}
            own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
            own -= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
            names += [node.id for node in variables if node.id not in own]
        known = {**vars(builtins), **vars(self.module)}
        assigned = {name_in(target) for target, _ in assignments_in(self._tree)}
        return [
            name
            for name in dict.fromkeys(names)
            if name in assigned
            or not (callable(known.get(name)) or inspect.ismodule(known.get(name)))
        ]

    @cached_property
    def globals(self) -> Needs:
        """The globals that describe the program's own maze, and so must be replaced."""
        needs = {name: self._role_of_variable(name) for name in self.globals_read}
        return {name: role for name, role in needs.items() if role}

    def attributes_of(self, class_name: str) -> Needs:
        """Return the attributes that describe the maze of a class, or of its bases."""
        if class_name not in self._attributes:
            self._attributes[class_name] = self._find_attributes(class_name)
        return self._attributes[class_name]

    def _find_attributes(self, class_name: str) -> Needs:
        lineage = {base.__name__ for base in getattr(self.module, class_name).__mro__}
        names = [
            name_in(target)
            for node in self._tree.body
            if isinstance(node, ast.ClassDef) and node.name in lineage
            for target, _ in assignments_in(node)
            if isinstance(target, ast.Attribute) or target.col_offset == node.body[0].col_offset
        ]
        needs = {name: self._role_of_variable(name) for name in names}
        return {name: role for name, role in needs.items() if role}

    def _role_of_variable(self, name: str) -> Role | None:
        """Return the role of a global or an attribute, unless its value shows it to be a symbol."""
        value = self.evidence.constants.get(name)
        role = self._role_of(name)
        if self.evidence.example and value == self.evidence.example:
            return Role.GRID
        if role in SIZES:
            is_a_number = value is None or type(value) is int
            return role if is_a_number and name not in self._compared_with_cells else None
        if role in (Role.START, Role.GOAL, Role.WALLS, Role.GRID):
            is_symbol = isinstance(value, int) or (isinstance(value, str) and "\n" not in value)
            return None if is_symbol else role
        is_a_loop_variable = len(name) == 1 or name in ("row", "col", "dx", "dy", "dr", "dc")
        return role if role in STARTS | GOALS and not is_a_loop_variable else None


def _next_in_usual_order(needs: Needs) -> Role | None:
    """Guess the role of a name that says nothing, from f(grid, start, goal)."""
    roles = set(needs.values())
    for kind, role in (BOARDS, Role.GRID), (STARTS, Role.START), (GOALS, Role.GOAL):
        if not roles & kind:
            return role
    return None
