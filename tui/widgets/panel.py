"""A side panel: rows, of which some can be chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.content import Content
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.cells import draw_cell
from tui.drawing.palette import Palette
from tui.frame import Panel, Row
from tui.printable import one_line
from tui.widgets.tones import tone_style, toned

BORDER_TEXT_MARGIN = 4


class _Tab(NamedTuple):
    text: str
    opens: str


def _tabs_that_fit(names: list[str], current: str, room: int, gap: str) -> list[_Tab]:
    """Return the longest run of tabs that holds the current one. Arrows lead to the others."""
    index = names.index(current)
    for start in range(index + 1):
        for stop in range(len(names), index, -1):
            tabs = [_Tab(name, name) for name in names[start:stop]]
            if start > 0:
                tabs.insert(0, _Tab("‹", names[start - 1]))
            if stop < len(names):
                tabs.append(_Tab("›", names[stop]))
            if len(gap.join(tab.text for tab in tabs)) <= room:
                return tabs
    return [_Tab(current, current)]


def _highlighted(row: Row) -> Row:
    """A row in parts has only its first lit, as the colours of the rest have a meaning."""
    first, *rest = row.parts
    if not rest:
        return Row(row.text, "selected", row.target)
    return Row.of([first._replace(tone="selected"), *rest], row.target)


class SidePanel(Widget):
    ALLOW_SELECT = False

    @dataclass
    class Chosen(Message):
        panel: str
        target: int | str

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.current = ""
        self.rows: list[Row] = []
        self.selected: int | None = None
        self._top = 0
        """The first row in view."""
        self._counters: Sequence[str] = ()
        self._subtitle = ""
        self._palette: Palette | None = None
        self._visible: list[Row] = []
        self._tabs_made_for: tuple[object, ...] = ()

    def show(
        self, panels: dict[str, Panel], palette: Palette, counters: Sequence[str] = ()
    ) -> None:
        if self.current not in panels:
            self.action_open(next(iter(panels)))
        if palette != self._palette:
            self._palette = palette
            self.styles.border = "round", palette.speck
        first_row_before = self.rows[:1]
        self.rows = panels[self.current](*self.size)
        if self.rows[:1] != first_row_before and self._current_row() is None:
            self._top = 0  # a new text is read from its start
        self._set_tabs(list(panels), palette)
        self._counters = counters
        self._scroll()

    def forget(self) -> None:
        """Drop the rows, which would go stale out of sight, so that none can be chosen."""
        self.rows = []
        self.selected = None

    def _current_row(self) -> int | None:
        return next((index for index, row in enumerate(self.rows) if row.tone == "current"), None)

    def _set_tabs(self, names: list[str], palette: Palette) -> None:
        room = self.size.width - BORDER_TEXT_MARGIN
        made_for = names, self.current, room, palette
        if made_for == self._tabs_made_for:
            return
        self._tabs_made_for = made_for
        gap = "  " if len("  ".join(names)) <= room else " "
        contents = []
        for tab in _tabs_that_fit(names, self.current, room, gap):
            if tab.text == self.current:
                contents.append(toned(tab.text, "current" if len(names) > 1 else "strong", palette))
            else:
                contents.append(toned(tab.text, "", palette, f"open({tab.opens!r})"))
        self.border_title = Content(gap).join(contents)

    def _set_subtitle(self) -> None:
        has_more = self._top + self.size.height < len(self.rows)
        parts = ["↓ more", *self._counters] if has_more else list(self._counters)
        while len(parts) > 1 and len("  ".join(parts)) > self.size.width - BORDER_TEXT_MARGIN:
            parts.pop()
        text = "  ".join(parts)
        if text != self._subtitle:
            self._subtitle = text
            self.border_subtitle = Content(text)

    def _scroll(self) -> None:
        """Keep the selected row in view, or else the current one."""
        height = self.size.height
        if self.selected is not None:
            self.selected = min(self.selected, len(self.rows) - 1) if self.rows else None
        wanted = self._current_row() if self.selected is None else self.selected
        if wanted is not None:
            margin = min(3, height // 3)
            self._top = min(self._top, wanted - margin)
            self._top = max(self._top, wanted + margin + 1 - height)
        self._top = max(0, min(self._top, len(self.rows) - height))
        self._set_subtitle()

        in_view = enumerate(self.rows[self._top : self._top + height], self._top)
        visible = [_highlighted(row) if index == self.selected else row for index, row in in_view]
        if visible != self._visible:
            self._visible = visible
            self.refresh()

    def render_line(self, y: int) -> Strip:
        row = self._visible[y] if y < len(self._visible) else Row("")
        width = self.size.width
        palette = self._palette or Palette()

        def style_of(tone: str) -> RichStyle:
            return (self.visual_style + tone_style(tone, palette)).rich_style

        segments: list[Segment] = []
        for span in row.parts:
            if span.sample:
                segments += draw_cell(span.sample, len(span.text), 1, palette)[0]
            else:
                segments.append(Segment(one_line(span.text), style_of(span.tone)))
        strip = Strip(segments)
        if strip.cell_length > width:
            strip = Strip([*strip.crop(0, width - 1), Segment("…", style_of(row.tone))])
        return strip.adjust_cell_length(width, style_of(row.tone))

    def action_open(self, name: str) -> None:
        self.current = name
        self.selected = None
        self._top = 0
        self.post_message(self.Chosen(name, ""))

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
        self._scroll()

    def choice(self) -> int | str | None:
        """Return the selected row's target. The rows are about to change, so it is unselected."""
        if self.selected is None:
            return None
        target = self.rows[self.selected].target
        self.selected = None
        return target

    def on_click(self, event: events.Click) -> None:
        y = event.y - self.gutter.top
        if not 0 <= y < min(self.size.height, len(self.rows) - self._top):
            return
        target = self.rows[self._top + y].target
        if target is not None:
            self.post_message(self.Chosen(self.current, target))

    def on_mouse_scroll_down(self) -> None:
        self.move(1)

    def on_mouse_scroll_up(self) -> None:
        self.move(-1)
