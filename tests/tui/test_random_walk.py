"""A seeded random walk of keys, clicks, drags and resizes, which must raise nothing.

`GRIDLIGHT_WALKS=20` adds that many longer walks. Bursts race with the app, so a rare fault may need
its seed run more than once.
"""

import asyncio
import os
from random import Random

import pytest
from textual import events
from textual.geometry import Size

from core.search.events import progress
from puzzles.registry import best_search
from puzzles.shared.overrides import Overrides
from tests.tui.driver import in_loop, using
from tests.tui.probe import SEQUENCES
from tui.modes.base import Mode
from tui.screens.dialogs import DialogPrompts
from tui.session.board_set import BoardSet

ARROWS = "up down left right "
KEYS = (
    ARROWS * 5
    + "enter " * 10
    + "escape space tab shift+tab home end delete backspace , . " * 2
    + "1 2 3 [ ] l o n s x w v c p e h z t ? q - + < > g b a k u 0 7 中 ctrl+p ctrl+c ctrl+z "
    + "X S D T K B G P R L A E Z N C shift+left shift+right"
).split()
TEXTS = (
    "2x2",
    "1x1",
    "3x9",
    "1,1 2,2",
    "4",
    "down 3",
    "-1",
    "[/b]",
    '"',
    "mine.txt",
    "theirs.in",
    "~nobody",
)
SIZES = (80, 24), (80, 24), (140, 40), (40, 12), (20, 6), (2, 2)
ENTRANCES = {
    "ProgressDialog": "1 e down enter v",
    "WATCH": "w",
    "SOLUTION": "3 v",
    "COMPARE": "w c",
    "PLAY": "p",
    "EDIT": "e",
    "PICK": "2 w k",
    "MAKE": "1 n down enter enter",
    "Menu": "l",
    "Form": "w g",
    "FilePicker": "s",
    "Help": "?",
    "SafePalette": "ctrl+p",
}


def titles(mode=Mode):
    return {each.title for each in mode.__subclasses__() if hasattr(each, "title")}.union(
        *map(titles, mode.__subclasses__())
    )


class Walk:
    def __init__(self, driver, seed):
        self.driver, self.app, self.random = driver, driver.app, Random(seed)
        self.visited = set()

    @property
    def place(self):
        is_covered = self.app.screen is not self.driver.screen
        return type(self.app.screen).__name__ if is_covered else self.driver.tab.mode.title

    def keys(self):
        """A burst arrives with no pause, as from a slow link."""
        for key in self.random.choices(KEYS, k=self.random.choice((1, 1, 2, 4))):
            self.driver.send(SEQUENCES.get(key, key))

    def text(self):
        self.driver.send(self.random.choice(TEXTS) + "\r")

    def mouse(self, *kinds):
        """Each event is at a new spot, unless it is a click. A terminal may lose half a drag."""
        width, height = self.app.size
        is_click = self.random.random() < 0.5
        for number, kind in enumerate(kinds):
            if not (number and is_click):
                x, y = self.random.randrange(width), self.random.randrange(height)
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))

    def resize(self, size=None):
        size = Size(*(size or self.random.choice(SIZES)))
        self.app._driver._size = size
        self.app.post_message(events.Resize(size, size))

    async def step(self):
        down, move, up = events.MouseDown, events.MouseMove, events.MouseUp
        gestures = [down], [up], [down, up], [down, move, up], [events.MouseScrollDown]
        actions = [self.keys] * 4 + [self.text, self.resize]
        actions += [lambda: self.mouse(*self.random.choice(gestures))] * 5
        self.visited.add(self.place)
        for action in self.random.choices(actions, k=3):
            action()
        await self.driver.settle()

    async def go_to(self, place):
        """Back out of wherever the walk has strayed, and return to the bundled boards."""
        self.resize((80, 24))
        await self.driver.settle()
        while self.app.screen is not self.driver.screen:
            await self.driver.press("escape")
        for name, tab in self.app.session.tabs.items():
            tab.show(BoardSet.of(name, Overrides()).find(self.random.randrange(4))[0])
        await self.driver.press(f"{self.random.choice('123')} {ENTRANCES[place]}")
        assert self.place == place, self.driver.text


@pytest.mark.parametrize("seed", range(1 + int(os.environ.get("GRIDLIGHT_WALKS", 0))))
@in_loop
async def test_a_random_walk_through_every_mode_and_dialog(seed, file, tmp_path, monkeypatch):
    file("mine.txt", "name: One\nS.D\n---\n1 2 2 1\n---\nS..\n")
    file("theirs.in", "1 3 2\nS.D\n0 0 0\n")
    choose_file = DialogPrompts.choose_file

    async def choose_file_here(*args):
        """The walk may browse anywhere, but it reads and writes only in its own folder."""
        return (path := await choose_file(*args)) and tmp_path / (path.name or "root")

    def slow_at_first(board):
        while "ProgressDialog" not in walk.visited:
            yield progress()
        return (yield from best_search(board))

    monkeypatch.setattr("tui.flows.commands.best_search", slow_at_first)
    monkeypatch.setattr(DialogPrompts, "choose_file", choose_file_here)
    async with using() as app:
        monkeypatch.setattr(app.app, "exit", lambda: None)
        walk = Walk(app, seed)
        for place in ENTRANCES:
            await asyncio.wait_for(walk.go_to(place), 60)
            for _ in range(10 if seed else 2):
                await asyncio.wait_for(walk.step(), 60)
    assert walk.visited == titles() | ENTRANCES.keys()
