"""Lays out a picture as the screen is laid out: a title bar, the boards, a panel and the band.

A picture grows to hold all its text.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from puzzles.shared.display.scene import LegendEntry, Scene
from puzzles.shared.display.sentence import Sentence
from tui.drawing.palette import Palette
from tui.drawing.tones import fill_colour
from tui.export.column import GAP, Column, board_width
from tui.export.shapes import Box, Picture, Shape
from tui.export.stills import Still
from tui.panels.legend import present_entries

LARGEST_CELL = 72
MARGIN = 28
GUTTER = 40
PADDING = 16
LEAST_FIGURE_WIDTH = 400
LEAST_WIDTH = 640
PANEL_WIDTH = 330
LEGEND_ENTRY_WIDTH = 270
BAND_EDGE = 6
_EDGE_TONES = "good", "bad", "warning"


class Page(NamedTuple):
    """A page is a picture but for its band, whose place may depend on other pages."""

    body: Column
    """All that is above the band. The column has got as far as its foot."""
    panel: Box | None
    """The surface beside the board."""
    sentences: Sequence[Sentence]


def picture_of(still: Still, palette: Palette, longest_side: int) -> Picture:
    [picture] = pictures_of([page_of(still, palette, longest_side)])
    return picture


def page_of(still: Still, palette: Palette, longest_side: int) -> Page:
    """Lay out a still. A board has its working and its legend beside it, and a race underneath."""
    scenes = [figure.scene for figure in still.figures]
    scene = scenes[0]
    is_race = len(scenes) > 1
    side = cell_side(scene, longest_side)
    has_panel = not is_race and bool(scene.legend or scene.evidence)
    least_width = LEAST_FIGURE_WIDTH if is_race or has_panel else LEAST_WIDTH
    figure_width = max(least_width, board_width(scene, side))
    stride = figure_width + GUTTER
    width = len(scenes) * stride + (PANEL_WIDTH if has_panel else -GUTTER)

    body = Column([], palette, MARGIN, 0, width)
    _title_bar(body, still)
    body.write(scene.goal, 16)
    body.y += GAP

    columns = [body.part(number * stride, figure_width) for number in range(len(scenes))]
    for column, figure in zip(columns, still.figures, strict=True):
        column.figure(figure, side)
    panel = None
    if has_panel:
        aside = body.part(stride + PADDING, PANEL_WIDTH - 2 * PADDING)
        _fill_panel(aside, scene)
        columns.append(aside)
        surface = fill_colour("surface", palette)
        panel = Box(body.x + stride, body.y, PANEL_WIDTH, aside.y - body.y, surface)
    body.y = max(column.y for column in columns)
    if is_race:
        body.y += GAP
        body.legend(legend_of(scenes), per_row=width // LEGEND_ENTRY_WIDTH)
    return Page(body, panel, still.sentences)


def _title_bar(body: Column, still: Still) -> None:
    body.y = GAP * 0.75
    body.heading(still.title, 19, Sentence(still.corner, "faint"))
    height = round(body.y + GAP * 0.75)
    surface = fill_colour("surface", body.palette)
    body.shapes.insert(0, Box(0, 0, body.width + 2 * MARGIN, height, surface))
    body.y = height + PADDING


def _fill_panel(column: Column, scene: Scene) -> None:
    """Fill the panel. The legend changes least in a film, so it comes first."""
    column.y += PADDING
    column.legend(present_entries(scene))
    if scene.evidence:
        column.y += GAP
        column.evidence(scene.evidence)
    column.y += GAP


def pictures_of(pages: Sequence[Page]) -> list[Picture]:
    """Finish pages at one size, with their bands in one place, so that a film holds still."""
    width = max(page.body.width for page in pages)
    foot = math.ceil(max(page.body.y for page in pages))
    panel_height = max((page.panel.height for page in pages if page.panel), default=0)
    top = foot + PADDING
    texts = [_band_text(page, top, width) for page in pages]
    has_band = any(page.sentences for page in pages)
    bottom = math.ceil(max(text.y for text in texts)) if has_band else foot

    pictures = []
    for page, text in zip(pages, texts, strict=True):
        palette = page.body.palette
        surfaces: list[Shape] = []
        if page.panel:
            surfaces.append(page.panel._replace(height=panel_height))
        if page.sentences:
            band = Box(MARGIN, top, width, bottom - top, fill_colour("raised", palette))
            tone = page.sentences[0].tone
            edge = palette.colour(tone if tone in _EDGE_TONES else "accent")
            surfaces += band, band._replace(width=BAND_EDGE, colour=edge)
        shapes = [*surfaces, *page.body.shapes, *text.shapes]
        pictures.append(Picture(round(width) + 2 * MARGIN, bottom + MARGIN, palette.paper, shapes))
    return pictures


def _band_text(page: Page, top: float, width: float) -> Column:
    indent = BAND_EDGE + PADDING
    column = Column([], page.body.palette, MARGIN + indent, top + GAP / 2, width - indent)
    for text, tone in page.sentences:
        is_faint = tone == "faint"
        column.write(text, 16, "faint" if is_faint else "text", bold=not is_faint)
    column.y += GAP / 2
    return column


def cell_side(scene: Scene, longest_side: int) -> int:
    fitting = longest_side // max(len(scene.rows), len(scene.columns))
    return max(1, min(LARGEST_CELL, fitting))


def legend_of(scenes: Sequence[Scene]) -> list[LegendEntry]:
    """Merge the scenes' legends, keeping each meaning once."""
    samples = {meaning: look for scene in scenes for look, meaning in present_entries(scene)}
    return [(look, meaning) for meaning, look in samples.items()]
