"""After a change that is meant, look at the report, then run pytest with --snapshot-update."""

import pytest

from tests.tui.driver import Driver, app_on
from tests.tui.own_lessons import NEXT_CELL, OPEN_GROUND, lesson_in, page_of
from tui.drawing.colours import Depth
from tui.modes.game_in_progress import GameInProgress

pytestmark = pytest.mark.usefixtures("rare_collections")

SMALL, LARGE, HUGE = (80, 24), (140, 40), (220, 60)
WIN = "p" + " h enter" * 4
LESSON = "# A lesson\n" + page_of(NEXT_CELL, "The search goes **deep** first.", OPEN_GROUND)
# A board, the keys, what then shows, and the terminal's size and colours.
SHOTS = {
    "welcome": ("", "", "step 0/303", SMALL, Depth.FULL),
    "help": ("maze:1", "?", "Help: Watch", SMALL, Depth.FULL),
    "maze": ("maze:1", "g 1 3 enter", "step 13/303", LARGE, Depth.FULL),
    "maze-tree": ("maze:1", "g 4 0 enter tab tab", "step 40/303", SMALL, Depth.SOME),
    "maze-numbers": ("maze:9", "t g 2 0 0 enter", "step 200/", HUGE, Depth.FULL),
    "maze-play": ("maze:1", "p h", "Enter plays it", SMALL, Depth.FEW),
    "maze-edit": ("maze:8", "t e right enter", "unsaved", SMALL, Depth.FEW),
    "maze-terrain": ("maze:12", "g 4 0 enter", "step 40/", SMALL, Depth.FULL),
    "maze-jumps": ("maze:17", "end", "finished", SMALL, Depth.SOME),
    "half-blocks": ("maze:11", "end", "finished", SMALL, Depth.FULL),
    "race": ("maze:13", "c end", "wins both", SMALL, Depth.FULL),
    "link": ("link:12", "g 6 enter", "step 6/", LARGE, Depth.FULL),
    "link-game": ("link-hard:1", "p enter", "can be joined now", SMALL, Depth.FULL),
    "link-solution": ("link:1", "t v end", "finished", SMALL, Depth.SOME),
    "no-colour": ("link:1", "g 1 2 enter", "step 12/", SMALL, None),
    "traffic-race": ("traffic:1", "c end", "finished", LARGE, Depth.SOME),
    "traffic-edit": ("traffic:1", "e", "Solvable", SMALL, None),
    "traffic-win": ("traffic-easy:1", WIN, "Next level", SMALL, Depth.FULL),
    "traffic-alone": ("traffic:1", "t end z", "Solved", SMALL, Depth.FULL),
    "browser": ("traffic:1", "G", "0/40", SMALL, Depth.FULL),
    "lesson": ("", "down down enter", "Not quite", SMALL, Depth.FULL),
}


@pytest.mark.parametrize("name", SHOTS)
def test_screen(snap_compare, monkeypatch, file, name):
    board, keys, awaited, size, depth = SHOTS[name]
    source, _, number = board.partition(":")
    monkeypatch.setattr(Depth, "of", lambda _system: depth or Depth.FULL)
    monkeypatch.setattr(GameInProgress, "tick", lambda _game, _elapsed: False)  # stops the clock
    monkeypatch.setattr("tui.modes.play.CELEBRATION_SECONDS", 1e-9)
    monkeypatch.setattr("tui.stage.item.SECONDS_FOR_THUMBNAILS", 60)
    if depth is None:
        monkeypatch.setenv("NO_COLOR", "1")

    async def act(pilot):
        driver = Driver(pilot.app, pilot)
        await driver.until(lambda: source.startswith(driver.puzzle) or not source)
        for key in keys.split():
            await driver.until_idle()
            await driver.press(key)
        await driver.sees(awaited)
        await driver.until_idle()
        await driver.settle()
        driver.controller.tick(0.01)
        driver.screen.repaint()
        await pilot.pause()

    launch = {"lesson": lesson_in(file("own.md", LESSON))} if name == "lesson" else {}
    app = app_on(source, int(number or 1), **launch)
    assert snap_compare(app, terminal_size=size, run_before=act)
