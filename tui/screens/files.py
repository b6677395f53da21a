"""Saving and exporting, with the questions that keep anything from being lost."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from core.board import counted
from core.search import Solved
from puzzles.build import AnyBoard
from puzzles.errors import BoardError
from puzzles.progress import Job
from puzzles.questions import best_search
from puzzles.saving import own_sections, save_board, still_holds, why_not_written
from tui.export import files
from tui.export.shapes import Slide
from tui.jobs import recording, solving
from tui.modes.solution import SolutionMode
from tui.screens.picker import FilePicker
from tui.verdicts import verdict

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench

EXPORTS = {
    ".svg": "SVG     this picture, for slides",
    ".png": "PNG     this picture",
    "-search.gif": "GIF     the search",
    "-solution.gif": "GIF     the solution",
    ".jsonl": "JSONL   the search, an event a line",
    ".trace.json": "Posthoc a trace of the search",
    ".txt": "Text    the board, in Gridlight's format",
}
SEARCH_SECONDS = 10


def _stem(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower()).strip("-")[:60] or "board"


async def _ask_path(bench: "Workbench", title: str, suggestion: Path) -> Path | None:
    dialog = FilePicker(title, suggestion.parent, suggestion.name)
    return await bench.app.push_screen_wait(dialog)


async def save(bench: "Workbench", board: AnyBoard) -> tuple[Path, int] | None:
    """Returns the file, and the board's number in it."""
    origin = bench.place.path
    suggestion = (
        origin if origin and _is_ours(origin) else Path(f"{_stem(board.name or board.puzzle)}.txt")
    )
    if not (path := await _ask_path(bench, "Save the board", suggestion)):
        return None
    try:
        number = await _slot(bench, path) if path.exists() else 0
        return None if number is None else (path, save_board(board, path, number))
    except BoardError as error:
        bench.complain(f"Not saved. {error}")
    except OSError as error:
        bench.complain(f"Not saved. {why_not_written(path, error)}")
    return None


def _is_ours(path: Path) -> bool:
    try:
        own_sections(path)
    except BoardError:
        return False
    return True


async def _slot(bench: "Workbench", path: Path) -> int | None:
    """Which of a file's boards to replace: 0 for none of them, and None to cancel."""
    count, place = len(own_sections(path)), bench.place
    choices: dict[int | None, str] = {}
    is_origin = place.path and path.samefile(place.path)
    if is_origin and still_holds(path, place.entry.number, place.board, place.shelf.options):
        choices[place.entry.number] = f"Overwrite {place.entry.title}" + ", and keep the others" * (
            count > 1
        )
    choices[0] = "Add this board at its end"
    if count == 1 and 1 not in choices:
        choices[1] = "Overwrite that board"
    heading = f"{path.name} exists, and holds {counted(count, 'board')}."
    return await bench.choose(heading, choices | {None: "Cancel"})


async def export(bench: "Workbench") -> None:
    if not (kind := await bench.choose("Export", EXPORTS)):
        return
    path = await _ask_path(bench, "Export", Path(_stem(bench.place.entry.title) + kind))
    if path is None:
        return
    suffix = kind[kind.index(".") :]
    if not path.name.lower().endswith(suffix):
        path = path.with_name(path.name + suffix)
    if os.path.lexists(path):
        if kind == ".txt":
            bench.complain(f"{path.name} exists, and may hold other boards. Use s to save into it.")
            return
        if not await bench.choose(f"{path.name} exists.", {False: "Cancel", True: "Overwrite it"}):
            return
    try:
        files.suffix_of(path)
        if note := await bench.work("Exporting", _job(bench, kind, path)):
            bench.tell(note)
    except (files.ExportError, OSError) as error:
        bench.complain(files.failure(path, error))


def _job(bench: "Workbench", kind: str, path: Path) -> Job[str]:
    title, palette, mode, note = (
        bench.place.entry.title,
        bench.palette,
        bench.mode,
        f"Wrote {path}.",
    )
    if kind in (".svg", ".png"):
        frame = bench.frame()
        slide = Slide(frame.stages[0].scene, title, " ".join(words.text for words in frame.words))
        yield from files.export_slide(path, slide, palette)
    elif kind == ".txt":
        yield from files.export_board(path, mode.position_now())
    elif kind == "-solution.gif":
        board = mode.position_now()
        if isinstance(mode, SolutionMode):
            solved = mode.playback.solved
        elif isinstance(
            outcome := (yield from solving(best_search(board), SEARCH_SECONDS)).outcome, Solved
        ):
            solved = outcome
        else:
            raise files.ExportError(f"there is no solution to export. {verdict(board, outcome)}")
        yield from files.export_film(path, files.solution_film(board, solved, title), palette)
    else:
        timeline = bench.timeline_in_view()
        last = yield from recording(timeline, files.most_events(kind), SEARCH_SECONDS)
        if kind == "-search.gif":
            yield from files.export_film(path, files.search_film(timeline, last, title), palette)
        else:
            yield from files.export_events(path, timeline, last)
        if last < len(timeline) or timeline.cut_off or not timeline.finished:
            note += f" It holds the first {counted(last, 'step')} of the search."
    return note
