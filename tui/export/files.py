"""Writing each kind of export, whole or not at all."""

from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from core.board import Board
from core.search.events import Work, progress
from core.search.outcomes import Solved
from core.words import join_words
from puzzles.files.native import write_board
from puzzles.files.saving import replacing, why_not_written
from puzzles.shared.display.race import Race
from puzzles.shared.display.timeline import Timeline
from tui.drawing.palette import Palette
from tui.export import stills, traces
from tui.export.page import Figure, Still, picture_of
from tui.export.svg import svg
from tui.verdicts import playback_of, verdict

SUFFIXES = ".svg", ".png", ".gif", ".jsonl", ".trace.json", ".txt"
STILL_SUFFIXES = ".svg", ".png"
PICTURE_SUFFIXES = *STILL_SUFFIXES, ".gif"
PICTURE_SIDE, GIF_SIDE = 1200, 640
MOST_FRAMES, MOST_GIF_CELLS = 120, 1_000_000
MOST_PNG_PIXELS, MOST_GIF_PIXELS = 20_000_000, 4_000_000
DELAY_A_LETTER, SHORTEST_DELAY, LAST_DELAY, LONGEST_DELAY = 40, 1000, 2500, 5000
"""In milliseconds."""


class ExportError(Exception):
    """The message gives the cause, then the cure."""


def failure(path: Path, error: ExportError | OSError) -> str:
    return why_not_written(path, error) if isinstance(error, OSError) else f"{path}: {error}"


def suffix_of(path: Path) -> str:
    """The kind of export that a path names. Raises `ExportError` if it cannot be made."""
    suffix = next((suffix for suffix in SUFFIXES if path.name.lower().endswith(suffix)), None)
    if suffix is None:
        raise ExportError(f"the suffix names no export. End it in {join_words([*SUFFIXES], 'or')}.")
    if suffix in (".png", ".gif") and not find_spec("PIL"):
        raise ExportError(
            'PNG and GIF need Pillow. Install the images extra, with pip install ".[images]" in '
            "Gridlight's folder, or export an .svg."
        )
    return suffix


def export_search(
    path: Path,
    track: Timeline[Any] | Race,
    last: int,
    title: str,
    palette: Palette,
    delay: int | None = None,
) -> Work[int]:
    """Write a picture of step `last`, or an animation or a log of the steps up to it.

    Returns the last step written, which is earlier if a trace would be too large.
    """

    def still(position: int) -> Still:
        if isinstance(track, Race):
            return stills.of_race(track, position, title)
        return stills.of_search(track, position, title)

    if (suffix := suffix_of(path)) in STILL_SUFFIXES:
        yield from export_still(path, still(last), palette)
    elif suffix == ".gif":
        yield from _export_gif(path, still, last, delay, palette)
    elif isinstance(track, Race):
        raise ExportError("a log holds one search, not a race. Export a picture or a GIF.")
    elif suffix == ".jsonl":
        yield from _write(path, traces.json_lines(track, last), last)
    else:
        with replacing(path) as out:
            return (yield from traces.write_posthoc(track, last, out))
    return last


def export_solution(
    path: Path, board: Board, solved: Solved, title: str, palette: Palette, delay: int | None = None
) -> Work[None]:
    """Write a picture of the whole solution, or an animation of its moves."""
    playback, summary = playback_of(board, solved), verdict(board, solved)

    def still(made: int) -> Still:
        caption = playback.caption(made) if made else summary
        return Still(title, [Figure(playback.scene(made))], caption)

    if suffix_of(path) == ".gif":
        return _export_gif(path, still, len(playback), delay, palette)
    whole = Still(title, [Figure(playback.summary())], f"{summary} {playback.listing()}")
    return export_still(path, whole, palette)


def export_still(path: Path, still: Still, palette: Palette) -> Work[None]:
    yield progress(0, 1)
    picture = picture_of(still, palette, PICTURE_SIDE)
    with replacing(path) as out:
        if suffix_of(path) == ".svg":
            out.write(svg(picture))
        else:
            from tui.export.raster import write_png

            _check_size(picture.width, picture.height, MOST_PNG_PIXELS)
            write_png(picture, out)


def _check_size(width: int, height: int, most_pixels: int) -> None:
    if width * height > most_pixels:
        cause = f"with all its text, the picture would be {height:,} points tall."
        raise ExportError(f"{cause} Export an .svg, which can be any size.")


def reading_time(still: Still) -> int:
    """In milliseconds."""
    captions = still.caption, *(figure.caption for figure in still.figures)
    return min(max(SHORTEST_DELAY, DELAY_A_LETTER * sum(map(len, captions))), LONGEST_DELAY)


def _export_gif(
    path: Path, still_at: Callable[[int], Still], last: int, delay: int | None, palette: Palette
) -> Work[None]:
    """Animate stills 0 to `last`. Many are sampled evenly, so that the file's size is bounded."""
    from tui.export.raster import gif_frame, write_gif

    cells = sum(figure.scene.height * figure.scene.width for figure in still_at(0).figures)
    count = min(last + 1, MOST_FRAMES, max(2, MOST_GIF_CELLS // cells))
    pictures, delays, frames = [], [], []
    for number in range(count):
        still = still_at(last * number // max(1, count - 1))
        pictures.append(picture_of(still, palette, GIF_SIDE))
        # Sampled sentences do not follow from each other, so those frames only need a look.
        is_read = count > last or number in (0, count - 1)
        delays.append(delay or (reading_time(still) if is_read else SHORTEST_DELAY))
        yield progress(0, count)
    delays[-1] = max(delays[-1], LAST_DELAY)
    width, height = max(each.width for each in pictures), max(each.height for each in pictures)
    _check_size(width, height, MOST_GIF_PIXELS)
    for number, picture in enumerate(pictures):
        frames.append(gif_frame(picture._replace(width=width, height=height)))
        yield progress(number, count)
    with replacing(path) as out:
        write_gif(frames, delays, out)


def export_board(path: Path, board: Board) -> Work[None]:
    return _write(path, iter([write_board(board)]), 1)


def _write(path: Path, pieces: Iterator[str], count: int) -> Work[None]:
    with replacing(path) as out:
        for number, piece in enumerate(pieces):
            out.write(piece.encode())
            yield progress(number, count)


def most_events(suffix: str) -> float:
    return traces.MOST_TRACED if suffix == ".trace.json" else float("inf")
