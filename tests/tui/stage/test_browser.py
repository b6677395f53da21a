"""The browser's blocks, and the mouse on them."""

from itertools import combinations

import pytest
from textual.geometry import Region

from tests.tui.headless import using
from tui.drawing.palette import Palette
from tui.stage.blocks import Wheel
from tui.stage.browser import BrowserStage

SCREEN = Region(0, 0, 80, 24)
COLOURS = Palette()


def blocks_of(browser, screen=SCREEN, palette=COLOURS):
    stage = BrowserStage(browser, browser.run)
    blocks = stage.blocks(screen, palette)
    while stage.lacks_thumbnails:
        blocks = stage.blocks(screen, palette)
    return blocks


def find(browser, words):
    """Return the block that shows some words, and the point where they start."""
    for block in blocks_of(browser):
        for y, line in enumerate(block.lines):
            text = "".join(segment.text for segment in line)
            if words in text:
                return block, block.region.offset + (text.index(words), y)  # noqa: RUF005
    raise AssertionError(f"{words!r} is not shown")


def click(browser, words):
    block, point = find(browser, words)
    block.press(point).release(point)


def test_the_bars_the_sections_and_the_thumbnails_can_be_clicked():
    with using("maze") as app:
        app.press("l")
        browser = app.question.browser
        for words in "3 Traffic", "Medium", "Find":
            click(browser, words)
        assert browser.is_finding
        click(browser, "5 par 10")
        app.press("x")  # any key lets the driver see that the browser has closed
        assert app.controller.content().heading == "Medium 5"


def test_the_wheel_scrolls_and_takes_the_selection_along():
    with using("traffic") as app:
        app.press("G")
        browser = app.question.browser
        block, point = find(browser, "2 par 4")
        for _ in range(100):
            block.wheel(Wheel(point, (1, 0), is_zoom=False))
        find(browser, "130 par")
        find(browser, "▶127 par")


@pytest.mark.parametrize("palette", [COLOURS, Palette(mono=True)])
def test_no_blocks_overlap_or_leave_the_screen_at_any_size(palette):
    sizes = (0, 0), (1, 1), (2, 3), (20, 6), (40, 5), (41, 12), (80, 24), (140, 40)
    with using("link") as app:
        for keys in "l", "L", "tab", "end enter", "?", "l / z z":
            app.press(keys)
            for size in sizes:
                screen = Region(0, 0, *size)
                blocks = blocks_of(app.question.browser, screen, palette)
                regions = [block.region for block in blocks if block.region.area]
                assert all(screen.contains_region(region) for region in regions)
                assert not any(one.overlaps(other) for one, other in combinations(regions, 2))
