"""The small block of characters on which one cell of a board is drawn."""

from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

CellLines: TypeAlias = tuple[tuple[Segment, ...], ...]
NO_COLUMNS = range(0)


class Canvas:
    """A canvas holds a character and a style at each spot. What is drawn later goes on top.

    Rows and columns count from 0. The cell's centre is at row `middle` and column `centre`.
    """

    def __init__(self, width: int, height: int, texture: str, ground: Style) -> None:
        self.width = width
        self.height = height
        self.last_row = height - 1
        self.last_column = width - 1
        self.middle = self.last_row // 2
        self.centre = self.last_column // 2
        self._spots = [[(texture, ground)] * width for _ in range(height)]

    def put(self, row: int, column: int, text: str, paint: Style) -> None:
        """Write a text. All of it is held in its first spot, and the others are left empty."""
        size = cell_len(text)
        if size:
            self._spots[row][column : column + size] = [(text, paint)] + [("", paint)] * (size - 1)

    def put_centred(self, row: int, text: str, paint: Style, room: int) -> range:
        """Centre a text, but keep it within the first `room` columns. Return its columns."""
        size = cell_len(text)
        start = max(0, min(self.centred_start(size), room - size))
        self.put(row, start, text, paint)
        return range(start, start + size)

    def centred_start(self, size: int) -> int:
        """Return the column at which a centred text of this width starts."""
        return self.centre - (size - 1) // 2

    def fill(self, rows: range, columns: range, character: str, paint: Style) -> None:
        for row in rows:
            for column in columns:
                self._spots[row][column] = character, paint

    def fill_row(self, row: int, columns: range, character: str, paint: Style) -> None:
        self.fill(range(row, row + 1), columns, character, paint)

    def fill_column(self, column: int, character: str, paint: Style) -> None:
        self.fill(range(self.height), range(column, column + 1), character, paint)

    def lines(self) -> CellLines:
        """Return each row as segments, one for each run of spots that share a style."""
        lines = []
        for spots in self._spots:
            segments = []
            for paint, run in groupby(spots, key=itemgetter(1)):
                segments.append(Segment("".join([text for text, _ in run]), paint))
            lines.append(tuple(segments))
        return tuple(lines)
