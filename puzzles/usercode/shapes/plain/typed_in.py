"""Finding the maze that is typed into a script, with its ends and sizes, so as to replace them."""

import ast
import copy
import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from puzzles.usercode.shapes.plain.notation import SEPARATORS, Form, Written

SMALLEST_SIDE = 3
"""A narrower table is more likely a list of moves."""

_AXIS = r"_?(x|y|r|c|i|j|row|col|column|pos|position|point|node|cell|state|coords?)?"
_START = re.compile(rf"(s|st|src|source|start(ing)?|begin|init(ial)?|origin|entrance|entry){_AXIS}")
_GOAL = re.compile(rf"([egt]|goal|end(ing)?|target|dest(ination)?|dst|finish|exit|final){_AXIS}")
_HEIGHT = re.compile(r"[nhr]|.*(rows?|height)(_?count)?")
_WIDTH = re.compile(r"[mwc]|.*(cols?|columns?|width)(_?count)?")
_SIDE = re.compile(r"n|(grid|maze|board|map)?_?size|side|dim")


class Slot(NamedTuple):
    """A slot is a literal in the script, which takes another value for each board."""

    node: ast.expr
    value: Callable[[Written], object]
    text: Callable[[Written], str] | None = None
    """This writes the value as source, where its `repr` will not do."""


class TypedMaze(NamedTuple):
    """This is a literal that looks like a maze."""

    node: ast.expr
    rows: Sequence[Sequence[object]]
    form: Form

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def symbols(self) -> set[object]:
        return {symbol for row in self.rows for symbol in row}

    def slot(self) -> Slot:
        if self.form not in SEPARATORS:
            return Slot(self.node, lambda written: written.grid, Written.grid_literal)
        # The script may count on the line breaks that stand inside its quotes.
        typed = ast.literal_eval(self.node)
        before = "\n" if typed.startswith("\n") else ""
        after = "\n" if typed.rstrip(" ").endswith("\n") else ""
        return Slot(
            self.node,
            lambda written: f"{before}{written.grid}{after}",
            lambda written: f'"""{before}{written.grid}{after}"""',
        )


# The maze.


def typed_mazes(tree: ast.Module) -> list[TypedMaze]:
    """Return the mazes that can be replaced, leaving out any with a table that goes with it."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    tables = [_as_table(node) for node in ast.walk(tree) if node not in docstrings]
    mazes = [table for table in tables if table]
    return [
        maze
        for maze in mazes
        if len(maze.symbols) > 1
        and all(other.symbols == maze.symbols for other in mazes if other.size == maze.size)
    ]


def _as_table(node: ast.AST) -> TypedMaze | None:
    rows: Sequence[Sequence[object]]
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        form, rows = _rows_of_text(node.value)
    elif isinstance(node, ast.List | ast.Tuple):
        rows = [_row(item) for item in node.elts]
        form = Form.STRINGS if all(isinstance(row, str) for row in rows) else Form.LISTS
    else:
        return None
    widths = {len(row) for row in rows}
    if len(widths) != 1 or min(len(rows), *widths) < SMALLEST_SIDE:
        return None
    return TypedMaze(node, rows, form)


def _rows_of_text(text: str) -> tuple[Form, Sequence[Sequence[str]]]:
    lines = textwrap.dedent(text).strip("\n").split("\n")
    for form in Form.COMMA_TEXT, Form.SPACED_TEXT:
        rows = [line.split(SEPARATORS[form]) for line in lines]
        if all(len(symbol) == 1 for row in rows for symbol in row):
            return form, rows
    return Form.TEXT, lines


def _row(node: ast.expr) -> Sequence[object]:
    """Return the symbols of a row such as "..#", [0, 0, 1] or list("..#"), or else none."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.Call(ast.Name("list"), [ast.Constant(str(text))]):
            return list(text)
        case ast.List(items) | ast.Tuple(items):
            symbols = [item.value for item in items if isinstance(item, ast.Constant)]
            return symbols if len(symbols) == len(items) else ()
    return ()


# Its ends and its sizes.


def start_slots(tree: ast.Module) -> list[Slot]:
    return _pair_slots(_named_pairs(tree, _START), lambda written: written.start)


def goal_slots(tree: ast.Module) -> list[Slot]:
    pairs = _named_pairs(tree, _GOAL) or list(_compared_pairs(tree))
    return _pair_slots(pairs, lambda written: written.goal)


