"""Writing a board in Gridlight's own format: `key: value` lines, and then a grid."""

import re
from collections.abc import Sequence

from core.board import Board
from puzzles.registry import puzzle_of
from puzzles.shared.option import HEURISTIC_KEY, RACE_KEYS, Grid
from puzzles.shared.text.words import quoted

VERSION = 1
COMMON_KEYS = "format", "puzzle", "name", "note", *RACE_KEYS, HEURISTIC_KEY
"""Every puzzle has these keys. Its other keys are its options."""

_NEEDS_QUOTES = re.compile(r'[\s",;:：=０-９，；]|^(```|~~~|---|—)|\'{3}')
"""A reader would split a cell that matches this, or take it for a key, a fence or a separator."""


def write_board(board: Board) -> str:
    """Return the text that reads back as this board, with nothing assumed."""
    puzzle = puzzle_of(board)
    rows, keys = puzzle.header_of(board)
    lines = [f"format: {VERSION}", f"puzzle: {puzzle.name}"]
    lines += [f"{name}: {_value_text(name, value)}" for name, value in keys.items()]
    if puzzle.notation.spaced or not _are_plain_characters(rows):
        lines += map(_spaced_row, rows)
    else:
        lines += map("".join, rows)
    return "\n".join(lines) + "\n"


def _value_text(name: str, value: str) -> str:
    looks_padded = name not in COMMON_KEYS and value != value.strip(',;"')
    return quoted(value) if looks_padded else " ".join(value.splitlines())


def _are_plain_characters(rows: Grid) -> bool:
    symbols = set().union(*rows)
    return all(len(symbol) == 1 and not _NEEDS_QUOTES.search(symbol) for symbol in symbols)


def _spaced_row(row: Sequence[str]) -> str:
    # Alone on its line, a quoted word would pass for a spreadsheet's key or separator.
    padding = " " if len(row) == 1 else ""
    cells = [quoted(padding + cell) if _NEEDS_QUOTES.search(cell) else cell for cell in row]
    return " ".join(cells)
