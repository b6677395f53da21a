"""Writing each kind of export, whole or not at all."""

from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from core.board import Board, listed
from core.replay.timeline import Timeline
from core.search import Solved
from puzzles.build import AnyBoard
from puzzles.catalog import playback_of
from puzzles.formats.native import write_board
from puzzles.progress import Job, Progress
from puzzles.saving import replacing, why_not_written
from tui.drawing.palette import Palette
from tui.export import traces
from tui.export.shapes import Slide, picture_of
from tui.export.svg import svg
from tui.verdicts import verdict

SUFFIXES = ".svg", ".png", ".gif", ".jsonl", ".trace.json", ".txt"
PICTURE_SIDE, GIF_SIDE = 1200, 640
MOST_FRAMES, MOST_GIF_CELLS = 120, 1_000_000


class ExportError(Exception):
    """The message gives the cause, then the cure."""


class Film(NamedTuple):
    """Slides from 0 to `last`, made when asked for."""

    last: int
    slide: Callable[[int], Slide]
    milliseconds: int


def failure(path: Path, error: ExportError | OSError) -> str:
    return why_not_written(path, error) if isinstance(error, OSError) else f"{path}: {error}"


def suffix_of(path: Path) -> str:
    """Also checks that such a file can be made here."""
    suffix = next((suffix for suffix in SUFFIXES if path.name.lower().endswith(suffix)), None)
    if suffix is None:
        raise ExportError(f"the suffix names no export. End it in {listed([*SUFFIXES], 'or')}.")
    if suffix in (".png", ".gif") and not find_spec("PIL"):
        raise ExportError(
            "PNG and GIF need Pillow. Install the images extra, with pip install '.[images]' in "
            "Gridlight's folder, or export an .svg."
        )
    return suffix


def search_film(timeline: Timeline[Any], last: int, title: str) -> Film:
    def slide(position: int) -> Slide:
        view = timeline.view_at(position)
        caption = view.explain(view.event) if view.event else timeline.board.note
        if timeline.outcome and position == len(timeline):
            caption = verdict(timeline.board, timeline.outcome)
        step = f" · {timeline.strategy.name} · step {position:,}" * bool(position)
        return Slide(view.scene(), title + step, caption)

    return Film(last, slide, 140)


def solution_film(board: Board, solved: Solved, title: str) -> Film:
    playback = playback_of(board, solved)

    def slide(made: int) -> Slide:
        caption = playback.caption(made) if made else verdict(board, solved)
        return Slide(playback.scene(made), title, caption)

    return Film(len(playback), slide, 1000 // playback.moves_a_second)


def solution_slide(board: Board, solved: Solved, title: str) -> Slide:
    playback = playback_of(board, solved)
    return Slide(playback.summary(), title, f"{verdict(board, solved)} {playback.listing()}")


def export_slide(path: Path, slide: Slide, palette: Palette) -> Job[None]:
    yield Progress(0, 1)
    picture = picture_of(slide, palette, PICTURE_SIDE)
    with replacing(path) as out:
        if suffix_of(path) == ".svg":
            out.write(svg(picture))
        else:
            from tui.export.raster import write_png

            write_png(picture, out)


def export_film(path: Path, film: Film, palette: Palette) -> Job[None]:
    """A long film is sampled evenly, so that the file's size is bounded."""
    from tui.export.raster import gif_frame, write_gif

    scene = film.slide(0).scene
    affordable = max(2, MOST_GIF_CELLS // (scene.height * scene.width))
    count, frames = min(film.last + 1, MOST_FRAMES, affordable), []
    for number in range(count):
        slide = film.slide(film.last * number // max(1, count - 1))
        frames.append(gif_frame(picture_of(slide, palette, GIF_SIDE)))
        yield Progress(number, count)
    with replacing(path) as out:
        write_gif(frames, film.milliseconds, out)


def export_events(path: Path, timeline: Timeline[Any], count: int) -> Job[None]:
    writer = traces.json_lines if suffix_of(path) == ".jsonl" else traces.posthoc_trace
    return _write(path, writer(timeline, count), count)


def export_board(path: Path, board: AnyBoard) -> Job[None]:
    return _write(path, iter([write_board(board)]), 1)


def _write(path: Path, pieces: Iterator[str], count: int) -> Job[None]:
    with replacing(path) as out:
        for number, piece in enumerate(pieces):
            out.write(piece.encode())
            yield Progress(number, count)


def most_events(suffix: str) -> float:
    return traces.MOST_TRACED if suffix == ".trace.json" else float("inf")
