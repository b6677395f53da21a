"""A side panel: rows, of which some can be chosen."""

from dataclasses import dataclass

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
        self._top, self._counters, self._subtitle = 0, "", ""
        self._palette: Palette | None = None
        self._visible: list[Row] = []
        self._titles: tuple[object, ...] = ()

    def show(self, panels: dict[str, Panel], palette: Palette, counters: str = "") -> None:
        if self.current not in panels:
            self.action_open(next(iter(panels)))
        if palette != self._palette:
            self._palette, self.styles.border = palette, ("round", palette.speck)
        before, self.rows = self.rows, panels[self.current](*self.size)
        if self.rows[:1] != before[:1] and not any(row.tone == "current" for row in self.rows):
            self._top = 0  # a new text is read from its start
        self._set_tabs(list(panels), palette)
        self._counters = counters
        self._scroll()

    def forget(self) -> None:
        """Rows that are out of sight would go stale, so none may be chosen."""
        self.rows, self.selected = [], None

    def _set_tabs(self, names: list[str], palette: Palette) -> None:
        """The tabs scroll, to keep the current one in view."""
        room = self.size.width - 4
        if self._titles == (titles := (names, self.current, room, palette)):
            return
        self._titles, at = titles, names.index(self.current)
        gap = "  " if len("  ".join(names)) <= room else " "

        def tabs(start: int, stop: int) -> list[tuple[str, str]]:
            earlier = [("‹", names[start - 1])] if start else []
            later = [("›", name) for name in names[stop : stop + 1]]
            return [*earlier, *((name, name) for name in names[start:stop]), *later]

        windows = (tabs(a, b) for a in range(at + 1) for b in range(len(names), at, -1))
        fitting = (each for each in windows if len(gap.join(text for text, _ in each)) <= room)
        lit = "current" if names[1:] else "strong"
        self.border_title = Content(gap).join(
            toned(text, lit, palette)
            if text == self.current
            else toned(text, "", palette, f"open({name!r})")
            for text, name in next(fitting, [(self.current, self.current)])
        )

    def _set_subtitle(self) -> None:
        has_more = self._top + self.size.height < len(self.rows)
        text = f"↓ more  {self._counters}".strip() if has_more else self._counters
        while len(text) > self.size.width - 4 and "  " in text:
            text = text.rpartition("  ")[0]
        if text != self._subtitle:
            self._subtitle, self.border_subtitle = text, Content(text)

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
        self._set_subtitle()
        visible = [
            _highlighted(row) if n == self.selected else row
            for n, row in enumerate(rows[self._top : self._top + height], self._top)
        ]
        if visible != self._visible:
            self._visible = visible
            self.refresh()

    def render_line(self, y: int) -> Strip:
        row, width = self._visible[y] if y < len(self._visible) else Row(""), self.size.width
        palette, segments = self._palette or Palette(), list[Segment]()

        def paint(tone: str) -> RichStyle:
            return (self.visual_style + tone_style(tone, palette)).rich_style

        for text, tone, sample in row.parts:
            if sample:
                segments += draw_cell(sample, len(text), 1, palette)[0]
            else:
                segments.append(Segment(one_line(text), paint(tone)))
        strip, ground = Strip(segments), paint(row.tone)
        if strip.cell_length > width:
            strip = Strip([*strip.crop(0, width - 1), Segment("…", ground)])
        return strip.adjust_cell_length(width, ground)

    def action_open(self, name: str) -> None:
        self.current, self.selected, self._top = name, None, 0
        self.post_message(self.Chosen(name, ""))

    def move(self, direction: int) -> None:
        """Select the next row that can be chosen, or scroll if none can."""
        choosable = [n for n, row in enumerate(self.rows) if row.target is not None]
        if not choosable and not any(row.tone == "current" for row in self.rows):
            self._top += direction
            self._scroll()
            return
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
