"""After a change that is meant, look at the report, then run pytest with --snapshot-update."""

import pytest

from tests.tui.driver import Driver, app_on

SHOTS = {
    "maze": ("maze", 1, "right " * 24, "step 24/300", (80, 24)),
    "link": ("link", 2, "right " * 18, "step 18/", (80, 24)),
    "traffic": ("traffic", 3, "right " * 30, "step 30/", (80, 24)),
    "large-light": ("traffic", 1, "t end tab tab", "Solved", (140, 40)),
    "compare": ("maze", 1, "c end", "fewer nodes", (80, 24)),
    "half-blocks": ("maze", 11, "end", "Solved", (80, 24)),
    "no-colour": ("link", 1, "right " * 12, "step 12/", (80, 24)),
}


@pytest.mark.parametrize("name", SHOTS)
def test_screen(snap_compare, monkeypatch, name):
    source, number, keys, awaited, size = SHOTS[name]
    if name == "no-colour":
        monkeypatch.setenv("NO_COLOR", "1")

    async def act(pilot):
        driver = Driver(pilot.app, pilot)
        await driver.until(lambda: driver.tab.puzzle.name == source and not driver.tab.busy)
        await driver.press(keys)
        await driver.sees(awaited, "Quit")
        await driver.until(lambda: not driver.tab.busy)
        await driver.settle()
        driver.screen.repaint()
        await pilot.pause()

    assert snap_compare(app_on(source, number), terminal_size=size, run_before=act)
