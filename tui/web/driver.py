"""A Textual driver whose terminal is xterm.js, on the page."""

from asyncio import TimerHandle

from textual import events
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.geometry import Size

from tui import page

# The other screen, no cursor, reports of clicks and drags, and pastes in brackets.
MODES = "1049h", "25l", "1002h", "1006h", "2004h"
ESCAPE = "\x1b"
ESCAPE_SECONDS = 0.11
"""The parser gives up on an unfinished sequence, such as Alt+[, after a tenth of a second."""


class PageDriver(Driver):
    """The page sends what is typed and its size, and shows what is written."""

    _tick: TimerHandle | None = None

    def write(self, data: str) -> None:
        page.send("write", text=data)

    def start_application_mode(self) -> None:
        self._parser = XTermParser()
        page.on("input", self._feed)
        page.on("resize", self._resize)
        self.write("".join(f"\x1b[?{mode}" for mode in MODES))
        assert self._size
        self._resize(*self._size)

    def _feed(self, text: str) -> None:
        if text == ESCAPE:  # The page sends each key apart, so this begins no sequence.
            self.process_message(events.Key("escape", text))
            return
        for event in self._parser.feed(text):
            self.process_message(event)
        if self._tick:
            self._tick.cancel()
        self._tick = self._loop.call_later(ESCAPE_SECONDS, self._flush_escape)

    def _flush_escape(self) -> None:
        for event in self._parser.tick():
            self.process_message(event)

    def _resize(self, columns: int, rows: int) -> None:
        self._size = columns, rows
        size = Size(columns, rows)
        self.send_message(events.Resize(size, size))

    def disable_input(self) -> None:
        page.on("input", lambda text: None)

    def stop_application_mode(self) -> None:
        self.disable_input()
