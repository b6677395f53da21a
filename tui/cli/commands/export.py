"""`export`: a board, a search or a solution as a file."""

import math
import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from core.board import Board
from core.running.task import Task, result_of
from core.search.events import Work
from core.search.outcomes import Impossible, Solved
from core.search.strategy import Strategy
from core.words import plural
from puzzles.files.sources import split_number
from puzzles.registry import puzzle_of
from puzzles.shared.display.race import Race
from tui.cli.choosing import chosen_strategy, preferences_of, warn_of_unused
from tui.cli.common import Exit, UsageError, one_board, report
from tui.cli.output.meter import Meter
from tui.drawing.palette import LIGHT, Palette
from tui.export import files
from tui.verdicts import verdict

_IGNORED_BY = {
    ".txt": ("theme", "strategy", "heuristic", "weight", "search", "trace", "limit", "delay"),
    ".jsonl": ("theme", "delay"),
    ".trace.json": ("theme", "delay"),
    ".svg": ("delay",),
    ".png": ("delay",),
}


def run(args: Namespace) -> Exit:
    path = Path(args.output)
    try:
        suffix = files.suffix_of(path)
        board, title = one_board(args)
        source = split_number(args.board)[0]
        if path.exists() and os.path.exists(source) and path.samefile(source):
            raise files.ExportError("this is the file that the board comes from. Name another.")
        return Meter("Exporting").follow(_export(args, path, suffix, board, title))
    except (files.ExportError, OSError) as error:
        raise UsageError(files.failure(path, error)) from None


def _export(args: Namespace, path: Path, suffix: str, board: Board, title: str) -> Work[Exit]:
    palette = LIGHT if args.theme == "light" else Palette()
    for option in _IGNORED_BY.get(suffix, ()):
        if option in args.given:
            report(f"--{option} does not apply to a {suffix} file, and is ignored.")
    if args.rival and (args.solution or suffix not in files.PICTURE_SUFFIXES):
        other = "--solution" if args.solution else f"a {suffix} file"
        raise files.ExportError(f"--rival does not apply to {other}. Leave it out.")
    if suffix == ".txt" and not args.solution and args.step is None:
        yield from files.export_board(path, board)
        return Exit.DECIDED
    if suffix == ".txt" or (args.solution and suffix not in files.PICTURE_SUFFIXES):
        option = "--solution" if args.solution else "--step"
        raise files.ExportError(f"{option} does not apply to a {suffix} file. Leave it out.")
    if not args.solution:
        return (yield from _search(args, path, board, title, palette))
    strategy = chosen_strategy(args, board, "auto")
    warn_of_unused(args, [strategy], board)
    outcome = result_of((yield from Task(strategy.search(board), args.limit).slices())).outcome
    if not isinstance(outcome, Solved):
        report(f"{title}: there is no solution to export. {verdict(board, outcome)}")
        return Exit.BAD_INPUT if isinstance(outcome, Impossible) else Exit.UNKNOWN
    yield from files.export_solution(path, board, outcome, title, palette, args.delay)
    return Exit.DECIDED


def _search(args: Namespace, path: Path, board: Board, title: str, palette: Palette) -> Work[Exit]:
    suffix, puzzle = files.suffix_of(path), puzzle_of(board)
    timelines = [puzzle.timeline(board, strategy) for strategy in _strategies(args, board)]
    track = Race(timelines) if args.rival else timelines[0]
    is_still = suffix in files.STILL_SUFFIXES
    wanted = args.step if args.step is not None else 0 if is_still else math.inf
    # One step more shows whether the search ends at that step.
    reached = yield from track.recording(min(wanted, files.most_events(suffix)) + 1, args.limit)
    last = int(min(reached, wanted, files.most_events(suffix)))
    for timeline in timelines:
        if timeline.task.failure:
            raise timeline.task.failure
    is_whole = track.finished and not any(each.task.stopped_because for each in timelines)
    if is_whole and last < wanted < math.inf:
        ender = "the race" if args.rival else timelines[0].strategy.name
        raise files.ExportError(
            f"there is no step {wanted:,}, as {ender} ends after "
            f"{plural(last, 'step')}. Give --step from 0 to {last}, or end."
        )
    if is_still and last < wanted < math.inf:
        report(f"The search only reached step {last:,}, so nothing was written. Raise --limit.")
        return Exit.UNKNOWN
    written = yield from files.export_search(path, track, last, title, palette, args.delay)
    if written < last or (last < wanted and not is_whole):
        held = (
            f"shows step {written:,}" if is_still else f"holds the first {plural(written, 'step')}"
        )
        report(f"{path} {held}; the search goes on from there.")
        return Exit.UNKNOWN
    return Exit.DECIDED


def _strategies(args: Namespace, board: Board) -> list[Strategy[Any]]:
    puzzle = puzzle_of(board)
    own = chosen_strategy(args, board, puzzle.opening(board).name)
    if args.rival == own.name:
        cure = f"Name another, such as --rival {puzzle.rival(board, own).name}, or give --strategy."
        raise UsageError(f"{own.name} cannot race against itself. {cure}")
    strategies = [own, preferences_of(args).strategy(args.rival, board)] if args.rival else [own]
    warn_of_unused(args, strategies, board)
    return strategies
