"""`export` writes a board, a search, a solution or a set of boards to a file."""

import math
import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from core.board import Board
from core.running.task import Task, result_of
from core.search.events import Work
from core.search.outcomes import Impossible, Solved
from core.words import plural
from puzzles.files.sources import split_number
from puzzles.registry import puzzle_of
from puzzles.shared.display.race import Race
from puzzles.shared.display.timeline import Timeline
from tui.cli.choosing import chosen_strategy, preferences_of, warn_of_unused
from tui.cli.common import Exit, UsageError, one_board, read_sources, report
from tui.cli.output.meter import Meter
from tui.drawing.palette import LIGHT, Palette
from tui.export.errors import ExportError, why_not_exported
from tui.export.exporters import SHEET, BoardExporter, FilmExporter, PictureExporter, exporter_for
from tui.export.files import Export
from tui.verdicts import verdict


def run(args: Namespace) -> Exit:
    path = Path(args.output)
    try:
        if args.sheet:
            return _export_sheet(args, path)
        exporter = exporter_for(path)
        board, title = one_board(args)
        palette = LIGHT if args.theme == "light" else Palette()
        export = Export(path, exporter, title, palette, args.delay)
        _check_options(args, export)
        if isinstance(exporter, BoardExporter):
            export.write_board(board)
            return Exit.DECIDED
        write = _export_solution if args.solution else _export_search
        return Meter("Exporting").follow(write(args, export, board))
    except (ExportError, OSError) as error:
        raise UsageError(why_not_exported(path, error)) from None


def _check_options(args: Namespace, export: Export) -> None:
    """Refuse what this kind of file cannot hold, and warn of options that have no effect on it."""
    source, _number = split_number(args.board)
    if export.path.exists() and os.path.exists(source) and export.path.samefile(source):
        raise ExportError("this is the file that the board comes from. Name another.")

    exporter = export.exporter
    kind_of_file = "--sheet" if args.sheet else f"a {exporter.suffix} file"
    for option in exporter.ignores:
        if option in args.given:
            report(f"--{option} does not apply to {kind_of_file}, and is ignored.")

    is_drawn = isinstance(exporter, PictureExporter | FilmExporter)
    if args.rival and args.solution:
        raise _does_not_apply("--rival", "--solution")
    if args.rival and not is_drawn:
        raise _does_not_apply("--rival", kind_of_file)
    if args.solution and not is_drawn:
        raise _does_not_apply("--solution", kind_of_file)
    if args.step is not None and isinstance(exporter, BoardExporter):
        raise _does_not_apply("--step", kind_of_file)


def _does_not_apply(option: str, subject: str) -> ExportError:
    return ExportError(f"{option} does not apply to {subject}. Leave it out.")


def _export_sheet(args: Namespace, path: Path) -> Exit:
    if not path.name.lower().endswith(SHEET.suffix):
        raise ExportError(f"--sheet writes a page to print. End the name in {SHEET.suffix}.")
    export = Export(path, SHEET, Path(args.board).name, LIGHT)
    _check_options(args, export)
    entries = read_sources([args.board], args)
    shortfall = Meter("Exporting").follow(export.write_sheet(entries, args.limit))
    for error in shortfall.errors:
        report(str(error))
    if shortfall.remark:
        report(f"Wrote {path}. {shortfall.remark}")
    if shortfall.errors:
        return Exit.BAD_INPUT
    return Exit.UNKNOWN if shortfall.unknown else Exit.DECIDED


def _export_solution(args: Namespace, export: Export, board: Board) -> Work[Exit]:
    preferences = preferences_of(args)
    strategy = chosen_strategy(preferences, board, args.strategy)
    warn_of_unused(args, preferences, [strategy], board)
    task = yield from Task(strategy.search(board), args.limit).slices()
    outcome = result_of(task).outcome
    if not isinstance(outcome, Solved):
        report(f"{export.title}: there is no solution to export. {verdict(board, outcome)}")
        return Exit.BAD_INPUT if isinstance(outcome, Impossible) else Exit.UNKNOWN
    yield from export.write_solution(board, outcome)
    return Exit.DECIDED


def _export_search(args: Namespace, export: Export, board: Board) -> Work[Exit]:
    timelines = _timelines(args, board)
    track = Race(timelines) if args.rival else timelines[0]
    is_picture = isinstance(export.exporter, PictureExporter)
    wanted = args.step
    if wanted is None:
        wanted = 0 if is_picture else math.inf

    # One step more shows whether the search ends at that step.
    aim = min(wanted, export.exporter.most_steps)
    reached = yield from track.recording(aim + 1, args.limit)
    last = int(min(reached, aim))
    for timeline in timelines:
        if timeline.task.failure:
            raise timeline.task.failure

    has_ended = track.finished and not any(timeline.task.stopped_because for timeline in timelines)
    misses_named_step = last < wanted < math.inf
    if misses_named_step and has_ended:
        subject = "the race" if args.rival else timelines[0].strategy.name
        raise ExportError(
            f"there is no step {wanted:,}, as {subject} ends after "
            f"{plural(last, 'step')}. Give --step from 0 to {last}, or end."
        )
    if misses_named_step and is_picture:
        report(f"The search only reached step {last:,}, so nothing was written. Raise --limit.")
        return Exit.UNKNOWN

    written = yield from export.write_search(track, last)
    if written == last and (last == wanted or has_ended):
        return Exit.DECIDED
    if is_picture:
        report(f"{export.path} shows step {written:,}; the search goes on from there.")
    else:
        steps = plural(written, "step")
        report(f"{export.path} holds the first {steps}; the search goes on from there.")
    return Exit.UNKNOWN


def _timelines(args: Namespace, board: Board) -> list[Timeline[Any]]:
    """Return the search to export, followed by its rival if there is one."""
    puzzle = puzzle_of(board)
    preferences = preferences_of(args)
    own = chosen_strategy(preferences, board, args.strategy, default=puzzle.opening(board).name)
    if args.rival == own.name:
        cure = f"Name another, such as --rival {puzzle.rival(board, own).name}, or give --strategy."
        raise UsageError(f"{own.name} cannot race against itself. {cure}")
    strategies = [own]
    if args.rival:
        strategies.append(preferences.strategy(args.rival, board))
    warn_of_unused(args, preferences, strategies, board)
    return [puzzle.timeline(board, strategy) for strategy in strategies]
