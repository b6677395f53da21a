"""A side panel: rows, of which some can be chosen."""

from dataclasses import dataclass

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from tui.drawing.cells import clipped
from tui.session.frame import Panel, Row
from tui.widgets.bars import TONE_STYLES

_ROW_STYLES = TONE_STYLES | {"bad": "$text-error", "selected": "reverse"}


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
        self._visible: list[Row] = []
        self._titles: tuple[object, ...] = ()

    def show(self, panels: dict[str, Panel], counters: str = "") -> None:
        if self.current not in panels:
            self.action_open(next(iter(panels)))
        self.rows = panels[self.current](*self.size)
        self._set_titles(list(panels), counters)
        self._scroll()

    def forget(self) -> None:
        """Rows that are out of sight would go stale, so none may be chosen."""
        self.rows, self.selected = [], None

    def _set_titles(self, names: list[str], counters: str) -> None:
        width = self.size.width
        while len(counters) > width - 4 and "  " in counters:
            counters = counters.rpartition("  ")[0]
        if self._titles != (titles := (names, self.current, counters, width)):
            self._titles, gap = titles, "  " if width > 42 else " "
            tabs = [
                Content(name)
                .stylize("bold reverse" if name == self.current and names[1:] else "")
                .stylize(Style.from_meta({"@click": f"open({name!r})"}))
                for name in names
            ]
            self.border_title = Content(gap).join(tabs)
            self.border_subtitle = Content(counters)

    def _scroll(self) -> None:
        """Keep the selected row in view, or else the current one."""
        height, rows = self.size.height, self.rows
        if self.selected is not None:
            self.selected = min(self.selected, len(rows) - 1) if rows else None
        current = next((n for n, row in enumerate(rows) if row.tone == "current"), None)
        if (wanted := current if self.selected is None else self.selected) is not None:
            margin = min(3, height // 3)
            self._top = max(min(self._top, wanted - margin), wanted + margin + 1 - height)
        self._top = max(0, min(self._top, len(rows) - height))
        visible = [
            row._replace(tone="selected") if n == self.selected else row
            for n, row in enumerate(rows[self._top : self._top + height], self._top)
        ]
        if visible != self._visible:
            self._visible = visible
            self.refresh()

    def render_line(self, y: int) -> Strip:
        row, width = self._visible[y] if y < len(self._visible) else Row(""), self.size.width
        style = (self.visual_style + Style.parse(_ROW_STYLES.get(row.tone, ""))).rich_style
        return Strip([Segment(clipped(row.text, width), style)]).adjust_cell_length(width, style)

    def action_open(self, name: str) -> None:
        self.current, self.selected, self._top = name, None, 0
        self.post_message(self.Chosen(name, ""))

    def move(self, direction: int) -> None:
        """Select the next row that can be chosen, or scroll if none can."""
        choosable = [n for n, row in enumerate(self.rows) if row.target is not None]
        choosable = choosable or list(range(len(self.rows)))
        if self.selected in choosable:
            index = choosable.index(self.selected) + direction
            self.selected = choosable[max(0, min(index, len(choosable) - 1))]
        elif choosable:
            current = (n for n in choosable if self.rows[n].tone == "current")
            self.selected = next(current, choosable[0])
        self._scroll()

    def choice(self) -> int | str | None:
        """The selected row's target. Rows are about to change, so nothing stays selected."""
        row, self.selected = None if self.selected is None else self.rows[self.selected], None
        return row.target if row else None

    def on_click(self, event: events.Click) -> None:
        y = event.y - self.gutter.top
        in_rows = 0 <= y < min(self.size.height, len(self.rows) - self._top)
        if in_rows and (target := self.rows[self._top + y].target) is not None:
            self.post_message(self.Chosen(self.current, target))

    def on_mouse_scroll_down(self) -> None:
        self.move(1)

    def on_mouse_scroll_up(self) -> None:
        self.move(-1)
