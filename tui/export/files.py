"""Writing each kind of export, whole or not at all."""

from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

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
PICTURE_SIDE, GIF_SIDE = 1200, 640
MOST_FRAMES, MOST_GIF_CELLS = 120, 1_000_000


class ExportError(Exception):
    """The message gives the cause, then the cure."""


class Animation(NamedTuple):
    """Stills from 0 to `last`, made when asked for."""

    last: int
    still: Callable[[int], Still]
    milliseconds: int


def failure(path: Path, error: ExportError | OSError) -> str:
    return why_not_written(path, error) if isinstance(error, OSError) else f"{path}: {error}"


def suffix_of(path: Path) -> str:
    """Also checks that such a file can be made here."""
    suffix = next((suffix for suffix in SUFFIXES if path.name.lower().endswith(suffix)), None)
    if suffix is None:
        raise ExportError(f"the suffix names no export. End it in {join_words([*SUFFIXES], 'or')}.")
    if suffix in (".png", ".gif") and not find_spec("PIL"):
        raise ExportError(
            "PNG and GIF need Pillow. Install the images extra, with pip install '.[images]' in "
            "Gridlight's folder, or export an .svg."
        )
    return suffix


def search_animation(timeline: Timeline[Any], last: int, title: str) -> Animation:
    def still(position: int) -> Still:
        view = timeline.view_at(position)
        caption = view.explain(view.event) if view.event else timeline.board.note
        if timeline.outcome and position == len(timeline):
            caption = verdict(timeline.board, timeline.outcome)
        step = f" · {timeline.strategy.name} · step {position:,}" * bool(position)
        return Still(view.scene(), title + step, caption)

    return Animation(last, still, 140)


def solution_animation(board: Board, solved: Solved, title: str) -> Animation:
    playback = playback_of(board, solved)

    def still(made: int) -> Still:
        caption = playback.caption(made) if made else verdict(board, solved)
        return Still(playback.scene(made), title, caption)

    return Animation(len(playback), still, 1000 // playback.moves_a_second)


def solution_still(board: Board, solved: Solved, title: str) -> Still:
    playback = playback_of(board, solved)
    return Still(playback.summary(), title, f"{verdict(board, solved)} {playback.listing()}")


def export_still(path: Path, still: Still, palette: Palette) -> Work[None]:
    yield progress(0, 1)
    picture = picture_of(still, palette, PICTURE_SIDE)
    with replacing(path) as out:
        if suffix_of(path) == ".svg":
            out.write(svg(picture))
        else:
            from tui.export.raster import write_png

            write_png(picture, out)


def export_animation(path: Path, animation: Animation, palette: Palette) -> Work[None]:
    """A long animation is sampled evenly, so that the file's size is bounded."""
    from tui.export.raster import gif_frame, write_gif

    scene = animation.still(0).scene
    affordable = max(2, MOST_GIF_CELLS // (scene.height * scene.width))
    count, frames = min(animation.last + 1, MOST_FRAMES, affordable), []
    for number in range(count):
        still = animation.still(animation.last * number // max(1, count - 1))
        frames.append(gif_frame(picture_of(still, palette, GIF_SIDE)))
        yield progress(number, count)
    with replacing(path) as out:
        write_gif(frames, animation.milliseconds, out)


def export_events(path: Path, timeline: Timeline[Any], count: int) -> Work[None]:
    writer = traces.json_lines if suffix_of(path) == ".jsonl" else traces.posthoc_trace
    return _write(path, writer(timeline, count), count)


def export_board(path: Path, board: Board) -> Work[None]:
    return _write(path, iter([write_board(board)]), 1)


def _write(path: Path, pieces: Iterator[str], count: int) -> Work[None]:
    with replacing(path) as out:
        for number, piece in enumerate(pieces):
            out.write(piece.encode())
            yield progress(number, count)


def most_events(suffix: str) -> float:
    return traces.MOST_TRACED if suffix == ".trace.json" else float("inf")
