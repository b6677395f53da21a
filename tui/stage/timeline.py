"""The bar of the timeline, which can be clicked and dragged."""

import math
from collections.abc import Callable
from itertools import groupby

from textual.geometry import Offset, Region

from tui.drawing.palette import Palette
from tui.drawing.text import clipped
from tui.frame import Row, Span, TimelineState
from tui.stage.blocks import Block, Gesture, rows_block

MARK = "•"
MOST_MARKED_SHARE = 0.4
"""More marks than this would hide the bar, and tell nothing."""
LEAST_ROOM_FOR_PACE = len("paused") + 2


class TimelineBar(Gesture):
    """A bar draws one state of a timeline. It is also the gesture of dragging along it."""

    def __init__(
        self, state: TimelineState, pace: str, region: Region, go_to: Callable[[int], None]
    ) -> None:
        self._state = state
        self._region = region
        self._go_to = go_to
        # The words keep their room at any position, and in a pause, so the bar holds still.
        self._count = self._count_at(state.position).ljust(len(self._count_at(state.length)))
        pace_room = min(max(LEAST_ROOM_FOR_PACE, len(state.pace)), region.width // 3)
        self._pace = f"  {clipped(pace, pace_room):>{pace_room}}"
        self._columns = max(2, region.width - len(self._count) - len(self._pace))

    def block(self, palette: Palette) -> Block:
        spots = [self._spot(column, has_marks=True) for column in range(self._columns)]
        if sum(spot.text == MARK for spot in spots) > MOST_MARKED_SHARE * self._columns:
            spots = [self._spot(column, has_marks=False) for column in range(self._columns)]
        spans = [
            Span("".join(spot.text for spot in run), tone)
            for tone, run in groupby(spots, key=lambda spot: spot.tone)
        ]
        row = Row.of([*spans, Span(self._count), Span(self._pace, "faint")])
        return rows_block(self._region, [row], palette)._replace(press=self._press)

    def _count_at(self, position: int) -> str:
        state = self._state
        more = "" if state.is_whole else "+"
        return f"  {state.unit} {position:,}/{state.length:,}{more}"

    def _spot(self, column: int, *, has_marks: bool) -> Span:
        """Draw one column of the bar, which stands for a span of steps."""
        state = self._state
        knob = state.position * (self._columns - 1) // max(1, state.length)
        if column == knob:
            return Span("●", "strong")
        after = max(0, self._position_at(column) - 1)
        until = min(self._position_at(column + 1) - 1, state.length)
        if state.has_warning(after, until):
            return Span("▲", "bad")
        if has_marks and state.has_marker(after, until):
            return Span(MARK, "accent" if column < knob else "faint")
        return Span("━", "accent") if column < knob else Span("─", "track")

    def _position_at(self, column: int) -> int:
        """Return the first position that puts the knob in this column."""
        return math.ceil(column * self._state.length / (self._columns - 1))

    def _press(self, point: Offset) -> Gesture | None:
        if point.x - self._region.x > self._columns:
            return None
        self.move(point)
        return self

    def move(self, point: Offset) -> None:
        column = max(0, min(point.x - self._region.x, self._columns - 1))
        self._go_to(self._position_at(column))
