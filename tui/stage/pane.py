"""A pane on the screen: its title, its board, and its figures underneath."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from tui.drawing.palette import Palette
from tui.drawing.text import clipped
from tui.frame import Meter, Pane, Row, Span
from tui.stage.bars import spread, width_of
from tui.stage.blocks import Block, Follow, centred, rows_block, take_top
from tui.stage.board import ZOOM_IN, BoardView

NARROWEST_LABELS = 34
"""A title and its meters get so many columns, even if the board is narrower."""
NARROWEST_NUMBERED_CELL = 3
SEPARATOR = " · "


def lines_round_board(pane: Pane) -> int:
    """Return how many lines a pane needs besides its board."""
    return bool(pane.title) + (len(pane.meters) or 1)


def pane_blocks(
    view: BoardView, pane: Pane, region: Region, palette: Palette, follow: Follow | None = None
) -> list[Block]:
    """Centre a pane in a region, with its cells as large as they can be."""
    other_lines = lines_round_board(pane)
    layout = view.fit(pane.scene, region.width, region.height - other_lines, palette)
    gap = 1 if layout.height + other_lines < region.height else 0
    group = centred(region, region.width, layout.height + other_lines + gap)
    title, rest = take_top(group, bool(pane.title))
    board, rest = take_top(rest, min(layout.height, rest.height - len(pane.meters)))
    _, below = take_top(rest, gap)

    has_room_for_numbers = layout.columns.size >= NARROWEST_NUMBERED_CELL
    shows_numbers = pane.cell_text and pane.scene.has_numbers and has_room_for_numbers
    if shows_numbers and pane.meters:  # they take the place of the status
        pane = pane._replace(title=f"{pane.title}{SEPARATOR}cells show {pane.cell_text}")

    labels_width = min(region.width, max(layout.width, NARROWEST_LABELS, _title_width(pane)))
    blocks = [
        view.block(centred(board, layout.width, layout.height)),
        rows_block(centred(title, labels_width, 1), [_title_row(pane, labels_width)], palette),
    ]
    if pane.meters:
        below = centred(below, labels_width, below.height)
        return [*blocks, rows_block(below, meter_rows(pane.meters, labels_width), palette)]
    phrases = [*view.remarks(), *(Span(phrase, "faint") for phrase in pane.scene.status)]
    if shows_numbers:
        phrases.append(Span(f"cells show {pane.cell_text} (i)", "faint", command="cell_text"))
    elif pane.cell_text and not has_room_for_numbers and not view.remarks():
        phrases.append(ZOOM_IN)
    status = _status_row(phrases, below.width)
    return [*blocks, rows_block(below, [status], palette, follow=follow)]


def _title_width(pane: Pane) -> int:
    return cell_len(pane.title) + (cell_len(pane.badge.text) + 2 if pane.badge else 0)


def _title_row(pane: Pane, width: int) -> Row:
    badge = [Span(f" {pane.badge.text}", pane.badge.tone)] if pane.badge else []
    room = width - width_of(badge)
    return spread([Span(clipped(pane.title, room), "strong")], badge, width)


def _status_row(phrases: list[Span], width: int) -> Row:
    """Centre as many whole phrases as fit."""
    spans = phrases[:1]
    for phrase in phrases[1:]:
        longer = [*spans, Span(SEPARATOR, "faint"), phrase]
        if width_of(longer) > width:
            break
        spans = longer
    return Row.of([Span(" " * ((width - width_of(spans)) // 2), "faint"), *spans])


def meter_rows(meters: Sequence[Meter], width: int) -> list[Row]:
    """Return a row for each meter: its label, its bar and its figure."""
    label_width = max(cell_len(meter.label) for meter in meters) + 1
    figure_width = max(cell_len(meter.figure) for meter in meters) + 1
    length = max(0, width - label_width - figure_width)
    rows = []
    for meter in meters:
        filled = round(length * min(1, meter.share))
        spans = [
            Span(meter.label.ljust(label_width), "faint"),
            Span("━" * filled, meter.tone),
            Span("─" * (length - filled), "track"),
            Span(meter.figure.rjust(figure_width), "strong"),
        ]
        rows.append(Row.of(spans))
    return rows
