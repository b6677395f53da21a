"""Writes a search, a solution or a board to a file, whole or not at all."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.board import Board
from core.search.events import Work, progress
from core.search.outcomes import Solved
from puzzles.files.saving import replacing
from puzzles.files.sources import ReadResult
from puzzles.files.writing import write_board
from puzzles.shared.display.pacing import pacing_of
from puzzles.shared.display.race import Race
from puzzles.shared.display.timeline import Timeline
from tui.drawing.palette import Palette
from tui.export import stills
from tui.export.errors import ExportError
from tui.export.exporters import Exporter, FilmExporter, LogExporter, PictureExporter
from tui.export.sheet import Shortfall, write_sheet
from tui.export.stills import Film, Still
from tui.verdicts import playback_of


@dataclass(frozen=True)
class Export:
    """A file that is about to be written, with the title and the look that it is to have."""

    path: Path
    exporter: Exporter
    title: str
    palette: Palette
    delay: int | None = None
    """The milliseconds for each frame of a film. With None, the film sets its own pace."""

    def write_search(self, track: Timeline[Any] | Race, last: int) -> Work[int]:
        """Write a picture of step `last`, or a film or a log of the steps up to it.

        Returns the last step that was written, which is earlier if a log would be too large.
        """
        if isinstance(self.exporter, LogExporter):
            if isinstance(track, Race):
                raise ExportError("a log holds one search, not a race. Export a picture or a GIF.")
            with replacing(self.path) as out:
                return (yield from self.exporter.write(track, last, out))

        def still_at(position: int) -> Still:
            if isinstance(track, Race):
                return stills.of_race(track, position, self.title)
            return stills.of_search(track, position, self.title)

        if isinstance(self.exporter, FilmExporter):
            timelines = track.timelines if isinstance(track, Race) else [track]
            film = Film(
                still_at,
                last,
                self.delay,
                pacing_of(track, last),
                subject=" against ".join(timeline.strategy.title for timeline in timelines),
                goes_on=last < len(track) or not track.finished,
            )
            yield from self._write_film(self.exporter, film)
        else:
            yield from self.write_still(still_at(last))
        return last

    def write_solution(self, board: Board, solved: Solved) -> Work[None]:
        """Write a picture of the whole solution, or a film of its moves."""
        playback = playback_of(board, solved)
        if not isinstance(self.exporter, FilmExporter):
            return self.write_still(stills.of_solution(playback, self.title))

        def still_at(made: int) -> Still:
            return stills.of_move(playback, made, self.title)

        film = Film(still_at, len(playback), self.delay, subject="Solution", unit="move")
        return self._write_film(self.exporter, film)

    def write_still(self, still: Still) -> Work[None]:
        assert isinstance(self.exporter, PictureExporter)
        yield progress(0, 1)
        with replacing(self.path) as out:
            self.exporter.write(still, self.palette, out)

    def write_sheet(self, entries: Iterable[ReadResult], seconds: float) -> Work[Shortfall]:
        """Write boards as cards to print, with so many seconds to find the answer to each."""
        with replacing(self.path) as out:
            return (yield from write_sheet(self.title, entries, seconds, out))

    def write_board(self, board: Board) -> None:
        with replacing(self.path) as out:
            out.write(write_board(board).encode())

    def _write_film(self, exporter: FilmExporter, film: Film) -> Work[None]:
        with replacing(self.path) as out:
            yield from exporter.write(film, self.palette, out)
