"""Sets the parts of a picture one under another: text, a board, meters, a legend."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from puzzles.shared.display.scene import LegendEntry, Look, Scene
from puzzles.shared.display.sentence import Sentence
from tui.drawing.palette import TONE_COLOURS, Palette
from tui.drawing.tones import fill_colour
from tui.export.boards import BoardShapes, margins
from tui.export.shapes import Box, Label, Shape, text_width, wrapped
from tui.export.stills import Figure
from tui.frame import Meter
from tui.printable import one_line

GAP = 14
LEGEND_CELL = 26
METER_LABEL_WIDTH = 90
METER_FIGURE_WIDTH = 150

# These are shares of the font's size.
LINE_SPACING = 1.45
MONO_WIDTH = 0.61


def board_width(scene: Scene, side: int) -> int:
    """Return the width of a board whose cells have that side, with all that stands round it."""
    room = margins(scene)
    return room["left"] + side * len(scene.columns) + room["right"]


@dataclass
class Column:
    """A strip of the page that is filled from the top down."""

    shapes: list[Shape]
    palette: Palette
    x: float
    y: float
    width: float

    def part(self, offset: float, width: float) -> "Column":
        """Return a narrower strip, which starts where this one has got to."""
        return Column(self.shapes, self.palette, self.x + offset, self.y, width)

    def write(
        self,
        text: str,
        size: float,
        colour: str = "text",
        bold: bool = False,
        anchor: str = "start",
    ) -> None:
        """Write all of a text, at the start, the middle or the end of as many lines as it needs."""
        for line in wrapped(one_line(text), self.width, size, bold):
            self._add(Label(0, 0, line, self.palette.colour(colour), size, bold, anchor=anchor))

    def _add(self, line: Label) -> None:
        across = {"start": 0, "middle": self.width / 2, "end": self.width}[line.anchor]
        height = line.size * LINE_SPACING
        self.shapes.append(line._replace(x=self.x + across, y=self.y + height / 2))
        self.y += height

    def heading(self, text: str, size: float, aside: Sentence | None) -> None:
        """Write a bold line, with a few words at its end."""
        aside_width = min(self.width / 2, text_width(f"  {aside.text}", 15)) if aside else 0
        left = self.part(0, self.width - aside_width)
        left.write(text, size, bold=True)
        right = self.part(left.width, aside_width)
        if aside:
            right.y += (size - 15) * LINE_SPACING / 2
            right.write(aside.text, 15, TONE_COLOURS.get(aside.tone, "text"), anchor="end")
        self.y = max(left.y, right.y)

    def figure(self, figure: Figure, side: int) -> None:
        scene = figure.scene
        if figure.title:
            self.heading(figure.title, 17, figure.badge)
            self.y += GAP / 2
        room = margins(scene)
        left = self.x + (self.width - board_width(scene, side)) // 2 + room["left"]
        top = round(self.y) + room["top"]
        self.shapes += BoardShapes(scene, self.palette, side, left, top).shapes()
        self.y = top + side * len(scene.rows) + room["bottom"] + GAP
        for meter in figure.meters:
            self._meter(meter)
        if not figure.meters:
            self.write(" · ".join(scene.status), 15, "faint", anchor="middle")
        if figure.caption:
            self.y += GAP / 2
            self.write(figure.caption, 15)

    def _meter(self, meter: Meter) -> None:
        x = self.x + METER_LABEL_WIDTH
        length = self.width - METER_LABEL_WIDTH - METER_FIGURE_WIDTH
        track = Box(x, self.y + 9, length, 4, fill_colour("button", self.palette))
        self.shapes.append(track)
        if meter.share:
            colour = self.palette.colour(TONE_COLOURS[meter.tone])
            self.shapes.append(track._replace(width=length * min(1, meter.share), colour=colour))
        self.part(0, self.width).write(meter.label, 15, "faint")
        self.write(meter.figure, 15, bold=True, anchor="end")

    def evidence(self, lines: Sequence[Sentence]) -> None:
        """Write the working. Its lines are a table, so they shrink together and never wrap."""
        texts = [one_line(line.text) for line in lines]
        longest = max(map(cell_len, texts), default=0)
        size = min(14, self.width / (MONO_WIDTH * max(1, longest)))
        for text, line in zip(texts, lines, strict=True):
            ink = self.palette.colour(TONE_COLOURS.get(line.tone, "text"))
            self._add(Label(0, 0, text, ink, size, anchor="start", mono=True))

    def legend(self, entries: Sequence[LegendEntry], per_row: int = 1) -> None:
        width = self.width // per_row
        for first in range(0, len(entries), per_row):
            places = [self.part(number * width, width) for number in range(per_row)]
            for place, entry in zip(places, entries[first : first + per_row], strict=False):
                place._legend_entry(*entry)
            self.y = max(place.y for place in places)

    def _legend_entry(self, look: Look, meaning: str) -> None:
        sample = Scene(1, 1, lambda _row, _column: look)
        self.shapes += BoardShapes(sample, self.palette, LEGEND_CELL, self.x, round(self.y)).cells()
        words = self.part(LEGEND_CELL + 10, self.width - LEGEND_CELL - 10)
        words.y += 3
        words.write(meaning, 14, "faint")
        self.y = max(self.y + LEGEND_CELL, words.y) + 6
