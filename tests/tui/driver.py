"""Uses the app as a person would: real keys and clicks in, the screen's text out."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from textual import events
from textual.geometry import Offset

from puzzles.options import Options
from tui.app import Gridlight, Launch
from tui.shelf import Shelf


def in_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def app_on(source=None, number=1, settings=None, **launch):
    shelf = Shelf.of(str(source), Options()) if source else None
    return Gridlight(Launch(shelf, number - 1, **launch), settings)


@asynccontextmanager
async def using(*args, size=(80, 24), **kwargs):
    app = app_on(*args, **kwargs)
    async with app.run_test(size=size, notifications=True) as pilot:
        driver = Driver(app, pilot)
        await driver.sees("WATCH")
        await driver.settle()
        yield driver


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def bench(self):
        return self.app.bench

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def settle(self):
        await asyncio.sleep(0.04)
        await self.pilot.pause(0)

    async def press(self, keys):
        for key in keys.split():
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.settle()

    async def type(self, text):
        for character in str(text):
            self.app.post_message(events.Key("space" if character == " " else character, character))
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

    def _offset(self, cell):
        grid = self.bench.desk.grids[0]
        spots = (Offset(x, y) for y in range(grid.region.height) for x in range(grid.region.width))
        return grid.region.offset + next(spot for spot in spots if grid.cell_at(spot) == cell)

    async def drag(self, origin, cell):
        await self.until(lambda: self.app.screen is self.bench and not self.app.is_asking)
        await self.pilot.mouse_down(offset=self._offset(origin))
        await self.pilot.mouse_up(offset=self._offset(cell))
        await self.settle()

    async def click(self, *cells):
        for cell in cells:
            await self.drag(cell, cell)

    async def click_on(self, words):
        await self.until(lambda: words in self.text)
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if words in line)
        await self.pilot.click(offset=(line.index(words) + 1, y))
        await self.settle()
