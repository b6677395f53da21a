"""Writes stills as SVG or PNG, and films as GIF, within limits on their size."""

from typing import IO

from core.search.events import Work, progress
from tui.drawing.palette import Palette
from tui.export.errors import ExportError
from tui.export.page import Film, Still, picture_of
from tui.export.shapes import Picture
from tui.export.svg import svg

PICTURE_SIDE = 1200
GIF_SIDE = 640
"""A board's longest side takes at most so many points."""

MOST_FRAMES = 120
MOST_GIF_CELLS = 1_000_000
MOST_PNG_PIXELS = 20_000_000
MOST_GIF_PIXELS = 4_000_000

# How long a frame stays, in milliseconds.
DELAY_A_LETTER = 40
SHORTEST_DELAY = 1000
LONGEST_DELAY = 5000
LAST_DELAY = 2500


def write_svg(still: Still, palette: Palette, out: IO[bytes]) -> None:
    out.write(svg(picture_of(still, palette, PICTURE_SIDE)))


def write_png(still: Still, palette: Palette, out: IO[bytes]) -> None:
    from tui.export import raster  # Pillow may not be installed

    picture = picture_of(still, palette, PICTURE_SIDE)
    _check_size(picture.width, picture.height, MOST_PNG_PIXELS)
    raster.write_png(picture, out)


def write_gif(film: Film, palette: Palette, out: IO[bytes]) -> Work[None]:
    from tui.export import raster  # Pillow may not be installed

    positions = _positions_shown(film)
    pictures: list[Picture] = []
    delays: list[int] = []
    for position in positions:
        still = film.still_at(position)
        pictures.append(picture_of(still, palette, GIF_SIDE))
        # Sampled sentences do not follow from each other, so those frames only need a look.
        is_sampled = len(positions) <= film.last and position not in (0, film.last)
        delays.append(film.delay or (SHORTEST_DELAY if is_sampled else reading_time(still)))
        yield progress(0, len(positions))
    delays[-1] = max(delays[-1], LAST_DELAY)

    width = max(picture.width for picture in pictures)
    height = max(picture.height for picture in pictures)
    _check_size(width, height, MOST_GIF_PIXELS)
    frames = []
    for number, picture in enumerate(pictures):
        frames.append(raster.gif_frame(picture._replace(width=width, height=height)))
        yield progress(number, len(pictures))
    raster.write_gif(frames, delays, out)


def _positions_shown(film: Film) -> list[int]:
    """Choose the stills of a GIF. A long film is sampled evenly, to bound the file's size."""
    scenes = [figure.scene for figure in film.still_at(0).figures]
    cells = sum(scene.height * scene.width for scene in scenes)
    count = min(film.last + 1, MOST_FRAMES, max(2, MOST_GIF_CELLS // cells))
    gaps = max(1, count - 1)
    return [film.last * number // gaps for number in range(count)]


def reading_time(still: Still) -> int:
    """Return the milliseconds that it takes to read a still's captions."""
    letters = len(still.caption) + sum(len(figure.caption) for figure in still.figures)
    return min(max(SHORTEST_DELAY, DELAY_A_LETTER * letters), LONGEST_DELAY)


def _check_size(width: int, height: int, most_pixels: int) -> None:
    if width * height > most_pixels:
        cause = f"with all its text, the picture would be {height:,} points tall."
        raise ExportError(f"{cause} Export an .svg, which can be any size.")
