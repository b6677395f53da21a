"""Uses the real app as a person would: keys and clicks in, the screen's text out.

Starting the app is slow. Tests of anything but Textual's own part use `tests.tui.headless`.
"""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps
from time import monotonic

from textual.events import Paste, Resize
from textual.geometry import Offset, Size

from tests.tui.probe import PATIENCE_SECONDS, Probe, events_of, launch_on, sequence_of
from tui.app import Gridlight

PRESS = "\x1b[<0;{};{}M"
MOVE = "\x1b[<32;{};{}M"
RELEASE = "\x1b[<0;{};{}m"
"""These are a terminal's reports of the left button, at a column and a line."""
POLL_SECONDS = 0.02


def in_loop(test):
    """Run an asynchronous test in an event loop of its own."""

    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def app_on(source=None, number=1, settings=None, **launch):
    return Gridlight(launch_on(source, number, **launch), settings)


@asynccontextmanager
async def using(*args, size=(80, 24), opening="Help", **kwargs):
    """Start the app as `app_on` describes it, and wait until the words in `opening` show."""
    app = app_on(*args, **kwargs)
    async with app.run_test(size=size, notifications=True) as pilot:
        driver = Driver(app, pilot)
        await driver.sees(opening)
        await driver.settle()
        yield driver


class Driver(Probe):
    def __init__(self, app, pilot):
        super().__init__(app.controller)
        self.app = app
        self.pilot = pilot

    # Reading.

    @property
    def screen(self):
        """The puzzle's screen, even while a dialog covers it."""
        return self.app.puzzle_screen

    @property
    def is_covered(self):
        return self.app.screen is not self.screen

    @property
    def has_quit(self):
        return self.app.return_code is not None

    @property
    def board_layout(self):
        """Which cells of the board are in view, and at what size."""
        return self.screen.stage.boards[0].layout

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    # Waiting.

    async def settle(self):
        """Wait until every key so far has been acted on, and the result is on the screen."""
        await self.pilot.pause(0)
        await self.app.type_ahead.keys.join()
        await self.app.type_ahead.ready.wait()
        await self.pilot.pause(0)

    async def until(self, condition):
        deadline = monotonic() + PATIENCE_SECONDS
        while not condition():
            assert monotonic() < deadline, f"still waiting, with this on the screen:\n{self.text}"
            await asyncio.sleep(POLL_SECONDS)

    async def until_idle(self):
        await self.until(lambda: not self.is_busy)

    async def sees(self, *phrases):
        """Wait until all the phrases show at once, however their lines are broken."""

        def shows_all():
            flat = " ".join(self.text.replace("▌", " ").replace("│", " ").split())
            return all(phrase in flat for phrase in phrases)

        await self.until(shows_all)

    # Keys.

    def send(self, text):
        """Give the app what a terminal would send, without waiting for the result."""
        for event in events_of(text):
            self.app.post_message(event)

    async def press(self, keys):
        """Press keys, each of which is a character or a name in `SEQUENCES`."""
        for key in keys.split():
            self.send(sequence_of(key))
        await self.settle()

    async def type(self, text):
        self.send(str(text))
        await self.settle()

    async def paste(self, text):
        """Put text into a field all at once, which is much quicker than a key at a time."""
        self.app.post_message(Paste(text))
        await self.settle()

    async def answer(self, question, text=""):
        """Wait for a dialog, type into it, and press Enter."""
        await self.sees(question)
        await self.type(text)
        await self.press("enter")

    # The mouse, and the terminal.

    def offset_of(self, cell):
        """Return a spot on the screen where a cell is drawn."""
        board = self.screen.stage.boards[0]
        region = board.region
        spots = (Offset(x, y) for y in region.line_range for x in region.column_range)
        return next(spot for spot in spots if board.cell_at(spot) == cell)

    async def mouse(self, report, offset):
        """Send a terminal's report. Pilot's own clicks each wait up to a second for an idle CPU."""
        x, y = offset
        self.send(report.format(x + 1, y + 1))
        await self.settle()

    async def drag(self, origin, cell):
        await self.until(lambda: not self.is_covered)
        await self.settle()
        await self.mouse(PRESS, self.offset_of(origin))
        await self.mouse(RELEASE, self.offset_of(cell))

    async def click(self, *cells):
        for cell in cells:
            await self.drag(cell, cell)

    async def click_on(self, words):
        await self.until(lambda: words in self.text)
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if words in line)
        for report in PRESS, RELEASE:
            await self.mouse(report, (line.index(words) + 1, y))

    def send_size(self, width, height):
        """Tell the app that the terminal has a new size, without waiting for the result."""
        size = Size(width, height)
        self.app._driver._size = size
        self.app.post_message(Resize(size, size))

    async def resize(self, width, height):
        self.send_size(width, height)
        await self.until(lambda: self.app.screen.size == (width, height))
        await self.settle()
