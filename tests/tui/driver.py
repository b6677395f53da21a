"""Uses the app as a person would: real keys and clicks in, the screen's text out."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from textual._xterm_parser import XTermParser
from textual.geometry import Offset

from puzzles.shared.overrides import Overrides
from tui.app import Gridlight
from tui.session.board_set import BoardSet
from tui.session.session import Launch

SEQUENCES = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "delete": "\x1b[3~",
    "backspace": "\x7f",
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "escape": "\x1b",
    "shift+tab": "\x1b[Z",
    "shift+right": "\x1b[1;2C",
    "shift+left": "\x1b[1;2D",
    "ctrl+right": "\x1b[1;5C",
    "ctrl+c": "\x03",
    "ctrl+p": "\x10",
    "ctrl+z": "\x1a",
    "alt+q": "\x1bq",
}


PRESS, RELEASE = "M", "m"


def in_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def app_on(source=None, number=1, settings=None, **launch):
    board_set = BoardSet.of(str(source), Overrides()) if source else None
    return Gridlight(Launch(board_set, number - 1, **launch), settings)


@asynccontextmanager
async def using(*args, size=(80, 24), opening="WATCH", **kwargs):
    app = app_on(*args, **kwargs)
    async with app.run_test(size=size, notifications=True) as pilot:
        driver = Driver(app, pilot)
        await driver.sees(opening)
        await driver.settle()
        yield driver


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def screen(self):
        return self.app.puzzle_screen

    @property
    def tab(self):
        return self.app.session.tab

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def settle(self):
        """Wait until every key so far has been acted on, and the result is on the screen."""
        await self.pilot.pause(0)
        await self.app.type_ahead.keys.join()
        await self.app.type_ahead.ready.wait()
        await self.pilot.pause(0)

    async def press(self, keys):
        """Each key is a character, or one of the names in `SEQUENCES`."""
        for key in keys.split():
            self.send(key if len(key) == 1 else SEQUENCES[key])
        await self.settle()

    def send(self, text):
        """Through Textual's own parser, as the bytes that a terminal sends."""
        parser = XTermParser()
        for event in [*parser.feed(text), *parser.feed("")] if text else ():
            self.app.post_message(event)

    async def type(self, text):
        self.send(str(text))
        await self.settle()

    async def until(self, condition):
        """The deadline only keeps a failure from hanging the suite."""
        for _ in range(3000):
            if condition():
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"still waiting, with this on the screen:\n{self.text}")

    async def sees(self, *phrases):
        def has_all():
            flat = " ".join(self.text.replace("▌", " ").replace("│", " ").split())
            return all(phrase in flat for phrase in phrases)

        await self.until(has_all)

    async def answer(self, question, text=""):
        """Wait for a dialog, type into it, and press Enter."""
        await self.sees(question)
        await self.type(text)
        await self.press("enter")

    def offset_of(self, cell):
        grid = self.screen.board_area.boards[0]
        spots = (Offset(x, y) for y in range(grid.region.height) for x in range(grid.region.width))
        return grid.region.offset + next(spot for spot in spots if grid.cell_at(spot) == cell)

    async def drag(self, origin, cell):
        await self.until(lambda: self.app.screen is self.screen)
        await self.settle()
        await self.mouse(PRESS, self.offset_of(origin))
        await self.mouse(RELEASE, self.offset_of(cell))

    async def mouse(self, action, offset):
        """As a terminal reports it. Pilot's own clicks each wait up to a second for an idle CPU."""
        x, y = offset
        self.send(f"\x1b[<0;{x + 1};{y + 1}{action}")
        await self.settle()

    async def click(self, *cells):
        for cell in cells:
            await self.drag(cell, cell)

    async def click_on(self, words):
        await self.until(lambda: words in self.text)
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if words in line)
        for action in PRESS, RELEASE:
            await self.mouse(action, (line.index(words) + 1, y))
