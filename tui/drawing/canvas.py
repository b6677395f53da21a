"""The small block of characters on which one cell of a board is drawn."""

from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from tui.drawing.text import style

CellLines: TypeAlias = tuple[tuple[Segment, ...], ...]
NO_COLUMNS = range(0)
SMALL_CELL_HEIGHT = 2


class Canvas:
    """A canvas holds a character and a style at each spot. What is drawn later goes on top.

    Rows and columns count from 0. The cell's centre is at row `middle` and column `centre`.
    Shapes are painted in dots, which are square: each spot has one above the other.
    """

    def __init__(self, width: int, height: int, texture: str, ink: str, ground: str) -> None:
        self.width = width
        self.height = height
        self.last_row = height - 1
        self.last_column = width - 1
        self.middle = self.last_row // 2
        self.centre = self.last_column // 2
        self.is_small = height <= SMALL_CELL_HEIGHT
        """Whether the cell is too low for a number to stand on a band, or in a badge."""
        self._ground = ground
        self._spots = [[(texture, style(ink, ground))] * width for _ in range(height)]
        self._dots = [[ground] * width for _ in range(2 * height)]

    def paint(self, dot_rows: range, columns: range, colour: str) -> None:
        """Paint a box of dots. Whatever lies outside the cell is left out."""
        columns = range(max(0, columns.start), min(columns.stop, self.width))
        for dot_row in range(max(0, dot_rows.start), min(dot_rows.stop, 2 * self.height)):
            row = dot_row // 2
            for column in columns:
                self._dots[dot_row][column] = colour
                self._spots[row][column] = self._spot_of_dots(row, column)

    def _spot_of_dots(self, row: int, column: int) -> tuple[str, Style]:
        upper = self._dots[2 * row][column]
        lower = self._dots[2 * row + 1][column]
        if upper == lower:
            return " ", style(upper, upper)
        if upper == self._ground:
            return "▄", style(lower, upper)
        return "▀", style(upper, lower)

    def shade(self, colour: str, texture: str, ink: str) -> None:
        """Put a texture on each blank spot that has been painted in a colour."""
        blank = " ", style(colour, colour)
        shaded = texture, style(ink, colour)
        self._spots = [[shaded if spot == blank else spot for spot in row] for row in self._spots]

    def overprint(self, row: int, column: int, text: str, ink: str) -> None:
        """Write a character, and keep the colour that is painted behind it."""
        self.put(row, column, text, style(ink, self.colour_at(row, column)))

    def colour_at(self, row: int, column: int) -> str:
        """Return the colour that is painted behind a spot."""
        return self._dots[2 * row][column]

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
        return (self.width - size) // 2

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
