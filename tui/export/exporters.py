"""The kinds of file that Gridlight exports. The command, its help and the app's menu read this."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any, ClassVar

from core.search.events import Work
from core.words import join_words
from puzzles.shared.display.timeline import Timeline
from tui.drawing.palette import Palette
from tui.export import logs, pictures, replay
from tui.export.errors import ExportError
from tui.export.stills import Film, Still


@dataclass(frozen=True, kw_only=True)
class Exporter:
    suffix: str
    name: str
    """What the app's menu calls this kind of file."""
    remark: str = ""
    """What the command's help adds, for a suffix that does not speak for itself."""
    needs_pillow: bool = False
    most_steps: float = math.inf
    """The most steps of a search that one file can hold."""

    ignores: ClassVar[tuple[str, ...]] = ()
    """The options of the `export` command that have no effect on this kind of file."""

    @property
    def explained_suffix(self) -> str:
        return f"{self.suffix} ({self.remark})" if self.remark else self.suffix


@dataclass(frozen=True, kw_only=True)
class PictureExporter(Exporter):
    """Writes one moment of a search, a race or a solution."""

    write: Callable[[Still, Palette, IO[bytes]], None]
    ignores = ("delay",)


@dataclass(frozen=True, kw_only=True)
class FilmExporter(Exporter):
    """Writes all the moments of a search, a race or a solution, to be played in turn."""

    write: Callable[[Film, Palette, IO[bytes]], Work[None]]


@dataclass(frozen=True, kw_only=True)
class LogExporter(Exporter):
    """Writes the events of one search."""

    write: Callable[[Timeline[Any], int, IO[bytes]], Work[int]]
    """This is asked for so many steps, and returns how many it wrote."""
    ignores = "theme", "delay"


@dataclass(frozen=True, kw_only=True)
class BoardExporter(Exporter):
    """Writes the board alone."""

    ignores = "theme", "strategy", "heuristic", "weight", "search", "trace", "limit", "delay"


@dataclass(frozen=True, kw_only=True)
class SheetExporter(Exporter):
    """Writes a whole set of boards, with the answers that `auto` finds."""

    ignores = "theme", "strategy", "heuristic", "weight", "search", "trace", "delay"


EXPORTERS: tuple[Exporter, ...] = (
    PictureExporter(
        suffix=".svg",
        name="SVG",
        write=pictures.write_svg,
    ),
    PictureExporter(
        suffix=".png",
        name="PNG",
        write=pictures.write_png,
        needs_pillow=True,
    ),
    FilmExporter(
        suffix=".gif",
        name="GIF",
        write=pictures.write_gif,
        needs_pillow=True,
    ),
    LogExporter(
        suffix=".jsonl",
        name="JSON lines",
        write=logs.write_json_lines,
    ),
    LogExporter(
        suffix=".trace.json",
        name="a Posthoc trace",
        remark="Posthoc",
        write=logs.write_posthoc,
        most_steps=logs.MOST_POSTHOC_STEPS,
    ),
    BoardExporter(
        suffix=".txt",
        name="text",
        remark="the board",
    ),
    FilmExporter(
        suffix=".html",
        name="a web page",
        remark="a replay",
        write=replay.write_html,
    ),
)
SHEET = SheetExporter(suffix=".html", name="cards to print")
"""A suffix alone never chooses this one."""


def exporter_for(path: Path) -> Exporter:
    """Return the exporter that a file's name asks for, or raise `ExportError`."""
    for exporter in EXPORTERS:
        if path.name.lower().endswith(exporter.suffix):
            check_is_available(exporter)
            return exporter
    suffixes = join_words((exporter.suffix for exporter in EXPORTERS), "or")
    raise ExportError(f"the suffix names no export. End it in {suffixes}.")


def check_is_available(exporter: Exporter) -> None:
    if exporter.needs_pillow and not find_spec("PIL"):
        raise ExportError(
            'PNG and GIF need Pillow. Install the images extra, with pip install ".[images]" in '
            "Gridlight's folder, or export an .svg."
        )
