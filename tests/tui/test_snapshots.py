"""After a change that is meant, look at the report, then run pytest with --snapshot-update."""

import pytest

from tests.tui.driver import Driver, app_on
from tui.drawing.colours import Depth

pytestmark = pytest.mark.usefixtures("rare_collections")

SMALL, LARGE, HUGE = (80, 24), (140, 40), (220, 60)
# A board, the keys, what then shows, and the terminal's size and colours.
SHOTS = {
    "maze-opening": ("maze:1", "", "step 0/303", SMALL, Depth.FULL),
    "maze": ("maze:1", "g 2 4 enter", "step 24/303", SMALL, Depth.FULL),
    "maze-parity": ("maze:2", "end", "Impossible", SMALL, Depth.SOME),
    "maze-numbers": ("maze:9", "g 2 0 0 enter", "step 200/", LARGE, Depth.FULL),
    "maze-play": ("maze:1", "p h", "Hint:", SMALL, Depth.FEW),
    "maze-edit": ("maze:8", "t e right enter", "expanded", SMALL, Depth.FEW),
    "maze-terrain": ("maze:12", "g 4 0 enter", "step 40/", SMALL, Depth.FULL),
    "maze-jumps": ("maze:17", "end", "Solved", SMALL, Depth.SOME),
    "half-blocks": ("maze:11", "end", "Solved", SMALL, Depth.FULL),
    "compare": ("maze:1", "c end", "fewer nodes", SMALL, Depth.FULL),
    "link": ("link:12", "g 6 enter", "step 6/", HUGE, Depth.FULL),
    "link-deal": ("link:10", "p h", "Hint:", SMALL, Depth.FEW),
    "link-solution": ("link:1", "t v end", "Solved", SMALL, Depth.SOME),
    "no-colour": ("link:1", "g 1 2 enter", "step 12/", SMALL, None),
    "traffic": ("traffic:2", "g 9 enter", "step 9/", SMALL, Depth.FULL),
    "traffic-race": ("traffic:1", "c end", "fewer nodes", LARGE, Depth.SOME),
    "traffic-edit": ("traffic:1", "e", "Solvable", SMALL, None),
    "lesson": ("maze:1", "L enter enter down enter", "Not quite", SMALL, Depth.FULL),
    "traffic-alone": ("traffic:1", "t end z", "Solved", SMALL, Depth.FULL),
}


@pytest.mark.parametrize("name", SHOTS)
def test_screen(snap_compare, monkeypatch, name):
    board, keys, awaited, size, depth = SHOTS[name]
    source, number = board.split(":")
    monkeypatch.setattr(Depth, "of", lambda _system: depth or Depth.FULL)
    if depth is None:
        monkeypatch.setenv("NO_COLOR", "1")

    async def act(pilot):
        driver = Driver(pilot.app, pilot)
        await driver.until(lambda: driver.puzzle == source and not driver.is_busy)
        await driver.press(keys)
        await driver.sees(awaited, *([] if "z" in keys else ["Quit"]))
        await driver.until_idle()
        await driver.settle()
        driver.screen.repaint()
        await pilot.pause()

    assert snap_compare(app_on(source, int(number)), terminal_size=size, run_before=act)
