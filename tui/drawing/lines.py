"""Drawing the part of a walk or a link that passes through one cell.

On a board of tall cells a line is a solid band. On a flat one, or without colour, it is a stroke.
Either is double where a walk goes over its own tracks.
"""

from rich.style import Style

from core.board import Cell
from puzzles.shared.display.scene import DIAGONALS, DOWN, LEFT, RIGHT, UP, Look
from tui.drawing.canvas import Canvas
from tui.drawing.colours import ink_on, luminance
from tui.drawing.text import style

_JOINTS = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
"""These are indexed by the bit mask of the sides through which a line leaves the cell."""
_DOUBLE_JOINTS = " ║═╚║║╔╠═╝═╩╗╣╦╬"
_DASHED_JOINTS = {UP | DOWN: "╏", LEFT | RIGHT: "╍"}
_LEAST_DIFFERENCE_IN_LIGHT = 0.25
"""Dashes turn black or white where their own colour is closer than this to what is behind."""
_ALL_SIDES = UP | RIGHT | DOWN | LEFT
_THICKNESS = 2
_CORNER_INSET = 0.3
"""A diagonal's last stroke is this share of a row short of the corner, so that strokes line up."""


def draw_band(canvas: Canvas, look: Look, colour: str) -> None:
    """Paint a band from the centre to each side and corner through which the line leaves."""
    dots_down = 2 * canvas.height
    top = canvas.height - 1 if canvas.is_small else 2 * canvas.middle
    left = canvas.centred_start(_THICKNESS)
    level = range(top, top + _THICKNESS)
    upright = range(left, left + _THICKNESS)
    arms = {
        UP: (range(level.stop), upright),
        DOWN: (range(top, dots_down), upright),
        LEFT: (level, range(upright.stop)),
        RIGHT: (level, range(left, canvas.width)),
    }
    for side, (dot_rows, columns) in arms.items():
        if look.line & side:
            canvas.paint(dot_rows, columns, colour)
    for (down, across), corner in DIAGONALS.items():
        if look.line & corner:
            # The band's end is centred on the corner, so that the next cell's goes straight on.
            end_top = dots_down - 1 if down > 0 else -1
            end_left = canvas.width - 1 if across > 0 else -1
            _sweep(canvas, (top, left), (end_top, end_left), colour)


def split_band(canvas: Canvas, look: Look, colour: str, ground: str) -> None:
    """Draw each straight arm of a band as two thin lines, if the walk crosses it again."""
    paint = style(colour, ground, bold=True)
    left = canvas.centred_start(_THICKNESS)
    upright = range(left, left + _THICKNESS)
    if canvas.is_small:  # The band lies across both rows.
        level, rails = range(canvas.height), "━"
    else:
        level, rails = range(canvas.middle, canvas.middle + 1), "═"
    arms = {
        UP: (range(level.start), upright, "┃"),
        DOWN: (range(level.stop, canvas.height), upright, "┃"),
        LEFT: (level, range(upright.start), rails),
        RIGHT: (level, range(upright.stop, canvas.width), rails),
    }
    for side, (rows, columns, character) in arms.items():
        if look.retraced & side:
            canvas.fill(rows, columns, character, paint)
    if look.retraced == look.line == LEFT | RIGHT:
        canvas.fill(level, upright, rails, paint)
    elif look.retraced & (UP | DOWN) and not look.line & (LEFT | RIGHT):
        canvas.fill(level, upright, "┃", paint)


def _sweep(canvas: Canvas, start: Cell, end: Cell, colour: str) -> None:
    """Paint with a square brush, whose top left dot goes from one place to another."""
    down = end[0] - start[0]
    across = end[1] - start[1]
    steps = max(abs(down), abs(across))
    for step in range(steps + 1):
        top = start[0] + round(down * step / steps)
        left = start[1] + round(across * step / steps)
        canvas.paint(range(top, top + _THICKNESS), range(left, left + _THICKNESS), colour)


def draw_dashes(canvas: Canvas, look: Look, colour: str, *, is_on_band: bool) -> None:
    """Draw a dashed line over a band. A stroke has no room for one, and is left whole."""
    sides = look.dashes if is_on_band else look.dashes & ~look.line
    row, column = canvas.middle, canvas.centre
    arms = {
        UP: [(y, column, "╏") for y in range(row)],
        DOWN: [(y, column, "╏") for y in range(row + 1, canvas.height)],
        LEFT: [(row, x, "╍") for x in range(column)],
        RIGHT: [(row, x, "╍") for x in range(column + 1, canvas.width)],
    }
    for (down, across), corner in DIAGONALS.items():
        y = canvas.last_row if down > 0 else 0
        x = canvas.last_column if across > 0 else 0
        arms[corner] = [(y, x, "•")]
    spots = [spot for side, arm in arms.items() if sides & side for spot in arm]
    if is_on_band or not look.line:
        spots.append((row, column, _DASHED_JOINTS.get(sides, "•")))
    for y, x, character in spots:
        behind = canvas.colour_at(y, x)
        is_clear = abs(luminance(colour) - luminance(behind)) > _LEAST_DIFFERENCE_IN_LIGHT
        canvas.put(y, x, character, style(colour if is_clear else ink_on(behind), behind, True))


def draw_stroke(canvas: Canvas, look: Look, colour: str, ground: str) -> None:
    """Draw a stroke from the centre to each side and corner through which the line leaves."""
    paint = style(colour, ground, bold=True)
    sides = look.line & _ALL_SIDES
    level = range(canvas.middle, canvas.middle + 1)
    upright = range(canvas.centre, canvas.centre + 1)
    arms = {
        UP: (range(level.start), upright, "┃", "║"),
        DOWN: (range(level.stop, canvas.height), upright, "┃", "║"),
        LEFT: (level, range(upright.start), "━", "═"),
        RIGHT: (level, range(upright.stop, canvas.width), "━", "═"),
    }
    for side, (rows, columns, single, double) in arms.items():
        if sides & side:
            canvas.fill(rows, columns, double if look.retraced & side else single, paint)
    for direction, corner in DIAGONALS.items():
        if look.line & corner:
            _draw_diagonal(canvas, direction, paint)
    joints = _DOUBLE_JOINTS if look.retraced == sides else _JOINTS
    canvas.put(canvas.middle, canvas.centre, joints[sides] if sides else "•", paint)


def _draw_diagonal(canvas: Canvas, direction: Cell, paint: Style) -> None:
    """Draw from the centre to a corner, with one stroke in each row on the way."""
    down, across = direction
    stroke = "╲" if down == across else "╱"
    rows = canvas.last_row - canvas.middle if down > 0 else canvas.middle
    columns = canvas.last_column - canvas.centre if across > 0 else canvas.centre
    if not rows:
        canvas.put(canvas.middle, canvas.centre + across * columns, stroke, paint)
    for step in range(1, rows + 1):
        reach = round(columns * step / (rows + _CORNER_INSET))
        canvas.put(canvas.middle + down * step, canvas.centre + across * reach, stroke, paint)
