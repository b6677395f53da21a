"""`make animation`: films the real app for the README. It needs the font DejaVu Sans Mono."""

import asyncio
import os
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from tests.core.boards import ROOT
from tests.tui.driver import using
from tui.export.raster import write_gif

COLUMNS, ROWS = 100, 30
WIDTH, HEIGHT = 9, 18
FONTS = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 15) for face in ("", "-Bold")]
BLOCKS = {
    "█": (0, 0, 1, 1),
    "▀": (0, 0, 1, 0.5),
    "▄": (0, 0.5, 1, 1),
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
}
"""A font leaves seams between these, so they are drawn as rectangles."""

TAKES = [
    # The board, and then: keys, how many times to press them, and milliseconds for each frame.
    (
        "maze",
        13,
        [
            ("", 1, 1500),
            ("right " * 4, 8, 500),
            ("c space home", 1, 700),
            ("right " * 4, 8, 400),
            ("end", 1, 3000),
        ],
    ),
    ("link", 2, [("", 1, 1200), ("right", 16, 350), ("end", 1, 2000)]),
    ("traffic", 2, [("", 1, 1200), ("right " * 3, 6, 600), ("end v", 1, 700), ("right", 7, 500)]),
]


def photograph(app):
    image = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT))
    pen = ImageDraw.Draw(image)
    for row, strip in enumerate(app.screen._compositor.render_strips()):
        cells = [(character, style) for text, style, _ in strip for character in text]
        for column, (character, style) in enumerate(cells):
            x, y = column * WIDTH, row * HEIGHT
            paper = style.bgcolor.get_truecolor()
            ink = style.color.get_truecolor() if style.color else paper
            if style.reverse:
                ink, paper = paper, ink
            pen.rectangle((x, y, x + WIDTH, y + HEIGHT), paper)
            if block := BLOCKS.get(character):
                left, top, right, bottom = block
                corner = x + left * WIDTH, y + top * HEIGHT
                pen.rectangle((*corner, x + right * WIDTH, y + bottom * HEIGHT - 1), ink)
            else:
                pen.text((x, y), character, ink, FONTS[bool(style.bold)])
    return image.quantize(255, dither=Image.Dither.NONE)


async def film():
    frames, delays = [], []
    for puzzle, number, moves in TAKES:
        async with using(puzzle, number, size=(COLUMNS, ROWS)) as driver:
            for keys, times, delay in moves:
                for _ in range(times):
                    await driver.press(keys)
                    await driver.pilot.pause(0.4)  # for a seek, or a sliding car, to arrive
                    frames.append(photograph(driver.app))
                    delays.append(delay)
    return frames, delays


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_STATE_HOME"] = home
        os.environ |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        frames, delays = asyncio.run(film())
    with open(ROOT / "docs/images/app.gif", "wb") as out:
        write_gif(frames, delays, out)
