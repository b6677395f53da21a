"""A seeded random walk of keys, clicks, drags and resizes in the app, which must raise nothing.

The first walk is short, and any extra ones are longer. Bursts race with the app, so a rare fault
may need its seed run more than once.
"""

import asyncio
from random import Random

import pytest
from textual.events import MouseDown, MouseMove, MouseScrollDown, MouseUp

from core.search.events import progress
from puzzles.registry import best_search
from tests.tui.driver import in_loop, using
from tests.tui.probe import PATIENCE_SECONDS, sequence_of
from tests.tui.walks import (
    COMMANDS_TO_MODES,
    EXTRA_WALKS,
    KEYS,
    KEYS_TO_MODES,
    TEXTS,
    furnish_folder,
    mode_titles,
)
from tui.screens.prompts import DialogPrompts

USUAL_SIZE = 80, 24
SIZES = USUAL_SIZE, USUAL_SIZE, (140, 40), (40, 12), (20, 6), (2, 2)
GESTURES = (
    [MouseDown],
    [MouseUp],
    [MouseDown, MouseUp],
    [MouseDown, MouseMove, MouseUp],
    [MouseScrollDown],
)
"""Some are half a drag, as a terminal may lose the other half."""
KEYS_TO_PLACES = {
    "ProgressDialog": "1 e down enter v",
    **KEYS_TO_MODES,
    "Menu": "w a",
    "BrowserScreen": "l",
    "Form": "w g",
    "FilePicker": "s",
    "Help": "?",
    "SafePalette": "ctrl+p",
}


class Walk:
    def __init__(self, driver, seed):
        self.driver = driver
        self.app = driver.app
        self.random = Random(seed)
        self.visited = set()

    @property
    def place(self):
        """The kind of dialog that is open, or else the title of the mode."""
        return type(self.app.screen).__name__ if self.driver.is_covered else self.driver.mode_title

    async def go_to(self, place):
        """Back out of wherever the walk has strayed, and enter a place from a bundled board."""
        if self.app.size != USUAL_SIZE:
            await self.driver.resize(*USUAL_SIZE)
        while self.driver.is_covered:
            await self.driver.press("escape")
        self.driver.select_bundled_boards(self.random.randrange(4))
        await self.driver.press(KEYS_TO_PLACES[place])
        if place in COMMANDS_TO_MODES:
            self.app.start_command(COMMANDS_TO_MODES[place])
            await self.driver.settle()
        assert self.place == place, self.driver.text

    async def step(self):
        """Do a few things with no pause between them, as they would come over a slow link."""
        self.visited.add(self.place)
        actions = [self.press_keys] * 4 + [self.use_mouse] * 5 + [self.type_text, self.resize]
        for action in self.random.choices(actions, k=3):
            action()
        await self.driver.settle()

    def press_keys(self):
        for key in self.random.choices(KEYS, k=self.random.choice((1, 1, 2, 4))):
            self.driver.send(sequence_of(key))

    def type_text(self):
        self.driver.send(self.random.choice(TEXTS) + "\r")

    def use_mouse(self):
        stays_still = self.random.random() < 0.5
        x, y = self.any_spot()
        for event_class in self.random.choice(GESTURES):
            self.app.post_message(event_class(None, x, y, 0, 0, 1, False, False, False))
            if not stays_still:
                x, y = self.any_spot()

    def any_spot(self):
        width, height = self.app.size
        return self.random.randrange(width), self.random.randrange(height)

    def resize(self):
        self.driver.send_size(*self.random.choice(SIZES))


@pytest.mark.parametrize("seed", range(1 + EXTRA_WALKS))
@in_loop
async def test_a_random_walk_through_every_mode_and_dialog(seed, file, tmp_path, monkeypatch):
    def slow_at_first(board):
        while "ProgressDialog" not in walk.visited:
            yield progress()
        return (yield from best_search(board))

    furnish_folder(file, monkeypatch, tmp_path, DialogPrompts)
    monkeypatch.setattr("tui.flows.commands.best_search", slow_at_first)
    steps_from_each_place = 10 if seed else 1
    async with using() as app:
        monkeypatch.setattr(app.app, "exit", lambda: None)
        walk = Walk(app, seed)
        for place in KEYS_TO_PLACES:
            await asyncio.wait_for(walk.go_to(place), 2 * PATIENCE_SECONDS)
            for _ in range(steps_from_each_place):
                await asyncio.wait_for(walk.step(), 2 * PATIENCE_SECONDS)
    assert walk.visited == mode_titles() | KEYS_TO_PLACES.keys()
