"""A panel on the screen: a heading or a row of tabs, and rows of which some can be chosen."""

from collections.abc import Callable, Mapping
from functools import partial

from textual.geometry import Region

from tui.drawing.palette import Palette
from tui.frame import Panel, Row, Span
from tui.panels.rows import BAR
from tui.stage.bars import spread, width_of
from tui.stage.blocks import Block, Wheel, rows_block, take_top

LEAST_HEIGHT_FOR_PADDING = 12
LEAST_WIDTH_FOR_PADDING = 44
OPEN = "panel "
"""The command that opens a panel is this, followed by the panel's name."""


def _highlighted(row: Row) -> Row:
    """A row in parts has only its first lit, as the colours of the rest have a meaning."""
    first, *rest = row.parts
    if not rest:
        return Row(row.text, "selected", row.target)
    return Row.of([first._replace(tone="selected"), *rest], row.target)


class PanelView:
    """A view shows one of several panels, and keeps its place in it."""

    def __init__(self, follow: Callable[[str, int | str], None]) -> None:
        """`follow` takes the name of a panel, and the target of a row that was chosen in it."""
        self.current = ""
        self.names: list[str] = []
        self.rows: list[Row] = []
        self.selected: int | None = None
        self._top = 0
        """The first row in view."""
        self._follow = follow
        self._subject: object = None
        self._most_lines = 0

    def block(
        self, panels: Mapping[str, Panel], room: Region, palette: Palette, subject: object = None
    ) -> Block:
        """Return the open panel. Given a `subject`, it takes only the lines that it needs.

        It then shrinks only for a new subject, so that whatever is under it holds still.
        """
        self.names = list(panels)
        if self.current not in panels:
            self.open(self.names[0])
        indent = 1 if room.width >= LEAST_WIDTH_FOR_PADDING else 0
        top_lines = 2 if room.height >= LEAST_HEIGHT_FOR_PADDING else 1
        height = max(1, room.height - top_lines)
        self._take(panels[self.current](max(1, room.width - 2 * indent), height))
        self._scroll(height)

        has_more = self._top + height < len(self.rows)
        rows = [self._heading(room.width, indent, has_more), Row("")][:top_lines]
        for index, row in enumerate(self.rows[self._top : self._top + height], self._top):
            rows.append(_indented(_highlighted(row) if index == self.selected else row, indent))
        if subject:
            room, _ = take_top(room, self._lines_kept(len(rows) + 1, (subject, room)))
        block = rows_block(room, rows, palette, "surface", partial(self._click, self.current))
        return block._replace(wheel=self._turn_wheel)

    def _lines_kept(self, needed: int, subject: object) -> int:
        if subject != self._subject:
            self._subject = subject
            self._most_lines = 0
        self._most_lines = max(self._most_lines, needed)
        return self._most_lines

    def _take(self, rows: list[Row]) -> None:
        is_new_text = rows[:1] != self.rows[:1]
        self.rows = rows
        if is_new_text and self._current_row() is None:
            self._top = 0  # a new text is read from its start

    def _heading(self, width: int, indent: int, has_more: bool) -> Row:
        more = [Span("↓ ", "key")] if has_more else []
        if len(self.names) == 1:
            return spread([Span(" " * indent + f" {self.current}", "heading")], more, width)
        tabs = [Span(" " * indent)]
        for name in self.names:
            tone = "current" if name == self.current else "faint"
            tabs.append(Span(f" {name} ", tone, command=OPEN + name))
        hint = [Span("Tab" + " " * (indent + 1), "key", command="next_panel")]
        while width_of(tabs) > width and len(tabs) > 2 and tabs[1].tone != "current":
            del tabs[1]  # the current tab must be in view
        endings: list[list[Span]] = [[*more, *hint], more, []]
        fitting = (ending for ending in endings if width_of([*tabs, *ending]) <= width)
        return spread(tabs, next(fitting, []), width)

    def _current_row(self) -> int | None:
        return next((index for index, row in enumerate(self.rows) if row.tone == "current"), None)

    def _scroll(self, height: int) -> None:
        """Keep the selected row in view, or else the current one."""
        if self.selected is not None:
            self.selected = min(self.selected, len(self.rows) - 1) if self.rows else None
        wanted = self._current_row() if self.selected is None else self.selected
        if wanted is not None:
            margin = min(3, height // 3)
            self._top = min(self._top, wanted - margin)
            self._top = max(self._top, wanted + margin + 1 - height)
        self._top = max(0, min(self._top, len(self.rows) - height))

    # Keys and the mouse.

    def open(self, name: str) -> None:
        self.current = name
        self.selected = None
        self._top = 0

    def turn(self, direction: int) -> None:
        """Open the next panel, or the one before."""
        if self.current in self.names:
            index = self.names.index(self.current) + direction
            self.open(self.names[index % len(self.names)])

    def forget(self) -> None:
        """Drop the rows, which would go stale out of sight, so that none can be chosen."""
        self.names = []
        self.rows = []
        self.selected = None

    def move(self, direction: int) -> None:
        """Select the next row that can be chosen, or scroll if none can."""
        choosable = [index for index, row in enumerate(self.rows) if row.target is not None]
        if not choosable and self._current_row() is not None:
            choosable = list(range(len(self.rows)))  # plain scrolling would snap back to that row
        if not choosable:
            self._top += direction
        elif self.selected in choosable:
            place = choosable.index(self.selected) + direction
            self.selected = choosable[max(0, min(place, len(choosable) - 1))]
        else:
            current = [index for index in choosable if self.rows[index].tone == "current"]
            self.selected = (current or choosable)[0]

    def choose(self) -> None:
        """Go to the selected row's target. The rows are about to change, so it is unselected."""
        if self.selected is None:
            return
        target = self.rows[self.selected].target
        self.selected = None
        if target is not None:
            self._follow(self.current, target)

    def _click(self, panel: str, target: int | str) -> None:
        if isinstance(target, str) and target.startswith(OPEN):
            self.open(target.removeprefix(OPEN))
        else:
            self._follow(panel, target)

    def _turn_wheel(self, wheel: Wheel) -> None:
        down, _ = wheel.direction
        if down:
            self.move(down)


def _indented(row: Row, columns: int) -> Row:
    """Indent a row. If it starts with a bar, that stays at the very edge of the panel."""
    if not columns:
        return row
    margin = Span(" " * columns, row.tone)
    first, *rest = row.parts
    spans = (first, margin, *rest) if first.text == BAR else (margin, first, *rest)
    return row._replace(text=margin.text + row.text, spans=spans)
