"""Writing each kind of export, whole or not at all."""

from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from core.board import Board
from core.replay.timeline import Timeline
from core.search.events import Work, progress
from core.search.outcomes import Solved
from core.words import join_words
from puzzles.files.native import write_board
from puzzles.files.saving import replacing, why_not_written
from tui.drawing.palette import Palette
from tui.export import traces
from tui.export.shapes import Still, picture_of
from tui.export.svg import svg
from tui.verdicts import playback_of, verdict

SUFFIXES = ".svg", ".png", ".gif", ".jsonl", ".trace.json", ".txt"
STILL_SUFFIXES = ".svg", ".png"
PICTURE_SIDE, GIF_SIDE = 1200, 640
MOST_FRAMES, MOST_GIF_CELLS = 120, 1_000_000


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
    path: Path, timeline: Timeline[Any], last: int, title: str, palette: Palette
) -> Work[int]:
    """Write a picture of step `last`, or an animation or a log of the steps up to it.

    Returns the last step written, which is earlier if a trace would be too large.
    """

    def still(position: int) -> Still:
        view = timeline.view_at(position)
        caption = view.explain(view.event) if view.event else timeline.board.note
        if timeline.outcome and position == len(timeline):
            caption = verdict(timeline.board, timeline.outcome)
        step = f" · {timeline.strategy.name} · step {position:,}" if position else ""
        return Still(view.scene(), title + step, caption)

    if (suffix := suffix_of(path)) in STILL_SUFFIXES:
        yield from export_still(path, still(last), palette)
    elif suffix == ".gif":
        yield from _export_gif(path, still, last, 140, palette)
    elif suffix == ".jsonl":
        yield from _write(path, traces.json_lines(timeline, last), last)
    else:
        with replacing(path) as out:
            return (yield from traces.write_posthoc(timeline, last, out))
    return last


def export_solution(
    path: Path, board: Board, solved: Solved, title: str, palette: Palette
) -> Work[None]:
    """Write a picture of the whole solution, or an animation of its moves."""
    playback, summary = playback_of(board, solved), verdict(board, solved)

    def still(made: int) -> Still:
        return Still(playback.scene(made), title, playback.caption(made) if made else summary)

    if suffix_of(path) == ".gif":
        return _export_gif(path, still, len(playback), 1000 // playback.moves_a_second, palette)
    whole = Still(playback.summary(), title, f"{summary} {playback.listing()}")
    return export_still(path, whole, palette)


def export_still(path: Path, still: Still, palette: Palette) -> Work[None]:
    yield progress(0, 1)
    picture = picture_of(still, palette, PICTURE_SIDE)
    with replacing(path) as out:
        if suffix_of(path) == ".svg":
            out.write(svg(picture))
        else:
            from tui.export.raster import write_png

            write_png(picture, out)


def _export_gif(
    path: Path, still_at: Callable[[int], Still], last: int, milliseconds: int, palette: Palette
) -> Work[None]:
    """Animate stills 0 to `last`. Many are sampled evenly, so that the file's size is bounded."""
    from tui.export.raster import gif_frame, write_gif

    scene = still_at(0).scene
    affordable = max(2, MOST_GIF_CELLS // (scene.height * scene.width))
    count, frames = min(last + 1, MOST_FRAMES, affordable), []
    for number in range(count):
        still = still_at(last * number // max(1, count - 1))
        frames.append(gif_frame(picture_of(still, palette, GIF_SIDE)))
        yield progress(number, count)
    with replacing(path) as out:
        write_gif(frames, milliseconds, out)


def export_board(path: Path, board: Board) -> Work[None]:
    return _write(path, iter([write_board(board)]), 1)


def _write(path: Path, pieces: Iterator[str], count: int) -> Work[None]:
    with replacing(path) as out:
        for number, piece in enumerate(pieces):
            out.write(piece.encode())
            yield progress(number, count)


def most_events(suffix: str) -> float:
    return traces.MOST_TRACED if suffix == ".trace.json" else float("inf")
