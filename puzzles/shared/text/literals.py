"""Reading a grid as a program writes it: a list in Python, JSON or C, or a NumPy printout.

The text is split into tokens, and never evaluated.
"""

import re
from collections.abc import Iterable, Sequence

from core.board import RuleError
from puzzles.shared.text.cells import join_cells
from puzzles.shared.text.lines import Line
from puzzles.shared.text.words import has_list

_PREAMBLE = re.compile(
    r"""\s*+ (?P<json_key> \{\s*"\w+"\s*: )?             # {"grid":
        (?P<name> [A-Za-z_][^="'\n]{0,200} [=:] )? \s*   # int grid[5][5] =
        (?: new\s+\w+(?:\[\])+\s* | [\w.]{1,40}(?=\() )?  # new int[][], or np.array
        (?= [\[{(] )""",
    re.VERBOSE,
)
_TOKEN = re.compile(
    r"""(?P<skip> \#.* | //.* | /\*.*?(?:\*/|$) | dtype=[^)]* )
      | (?P<open> [\[{(] ) | (?P<close> [\]})] )
      | "(?P<double_quoted> (?:[^"\\]|\\.)* )" | '(?P<single_quoted> (?:[^'\\]|\\.)* )'
      | (?P<word> [^\s,;\[\]{}()]+ )""",
    re.VERBOSE,
)
_LIST_OF_LISTS = re.compile(r"\[\s*\[[^\[\]]*,")
_ESCAPE = re.compile(r"(?P<unicode>(?:\\u[0-9a-fA-F]{4})+)|\\(?P<character>.)")
_CONSTANTS = {"none": "", "null": "", "true": "1", "false": "0"}
_START_OF_OUR_JSON = '{"puzzle": '


class _List:
    """This is what stands between a pair of brackets."""

    def __init__(self, line_number: int) -> None:
        self.line_number = line_number
        self.lists: list[_List] = []
        self.values: list[Line] = []
        """Each number or string is kept with the number of its line."""

    def as_row(self) -> Line:
        return Line(self.line_number, join_cells(value.text for value in self.values))


def unwrap_literal(lines: Sequence[Line]) -> list[Line] | None:
    """Return a line for each row, or None if the text is not a list of rows."""
    text = "\n".join([line.text for line in lines])
    if not has_list(text) and "(" not in text:
        return None
    preamble = _PREAMBLE.match(text)
    if not preamble:
        return None
    top_level = _parse(_lines_after(preamble, lines))
    rows = _rows_of(top_level, has_strings='"' in text or "'" in text) if top_level else None
    if rows is None and _LIST_OF_LISTS.search(text):
        cure = "Keep only that list, and give the rest as options, such as --start R,C."
        if text.startswith(_START_OF_OUR_JSON):
            cure = "To make a file that Gridlight can open, run `generate` without --json."
        raise RuleError("there is more here than one list of rows.", cure)
    return rows


def _lines_after(preamble: re.Match[str], lines: Sequence[Line]) -> Iterable[Line]:
    """Return the lines of the list itself, without the name that a program gives to it."""
    text = preamble.string[preamble.end() :]
    if preamble["json_key"]:
        text = text.rstrip().removesuffix("}")
    skipped_lines = preamble[0].count("\n")
    numbers = [line.number for line in lines[skipped_lines:]]
    return map(Line, numbers, text.split("\n"))


def _rows_of(top_level: _List, *, has_strings: bool) -> list[Line] | None:
    """Return the rows in the parsed text, or None if it has not the shape of a grid."""
    if top_level.values:
        return None
    line_numbers = {inner.line_number for inner in top_level.lists}
    if len(line_numbers) < len(top_level.lists):
        return None  # These are cells in brackets, as in `[a] [b]`.
    grid = top_level
    while len(grid.lists) == 1 and not grid.values:
        grid = grid.lists[0]
    if not grid.lists:
        each_string_is_a_row = has_strings and len(grid.values) > 1 and len(grid.values[0].text) > 1
        return grid.values if each_string_is_a_row else [grid.as_row()]
    if grid.values or any(row.lists for row in grid.lists):
        return None
    return [row.as_row() for row in grid.lists]


def _parse(lines: Iterable[Line]) -> _List | None:
    """Return a list that holds all of the text, or None if the text is not only lists."""
    top_level = _List(0)
    open_lists = [top_level]
    for line in lines:
        for token in _TOKEN.finditer(line.text):
            if not _add_token(token, line.number, open_lists):
                return None
    if len(open_lists) == 1:
        return top_level
    if open_lists[1].lists:
        raise RuleError("this list is never closed.", "Add the closing bracket.")
    return None


def _add_token(token: re.Match[str], line_number: int, open_lists: list[_List]) -> bool:
    """Add a token to the innermost open list. Return False if it cannot be part of a list."""
    innermost = open_lists[-1]
    match token.lastgroup:
        case "word":
            word = token[0]
            if ":" in word or "=" in word:
                return False
            if word == "...":
                raise RuleError(
                    "NumPy has left cells out, at `...`.", "Print the array's tolist()."
                )
            innermost.values.append(Line(line_number, _CONSTANTS.get(word.lower(), word)))
        case "double_quoted" | "single_quoted" as kind:
            innermost.values.append(Line(line_number, _ESCAPE.sub(_unescaped, token[kind])))
        case "open":
            opened = _List(line_number)
            innermost.lists.append(opened)
            open_lists.append(opened)
        case "close":
            if len(open_lists) == 1:
                return False
            open_lists.pop()
    return True


def _unescaped(escape: re.Match[str]) -> str:
    if escape["character"]:
        return escape["character"]
    code_units = bytes.fromhex(escape["unicode"].replace("\\u", ""))
    return code_units.decode("utf-16-be", errors="replace")
