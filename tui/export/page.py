"""Lays out a picture: its title, boards, legend and captions. It grows to hold all its text."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len

from puzzles.shared.display.pacing import Pacing
from puzzles.shared.display.scene import LegendEntry, Look, Scene
from tui.drawing.palette import TONE_COLOURS, Palette
from tui.export.boards import BoardShapes, margins
from tui.export.shapes import Label, Picture, Shape, wrapped
from tui.printable import one_line

LARGEST_CELL = 64
LEGEND_CELL = 28
MARGIN = 32
TOP_MARGIN = 24
GAP = 14
LEAST_FIGURE_WIDTH = 400
LEAST_WIDTH = 600
ASIDE_WIDTH = 330

# These are shares of the font's size.
LINE_SPACING = 1.45
MONO_WIDTH = 0.61


class Figure(NamedTuple):
    """One board, with the words above and below it."""

    scene: Scene
    label: str = ""
    caption: str = ""


class Still(NamedTuple):
    """What one picture shows: a board, or the two of a race."""

    title: str
    figures: Sequence[Figure]
    caption: str


class Film(NamedTuple):
    """The stills from 0 to `last`, which are made only as they are asked for."""

    still_at: Callable[[int], Still]
    last: int
    delay: int | None
    """The milliseconds for each still, if the user has chosen them."""
    pacing: Pacing | None = None
    """The story that the stills tell. Without one, each takes the same time."""


@dataclass
class _Column:
    """A strip of the page that is filled from the top down."""

    shapes: list[Shape]
    palette: Palette
    x: float
    y: float
    width: float

    def part(self, offset: float, width: float) -> "_Column":
        """Return a narrower strip, which starts where this one has got to."""
        return _Column(self.shapes, self.palette, self.x + offset, self.y, width)

    def write(self, text: str, size: float, colour: str = "text", bold: bool = False) -> None:
        for line in wrapped(one_line(text), self.width, size, bold):
            self._line(line, size, colour, bold=bold)

    def _line(
        self, text: str, size: float, colour: str, *, bold: bool = False, mono: bool = False
    ) -> None:
        middle = self.y + size * LINE_SPACING / 2
        ink = self.palette.colour(colour)
        self.shapes.append(Label(self.x, middle, text, ink, size, bold, centred=False, mono=mono))
        self.y += size * LINE_SPACING

    def figure(self, figure: Figure, side: int) -> None:
        scene = figure.scene
        room = margins(scene)
        self.write(figure.label, 18, "trail", bold=True)
        facts = "   ".join(f"{name} {value}" for name, value in scene.facts.items())
        self.write(facts or " ", 14, "faint")
        top = round(self.y) + room["top"]
        self.shapes += BoardShapes(scene, self.palette, side, self.x + room["left"], top).shapes()
        self.y = top + side * len(scene.rows) + room["bottom"] + GAP
        self.write(figure.caption, 16)

    def evidence(self, scene: Scene) -> None:
        """Write the working. Its lines are a table, so they shrink together and never wrap."""
        longest = max((cell_len(one_line(line.text)) for line in scene.evidence), default=0)
        size = min(15, self.width / (MONO_WIDTH * max(1, longest)))
        for line in scene.evidence:
            self._line(one_line(line.text), size, TONE_COLOURS.get(line.tone, "text"), mono=True)

    def legend(self, entries: Sequence[LegendEntry]) -> None:
        for look, meaning in entries:
            sample = _one_cell(look)
            self.shapes += BoardShapes(
                sample, self.palette, LEGEND_CELL, self.x, round(self.y)
            ).cells()
            words = self.part(LEGEND_CELL + 10, self.width - LEGEND_CELL - 10)
            words.y += 4
            words.write(meaning, 14)
            self.y = max(self.y + LEGEND_CELL, words.y) + 6


def _one_cell(look: Look) -> Scene:
    return Scene(1, 1, lambda _row, _column: look)


def picture_of(still: Still, palette: Palette, longest_side: int) -> Picture:
    """Lay out a still, with the legend to the right of the boards.

    The working goes under the legend, or in a race under each board.
    """
    scenes = [figure.scene for figure in still.figures]
    scene = scenes[0]
    is_race = len(scenes) > 1
    legend = _legend_of(scenes)
    side = _cell_side(scene, longest_side)
    figure_width = _figure_width(scene, side)
    aside_offset = len(scenes) * (figure_width + MARGIN)
    has_aside = legend or (scene.evidence and not is_race)
    width = max(LEAST_WIDTH, aside_offset + ASIDE_WIDTH if has_aside else aside_offset - MARGIN)

    page = _Column([], palette, MARGIN, TOP_MARGIN, width)
    page.write(still.title, 24, bold=True)
    page.write(scene.goal, 16)
    page.y += GAP

    columns = []
    for number, figure in enumerate(still.figures):
        column = page.part(number * (figure_width + MARGIN), figure_width)
        column.figure(figure, side)
        columns.append(column)
    aside = page.part(aside_offset, ASIDE_WIDTH)
    aside.legend(legend)
    for column, worked in zip(columns if is_race else [aside], scenes, strict=True):
        if worked.evidence:
            column.y += GAP
            column.evidence(worked)

    page.y = max(column.y for column in (*columns, aside)) + GAP / 2
    page.write(still.caption, 17, bold=is_race)
    return Picture(width + 2 * MARGIN, math.ceil(page.y) + TOP_MARGIN, palette.paper, page.shapes)


def _cell_side(scene: Scene, longest_side: int) -> int:
    fitting = longest_side // max(len(scene.rows), len(scene.columns))
    return max(1, min(LARGEST_CELL, fitting))


def _figure_width(scene: Scene, side: int) -> int:
    room = margins(scene)
    return max(LEAST_FIGURE_WIDTH, room["left"] + side * len(scene.columns) + room["right"])


def _legend_of(scenes: Sequence[Scene]) -> list[LegendEntry]:
    """Merge the scenes' legends, keeping each meaning once."""
    samples = {meaning: look for scene in scenes for look, meaning in scene.legend}
    return [(look, meaning) for meaning, look in samples.items()]
