"""`export`: a board, a search or a solution as a file."""

import math
import os
from argparse import Namespace
from pathlib import Path

from core.board import Board
from core.search.events import Work
from core.search.outcomes import Impossible, Solved
from core.search.task import Task, result_of
from core.words import plural
from puzzles.files.sources import split_number
from puzzles.registry import puzzle_of
from tui.cli.common import Exit, UsageError, chosen_strategy, one_board, report
from tui.cli.meter import Meter
from tui.drawing.palette import LIGHT, Palette
from tui.export import files
from tui.verdicts import verdict

_IGNORED_BY = {
    ".txt": ("theme", "strategy", "heuristic", "limit"),
    ".jsonl": ("theme",),
    ".trace.json": ("theme",),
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
    if suffix == ".txt" and not args.solution and args.step is None:
        yield from files.export_board(path, board)
        return Exit.DECIDED
    if suffix == ".txt" or (args.solution and suffix not in (*files.STILL_SUFFIXES, ".gif")):
        option = "--solution" if args.solution else "--step"
        raise files.ExportError(f"{option} does not apply to a {suffix} file. Leave it out.")
    if not args.solution:
        return (yield from _search(args, path, board, title, palette))
    search = chosen_strategy(args, board, "auto").search(board)
    outcome = result_of((yield from Task(search, args.limit).slices())).outcome
    if not isinstance(outcome, Solved):
        report(f"{title}: there is no solution to export. {verdict(board, outcome)}")
        return Exit.BAD_INPUT if isinstance(outcome, Impossible) else Exit.UNKNOWN
    yield from files.export_solution(path, board, outcome, title, palette)
    return Exit.DECIDED


def _search(args: Namespace, path: Path, board: Board, title: str, palette: Palette) -> Work[Exit]:
    suffix, puzzle = files.suffix_of(path), puzzle_of(board)
    strategy = chosen_strategy(args, board, puzzle.question(board).opening.name)
    timeline, is_still = puzzle.timeline(board, strategy), suffix in files.STILL_SUFFIXES
    wanted = args.step if args.step is not None else 0 if is_still else math.inf
    # One event more shows whether the search ends at that step.
    reached = yield from timeline.recording(min(wanted, files.most_events(suffix)) + 1, args.limit)
    last = int(min(reached, wanted, files.most_events(suffix)))
    if timeline.task.failure:
        raise timeline.task.failure
    is_whole = timeline.finished and not timeline.task.stopped_because
    if is_whole and last < wanted < math.inf:
        raise files.ExportError(
            f"there is no step {wanted:,}, as {strategy.name} ends after "
            f"{plural(last, 'step')}. Give --step from 0 to {last}."
        )
    if is_still and last < wanted:
        report(f"The search only reached step {last:,}, so nothing was written. Raise --limit.")
        return Exit.UNKNOWN
    written = yield from files.export_search(path, timeline, last, title, palette)
    if written < last or (last < wanted and not is_whole):
        report(f"{path} holds the first {plural(written, 'step')}; the search goes on from there.")
        return Exit.UNKNOWN
    return Exit.DECIDED
