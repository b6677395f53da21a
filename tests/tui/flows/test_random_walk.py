"""Seeded random walks of keys, text and the mouse through a session, which must raise nothing."""

from random import Random

import pytest

from tests.tui.headless import using
from tests.tui.questions import ScriptedPrompts
from tests.tui.walks import (
    COMMANDS_TO_MODES,
    EXTRA_WALKS,
    KEYS,
    KEYS_TO_MODES,
    TEXTS,
    furnish_folder,
    mode_titles,
)

STEPS_FROM_EACH_MODE = 40


class Walk:
    def __init__(self, app, seed):
        self.app = app
        self.random = Random(seed)
        self.visited = set()

    def go_to(self, mode_title):
        """Back out of wherever the walk has strayed, and enter a mode on a bundled board."""
        while self.app.question:
            self.app.press("escape")
        self.app.select_bundled_boards(self.random.randrange(4))
        self.app.prompts.stops_jobs = False
        self.app.press(f"{self.random.choice('123')} {KEYS_TO_MODES[mode_title]}")
        if mode_title in COMMANDS_TO_MODES:
            self.app.run(COMMANDS_TO_MODES[mode_title])
        self.app.prompts.stops_jobs = True
        assert self.app.mode_title == mode_title, self.app.text

    def step(self):
        self.visited.add(self.app.mode_title)
        actions = [self.press_key] * 6 + [self.app.tick]
        if self.app.question:
            actions += [self.type_text] * 3
        else:
            actions += [self.use_board] * 3 + [self.use_panel, self.scrub, self.type_text]
        self.random.choice(actions)()
        assert self.app.mode_title in self.app.text  # which draws all that is on show

    def press_key(self):
        self.app.press(self.random.choice(KEYS))

    def type_text(self):
        self.app.type(self.random.choice(TEXTS) + "\r")

    def use_board(self):
        origin = self.any_cell()
        cell = self.random.choice([origin, self.any_cell()])
        gesture = self.random.choice([self.app.drag] * 3 + [self.app.hold, self.app.overshoot])
        gesture(origin, cell)

    def any_cell(self):
        """It may lie just off the board, as a click does if a key has changed the board since."""
        scene = self.app.scene
        return self.random.randint(0, scene.height + 1), self.random.randint(0, scene.width + 1)

    def use_panel(self):
        if self.app.panel_names:
            self.app.open_panel(self.random.choice(self.app.panel_names))
        if rows := self.app.panel_rows:
            self.app.click_row(self.random.choice(rows))

    def scrub(self):
        if bar := self.app.frame.timeline:
            self.app.scrub(self.random.randint(0, bar.length))


@pytest.mark.parametrize("seed", range(3 + EXTRA_WALKS))
def test_a_random_walk_through_every_mode(seed, file, tmp_path, monkeypatch):
    furnish_folder(file, monkeypatch, tmp_path, ScriptedPrompts)
    with using() as app:
        walk = Walk(app, seed)
        for mode_title in KEYS_TO_MODES:
            walk.go_to(mode_title)
            for _ in range(STEPS_FROM_EACH_MODE):
                walk.step()
    assert walk.visited == mode_titles()
