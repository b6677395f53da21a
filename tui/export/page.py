"""Laying out a picture: its title, boards, legend and captions. It grows to hold all its text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len

from puzzles.shared.display.scene import LegendEntry, Scene
from tui.drawing.palette import TONE_COLOURS, Palette
from tui.export.boards import BoardShapes, margins
from tui.export.shapes import Label, Picture, Shape, wrapped
from tui.printable import one_line

LARGEST_CELL, SAMPLE = 64, 28
MARGIN, GAP, LEAST_FIGURE_WIDTH, LEAST_WIDTH, ASIDE_WIDTH = 32, 14, 400, 600, 330
LINE_SPACING, MONO_WIDTH = 1.45, 0.61
"""As shares of the font's size."""


class Figure(NamedTuple):
    """One board, with the words above and below it."""

    scene: Scene
    label: str = ""
    caption: str = ""


class Still(NamedTuple):
    title: str
    figures: Sequence[Figure]
    caption: str


@dataclass
class _Column:
    """A strip of the page that is filled from the top down."""

    shapes: list[Shape]
    palette: Palette
    x: float
    y: float
    width: float

    def part(self, offset: float, width: float) -> "_Column":
        return _Column(self.shapes, self.palette, self.x + offset, self.y, width)

    def write(self, text: str, size: float, colour: str = "text", bold: bool = False) -> None:
        for line in wrapped(one_line(text), self.width, size, bold):
            self._line(line, size, colour, bold=bold)

    def _line(
        self, text: str, size: float, colour: str, *, bold: bool = False, mono: bool = False
    ) -> None:
        middle, ink = self.y + size * LINE_SPACING / 2, self.palette.colour(colour)
        self.shapes.append(Label(self.x, middle, text, ink, size, bold, centred=False, mono=mono))
        self.y += size * LINE_SPACING

    def figure(self, figure: Figure, side: int) -> None:
        scene, room = figure.scene, margins(figure.scene)
        self.write(figure.label, 18, "trail", bold=True)
        facts = "   ".join(f"{name} {value}" for name, value in scene.facts.items())
        self.write(facts or " ", 14, "faint")
        top = round(self.y) + room["top"]
        self.shapes += BoardShapes(scene, self.palette, side, self.x + room["left"], top).shapes()
        self.y = top + side * len(scene.rows) + room["bottom"] + GAP
        self.write(figure.caption, 16)

    def evidence(self, scene: Scene) -> None:
        """Its lines are tables, so they shrink together and never wrap."""
        longest = max((cell_len(one_line(line.text)) for line in scene.evidence), default=0)
        size = min(15, self.width / (MONO_WIDTH * max(1, longest)))
        for line in scene.evidence:
            self._line(one_line(line.text), size, TONE_COLOURS.get(line.tone, "text"), mono=True)

    def legend(self, entries: Sequence[LegendEntry]) -> None:
        for look, meaning in entries:
            sample = Scene(1, 1, lambda _row, _column: look)  # noqa: B023 - drawn at once
            self.shapes += BoardShapes(sample, self.palette, SAMPLE, self.x, round(self.y)).cells()
            words = self.part(SAMPLE + 10, self.width - SAMPLE - 10)
            words.y += 4
            words.write(meaning, 14)
            self.y = max(self.y + SAMPLE, words.y) + 6


def picture_of(still: Still, palette: Palette, longest_side: int) -> Picture:
    """The legend stands right of the boards. Evidence joins it, or in a race goes under each."""
    scenes = [figure.scene for figure in still.figures]
    first, is_race = scenes[0], len(scenes) > 1
    fitting = longest_side // max(len(first.rows), len(first.columns))
    side, room = max(1, min(LARGEST_CELL, fitting)), margins(first)
    each = max(LEAST_FIGURE_WIDTH, side * len(first.columns) + room["left"] + room["right"])
    legend = _legend_of(scenes)
    has_aside = legend or (first.evidence and not is_race)
    aside_at = len(scenes) * (each + MARGIN)
    width = max(LEAST_WIDTH, aside_at + ASIDE_WIDTH if has_aside else aside_at - MARGIN)

    page = _Column([], palette, MARGIN, MARGIN * 3 // 4, width)
    page.write(still.title, 24, bold=True)
    page.write(first.goal, 16)
    page.y += GAP
    columns = [page.part(number * (each + MARGIN), each) for number in range(len(scenes))]
    for column, figure in zip(columns, still.figures, strict=True):
        column.figure(figure, side)
    aside = page.part(aside_at, ASIDE_WIDTH)
    aside.legend(legend)
    for column, scene in zip(columns if is_race else [aside], scenes, strict=True):
        column.y += GAP if scene.evidence else 0
        column.evidence(scene)
    page.y = max(column.y for column in (*columns, aside)) + GAP / 2
    page.write(still.caption, 17, bold=is_race)
    return Picture(
        width + 2 * MARGIN, math.ceil(page.y) + MARGIN * 3 // 4, palette.paper, page.shapes
    )


def _legend_of(scenes: Sequence[Scene]) -> list[LegendEntry]:
    """Each meaning once."""
    samples = {meaning: look for scene in scenes for look, meaning in scene.legend}
    return [(look, meaning) for meaning, look in samples.items()]
