"""Painting one item of the browser: its thumbnail, and the caption under that."""

from dataclasses import replace
from time import perf_counter

from rich.segment import Segment
from textual.geometry import Region, Size

from tui.browser.section import Item, Section
from tui.drawing.palette import Palette
from tui.drawing.rows import paint_row
from tui.drawing.text import PaintedLine, clipped
from tui.drawing.thumbnail import thumbnail
from tui.drawing.tones import fill_colour, tone_style
from tui.frame import Row, Span
from tui.panels.rows import blank_rows, wrapped
from tui.stage.bars import spread, width_of

SMALL_PICTURE = Size(18, 6)
LARGE_PICTURE = Size(27, 9)
ROOM_FOR_LARGE = Size(110, 37)
SECONDS_FOR_THUMBNAILS = 0.04
"""Any that would take a frame past this time wait for the next frame."""


def least_size(section: Section, room: Region) -> Size:
    """Return the size that a section's items need, with their margins and their captions."""
    is_roomy = room.width >= ROOM_FOR_LARGE.width and room.height >= ROOM_FOR_LARGE.height
    picture = LARGE_PICTURE if is_roomy else SMALL_PICTURE
    return Size(picture.width + 2, 1 + picture.height + section.name_lines + 1)


class ItemPainter:
    """A painter keeps the thumbnails of the last frame, which most frames show again."""

    def __init__(self) -> None:
        self.has_skipped = False
        """Whether this frame has left a thumbnail blank, for lack of time."""
        self._kept: dict[tuple[Item, Size, Palette], list[PaintedLine]] = {}
        self._kept_before = self._kept
        self._seconds_spent = 0.0

    def begin(self) -> None:
        """Begin a frame."""
        self.has_skipped = False
        self._kept_before = self._kept
        self._kept = {}
        self._seconds_spent = 0

    def paint(
        self, item: Item, section: Section, size: Size, palette: Palette, is_selected: bool
    ) -> list[PaintedLine]:
        """Return an item's lines. Where they cannot all fit, the picture gives way."""
        surface = "highlight" if is_selected else "paper"
        margin = Segment(" ", tone_style("", palette, surface))
        width = max(1, size.width - 2)
        caption = _caption(item, section.name_lines, width, is_selected)
        picture_size = Size(width, max(0, size.height - 1 - len(caption)))
        lines = [
            *([paint_row(Row(""), width, palette, surface)] if picture_size.height else []),
            *self._picture(item, picture_size, palette, surface),
            *(paint_row(row, width, palette, surface) for row in caption),
        ]
        return [[margin, *line, margin] for line in lines]

    def _picture(self, item: Item, size: Size, palette: Palette, surface: str) -> list[PaintedLine]:
        if isinstance(item.picture, Span):
            return _sign(item.picture, size, palette, surface)
        on_surface = palette
        if not palette.mono:
            on_surface = replace(palette, paper=fill_colour(surface, palette))
        key = item, size, on_surface
        if key in self._kept_before:
            self._kept[key] = self._kept_before[key]
        elif self._seconds_spent < SECONDS_FOR_THUMBNAILS:
            started_at = perf_counter()
            self._kept[key] = thumbnail(item.picture(), *size, on_surface)
            self._seconds_spent += perf_counter() - started_at
        else:
            self.has_skipped = True
            return _sign(Span(""), size, palette, surface)
        return self._kept[key]


def _sign(sign: Span, size: Size, palette: Palette, surface: str) -> list[PaintedLine]:
    """Return a sign on a plain ground, in place of a thumbnail."""
    rows = blank_rows(size.height)
    if rows:
        rows[(size.height - 1) // 2] = Row(sign.text.center(size.width), sign.tone)
    ground = "surface" if surface == "paper" else surface
    return [paint_row(row, size.width, palette, ground) for row in rows]


def _caption(item: Item, name_lines: int, width: int, is_selected: bool) -> list[Row]:
    """Return the number, the name and the badge, and then the detail."""
    lead = [Span("▶", "key")] if is_selected else []
    if item.number:
        lead.append(Span(item.number, "strong"))
    if item.number and item.name[:1].isdigit():  # two numbers would read as one
        lead.append(Span(" · ", "faint"))
    elif lead:
        lead.append(Span(" "))
    room = width - width_of([*lead, item.badge])
    names = wrapped(clipped(item.name, width * name_lines), room) if name_lines > 1 else ()
    first_line = names[0] if names else item.name
    tone = "strong" if is_selected else ""
    rows = [spread([*lead, Span(clipped(first_line, room), tone)], [item.badge], width)]
    if len(names) > 1:
        rows.append(Row(" ".join(names[1:]), tone))
    rows.append(Row.of([item.detail]))
    return rows + blank_rows(name_lines + 1 - len(rows))
