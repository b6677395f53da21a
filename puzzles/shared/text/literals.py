"""A grid as a program writes it: a list in Python, JSON or C, or a NumPy printout.

It is split into tokens, and never evaluated.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from core.board import RuleError
from puzzles.shared.text.cells import joined
from puzzles.shared.text.lines import Line

_OPENING = re.compile(
    r"""\s* (?P<key> \{\s*"\w+"\s*: )?                 # {"grid":
        (?P<name> [A-Za-z_][^="'\n]{0,200} [=:] )? \s*   # int grid[5][5] =
        (?: new\s+\w+(?:\[\])+\s* | [\w.]{1,40}(?=\() )?  # new int[][], or np.array
        (?= [\[{(] )""",
    re.VERBOSE,
)
_TOKEN = re.compile(
    r"""(?P<skip> \#.* | //.* | /\*.*?\*/ | dtype=[^)]* )
      | (?P<open> [\[{(] ) | (?P<close> [\]})] )
      | "(?P<double> (?:[^"\\]|\\.)* )" | '(?P<single> (?:[^'\\]|\\.)* )'
      | (?P<word> [^\s,;\[\]{}()]+ )""",
    re.VERBOSE,
)
_LIST_OF_LISTS = re.compile(r"\[\s*\[[^\[\]]*,")
_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+|\\.")
_CONSTANTS = {"none": "", "null": "", "true": "1", "false": "0"}


@dataclass
class _List:
    number: int
    """The line on which it opens."""
    items: "list[_List | Line]" = field(default_factory=list)

    @property
    def lists(self) -> "list[_List]":
        return [item for item in self.items if isinstance(item, _List)]

    @property
    def cells(self) -> list[Line]:
        return [item for item in self.items if isinstance(item, Line)]


def unwrap_literal(lines: Sequence[Line]) -> list[Line] | None:
    """A line for each row, or None if the text is not a list of rows."""
    text = "\n".join(line.text for line in lines)
    if not (opening := _OPENING.match(text)):
        return None
    if (rows := _rows(lines, text, opening)) is None and _LIST_OF_LISTS.search(text):
        cure = "Keep only that list, and give the rest as options, such as --start R,C."
        if text.startswith('{"puzzle": '):
            cure = "To make a file that Gridlight can open, run `generate` without --json."
        raise RuleError(f"there is more here than one list of rows. {cure}")
    return rows


def _rows(lines: Sequence[Line], text: str, opening: re.Match[str]) -> list[Line] | None:
    texts = text[opening.end() :].split("\n")
    if opening["key"]:
        texts = "\n".join(texts).rstrip().removesuffix("}").split("\n")
    numbers = [line.number for line in lines[text.count("\n", 0, opening.end()) :]]
    if not (outer := _parse(map(Line, numbers, texts))) or outer.cells:
        return None
    if len({row.number for row in outer.lists}) < len(outer.lists):
        return None  # cells in brackets, as in `[a] [b]`
    while len(outer.items) == len(outer.lists) == 1:
        outer = outer.lists[0]
    if not outer.lists:
        strings = outer.cells
        are_rows = len(strings) > 1 and '"' in text.replace("'", '"') and len(strings[0].text) > 1
        return strings if are_rows else [Line(outer.number, joined(c.text for c in strings))]
    if outer.cells or any(row.lists for row in outer.lists):
        return None
    return [Line(row.number, joined(cell.text for cell in row.cells)) for row in outer.lists]


def _parse(lines: Iterator[Line]) -> _List | None:
    stack = [_List(0)]
    for number, text in lines:
        for token in _TOKEN.finditer(text):
            kind, value = token.lastgroup, token[token.lastgroup or 0]
            if kind == "open":
                stack[-1].items.append(opened := _List(number))
                stack.append(opened)
            elif kind == "close" and len(stack) > 1:
                stack.pop()
            elif kind == "close" or (kind == "word" and (":" in value or "=" in value)):
                return None
            elif kind == "word" and value == "...":
                raise RuleError("NumPy has left cells out, at `...`. Print the array's tolist().")
            elif kind == "word":
                stack[-1].items.append(Line(number, _CONSTANTS.get(value.lower(), value)))
            elif kind != "skip":
                stack[-1].items.append(Line(number, _ESCAPE.sub(_unescaped, value)))
    if len(stack) > 1 and stack[1].lists:
        raise RuleError("this list is never closed. Add the closing bracket.")
    return stack[0] if len(stack) == 1 else None


def _unescaped(escape: re.Match[str]) -> str:
    if len(escape[0]) == 2:
        return escape[0][1]
    return bytes.fromhex(escape[0].replace("\\u", "")).decode("utf-16-be", errors="replace")