def size_slots(tree: ast.Module, maze: TypedMaze) -> list[Slot]:
    """Return the numbers that are named as sizes, and that agree with the maze."""
    height, width = maze.size
    named = [(name, node) for name, node in _assignments(tree) if _number(node) in maze.size]
    slots = []
    for name, node in named:
        if not any(pattern.fullmatch(name) for pattern in (_HEIGHT, _WIDTH, _SIDE)):
            continue
        is_width = _WIDTH.fullmatch(name) if height == width else _number(node) == width
        if is_width:
            slots.append(Slot(node, lambda written: written.width))
        else:
            slots.append(Slot(node, lambda written: written.height))
    return slots


def has_its_size_written_in(tree: ast.Module, maze: TypedMaze, slots: Sequence[Slot]) -> bool:
    """Tell whether a number that is not replaced may be a bound, as in `x < 10`."""
    height, width = maze.size
    bounds = {height, width, height - 1, width - 1, height * width}
    replaced = {part for slot in slots for part in ast.walk(slot.node)}
    return any(_number(node) in bounds for node in ast.walk(tree) if node not in replaced)


def _pair_slots(
    pairs: Sequence[Sequence[ast.expr]], cell: Callable[[Written], tuple[int, int]]
) -> list[Slot]:
    """Return the slots for an end. A script with several different ones has none."""
    if len({tuple(map(_number, pair)) for pair in pairs}) != 1:
        return []
    firsts = [Slot(first, lambda written: cell(written)[0]) for first, _ in pairs]
    return firsts + [Slot(second, lambda written: cell(written)[1]) for _, second in pairs]


def _named_pairs(tree: ast.Module, pattern: re.Pattern[str]) -> list[Sequence[ast.expr]]:
    """Find `start = (0, 1)`, or else two numbers such as `start_row, start_col = 0, 1`."""
    named = [(name, node) for name, node in _assignments(tree) if pattern.fullmatch(name)]
    pairs = [pair for _, node in named if (pair := _pair(node))]
    numbers = {name: node for name, node in named if _number(node) is not None}
    return pairs or ([list(numbers.values())] if len(numbers) == 2 else [])


def _compared_pairs(tree: ast.Module) -> Iterator[Sequence[ast.expr]]:
    """Find a goal that is only tested for, as in `cell == (2, 3)` or `r == 2 and c == 3`."""
    for node in ast.walk(tree):
        match node:
            case ast.Compare(_, [ast.Eq()], [other]):
                pair = _pair(other)
            case ast.BoolOp(
                ast.And(),
                [
                    ast.Compare(ast.Name(), [ast.Eq()], [first]),
                    ast.Compare(ast.Name(), [ast.Eq()], [second]),
                ],
            ):
                pair = _pair(ast.Tuple([first, second]))
            case _:
                continue
        if any(map(_number, pair)):  # (0, 0) is the start, or a move that goes nowhere.
            yield pair


def _assignments(tree: ast.Module) -> Iterator[tuple[str, ast.expr]]:
    """Yield each name that is assigned, in lower case, with its value."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                if isinstance(target, ast.Name):
                    yield target.id.lower(), node.value
                elif isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                    for name, value in zip(target.elts, node.value.elts, strict=False):
                        yield ast.unparse(name).lower(), value


def _pair(node: ast.expr) -> Sequence[ast.expr]:
    items = node.elts if isinstance(node, ast.Tuple | ast.List) else []
    return items if len(items) == 2 and None not in map(_number, items) else ()


def _number(node: ast.AST) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


# Replacing them.


def slot_name(index: int) -> str:
    return f"__slot_{index}__"


def with_names_in_slots(tree: ast.Module, slots: Sequence[Slot]) -> ast.Module:
    """Return a copy of a script that has a global's name in the place of each literal."""
    already_copied = {
        id(slot.node): ast.copy_location(ast.Name(slot_name(index), ast.Load()), slot.node)
        for index, slot in enumerate(slots)
    }
    return copy.deepcopy(tree, already_copied)


def edited_lines(lines: Sequence[str], slots: Sequence[Slot], written: Written) -> str:
    """Return the lines of a script that hold slots, as they would be typed for this board."""
    edited: dict[int, bytes] = {}
    for slot in sorted(slots, key=lambda it: (it.node.lineno, it.node.col_offset), reverse=True):
        node = slot.node
        first, last = node.lineno, node.end_lineno or node.lineno
        text = slot.text(written) if slot.text else repr(slot.value(written))
        # Python counts a node's columns in bytes.
        before = lines[first - 1].encode()[: node.col_offset]
        last_line = edited.pop(last, lines[last - 1].encode())
        edited[first] = before + text.encode() + last_line[node.end_col_offset :]
    return "\n".join(edited[number].decode() for number in sorted(edited))
