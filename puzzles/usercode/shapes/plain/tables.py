"""Telling a printed table from printed cells, as a row of two numbers looks like a cell."""

import re
from typing import NamedTuple

from puzzles.usercode.grid import Grid
from puzzles.usercode.shapes.plain.readers import PAIR

_ROW = re.compile(r"\[ ?-?\d+(?:, ?-?\d+)+ ?\]")


class Tables(NamedTuple):
    """These count the tables, such as its maze, that a program prints round its path."""

    before: int = 0
    after: int = 0

    def removed_from(self, text: str, grid: Grid) -> str:
        """Return a text without these tables, on a grid where they could be misread."""
        if grid.width != 2:
            return text
        if self.before:
            text = _ROW.sub("", text, count=self.before * grid.height)
        if self.after:
            last_rows = list(_ROW.finditer(text))[-self.after * grid.height :]
            text = text[: last_rows[0].start()] if last_rows else text
        return text


def tables_in(text: str, grid: Grid) -> Tables:
    """Count the tables before the first cell and after the last, for a grid over two wide."""
    cells = list(PAIR.finditer(text))
    if not cells:
        return Tables()
    ends = text[: cells[0].start()], text[cells[-1].end() :]
    return Tables(*(len(_ROW.findall(end)) // grid.height for end in ends))
