"""What a function's bytecode tells before it runs: what it takes from, and whether it recurses."""

import dis
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType
from typing import NamedTuple, TypeAlias

DottedName: TypeAlias = tuple[str, ...]

_TAKING_METHODS = {"pop", "popleft", "popitem", "get", "get_nowait", "remove", "discard", "dequeue"}
_LOADS_OF_A_NAME = "LOAD_FAST", "LOAD_NAME", "LOAD_GLOBAL", "LOAD_DEREF"
_LOADS_OF_AN_ATTRIBUTE = "LOAD_ATTR", "LOAD_METHOD"


class Taking(NamedTuple):
    """A taking is a variable from which some line may remove an item, and the way it does."""

    variable: DottedName
    method: str


class CodeFacts(NamedTuple):
    """These are the facts about one function, or about the top level of a script."""

    takings: tuple[Taking, ...]
    naming_lines: frozenset[int]
    """The lines that read or set a variable of those."""
    sorting_lines: frozenset[int]
    """A list looks empty to its key function while it is being sorted."""
    is_recursive: bool


@lru_cache(maxsize=256)
def facts_of(code: CodeType) -> CodeFacts:
    takings: list[Taking] = []
    sorting_lines = set()
    lines = _instructions_by_line(code)
    for line, instructions in lines.items():
        names = _dotted_names(instructions)
        takings += _takings_by_call(names)
        takings += _takings_by_index(names, instructions)
        if any(name[-1] == "sort" for name in names):
            sorting_lines.add(line)
    variables = {taking.variable[-1] for taking in takings}
    return CodeFacts(
        tuple(dict.fromkeys(takings)),
        frozenset(line for line in lines if variables & _words_in(lines[line])),
        frozenset(sorting_lines),
        is_recursive=code.co_name in _names_used_by(code),
    )


def _words_in(line: list[dis.Instruction]) -> set[str]:
    return {word for instruction in line for word in re.findall(r"\w+", instruction.argrepr)}


def _instructions_by_line(code: CodeType) -> dict[int, list[dis.Instruction]]:
    lines = defaultdict(list)
    for instruction in dis.get_instructions(code):
        if instruction.positions and instruction.positions.lineno:
            lines[instruction.positions.lineno].append(instruction)
    return lines


def _dotted_names(instructions: list[dis.Instruction]) -> list[DottedName]:
    """Return the names that a line reads, such as ("self", "queue", "pop"), in order."""
    names: list[DottedName] = []
    can_go_on = False
    for instruction in instructions:
        value = instruction.argval
        if any(load in instruction.opname for load in _LOADS_OF_A_NAME):
            # One instruction of a newer Python may name two variables.
            names += [(name,) for name in (value if isinstance(value, tuple) else [value])]
            can_go_on = True
        elif instruction.opname in _LOADS_OF_AN_ATTRIBUTE and can_go_on:
            names[-1] += (value,)
        elif instruction.opname != "EXTENDED_ARG":
            can_go_on = False
    return names


def _takings_by_call(names: list[DottedName]) -> Iterator[Taking]:
    for index, name in enumerate(names):
        if name[-1] in _TAKING_METHODS and len(name) > 1:
            yield Taking(name[:-1], name[-1])
        elif name[-1] in ("heappop", "dequeue") and index + 1 < len(names):
            yield Taking(names[index + 1], name[-1])


def _takings_by_index(names: list[DottedName], line: list[dis.Instruction]) -> list[Taking]:
    """Return the takings of a line such as `del queue[0]` or `queue = queue[1:]`."""
    if any(instruction.opname == "DELETE_SUBSCR" for instruction in line):
        return [Taking(name, "del") for name in names]
    stored = [instruction.argval for instruction in line if "STORE" in instruction.opname]
    is_sliced = any(isinstance(part.argval, slice) or "SLICE" in part.opname for part in line)
    return [Taking(name, "del") for name in names if is_sliced and name[-1] in stored]


def _names_used_by(code: CodeType) -> set[str]:
    """Return the outside names that a function uses, also in its comprehensions."""
    names = {*code.co_names, *code.co_freevars}
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names |= _names_used_by(constant)
    return names
