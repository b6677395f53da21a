"""Writes stills as SVG or PNG, and films as GIF, within limits on their size."""

from typing import IO

from core.search.events import Work, progress
from puzzles.shared.display.pacing import SHORTEST_READING, Beat, Pacing, reading_seconds
from tui.drawing.palette import Palette
from tui.export.beats import QUICK_FRAME, sampled, steady_seconds, thinned
from tui.export.errors import ExportError
from tui.export.page import page_of, picture_of, pictures_of
from tui.export.stills import Film, Still
from tui.export.svg import svg

PICTURE_SIDE = 1200
GIF_SIDE = 640
"""A board's longest side takes at most so many points."""

MOST_FRAMES = 120
MOST_GIF_CELLS = 1_000_000
MOST_PNG_PIXELS = 20_000_000
MOST_GIF_PIXELS = 4_000_000

# How long a frame stays, in seconds.
FIRST_FRAME = SHORTEST_READING
SHORTEST_FRAME = 0.1
LAST_FRAME = 2.5


def write_svg(still: Still, palette: Palette, out: IO[bytes]) -> None:
    out.write(svg(picture_of(still, palette, PICTURE_SIDE), still.description))


def write_png(still: Still, palette: Palette, out: IO[bytes]) -> None:
    from tui.export import raster  # Pillow may not be installed

    picture = picture_of(still, palette, PICTURE_SIDE)
    _check_size(picture.width, picture.height, MOST_PNG_PIXELS)
    raster.write_png(picture, out)


def write_gif(film: Film, palette: Palette, out: IO[bytes]) -> Work[None]:
    from tui.export import raster  # Pillow may not be installed

    beats = beats_of(film)
    pages = []
    for beat in beats:
        pages.append(page_of(film.still_at(beat.position), palette, GIF_SIDE))
        yield progress(0, len(beats))

    pictures = pictures_of(pages)
    _check_size(pictures[0].width, pictures[0].height, MOST_GIF_PIXELS)
    frames = []
    for number, picture in enumerate(pictures):
        frames.append(raster.gif_frame(picture))
        yield progress(number, len(pictures))
    raster.write_gif(frames, [round(1000 * beat.seconds) for beat in beats], out)


def beats_of(film: Film) -> list[Beat]:
    """Choose the stills of a GIF and their times. A long film is sampled, to bound its size."""
    scenes = [figure.scene for figure in film.still_at(0).figures]
    cells = sum(scene.height * scene.width for scene in scenes)
    most = min(MOST_FRAMES, max(2, MOST_GIF_CELLS // cells))
    if film.pacing and not film.delay:
        return thinned(_story(film, film.pacing), most)
    *positions, last = sampled(range(film.last + 1), most)
    seconds = steady_seconds(film, frames=len(positions) + 1)
    beats = [Beat(position, seconds) for position in positions]
    return [*beats, Beat(last, max(seconds, LAST_FRAME))]


def _story(film: Film, pacing: Pacing) -> list[Beat]:
    """Return a story's beats, with time to take in the board at first and the verdict at last."""
    beats = []
    for position, seconds in pacing.beats(QUICK_FRAME):
        least = SHORTEST_FRAME if position else FIRST_FRAME
        beats.append(Beat(position, max(seconds, least)))
    verdict_seconds = reading_seconds(film.still_at(film.last).sentences)
    return [*beats, Beat(film.last, max(verdict_seconds, LAST_FRAME))]


def _check_size(width: int, height: int, most_pixels: int) -> None:
    if width * height > most_pixels:
        cause = f"with all its text, the picture would be {height:,} points tall."
        raise ExportError(f"{cause} Export an .svg, which can be any size.")
