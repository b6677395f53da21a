"""`export`: a board, a search or a solution as a file."""

import math
import os
from argparse import Namespace
from pathlib import Path

from core.board import counted
from core.search import Impossible, Solved, UserCodeError
from puzzles.build import AnyBoard
from puzzles.catalog import timeline_of
from puzzles.progress import Job
from puzzles.questions import question_of
from tui.cli.common import Exit, UsageError, chosen_strategy, one_board, report
from tui.cli.meter import Meter
from tui.drawing.palette import LIGHT, Palette
from tui.export import files
from tui.jobs import recording, solving
from tui.verdicts import verdict

STILLS = ".svg", ".png"


def run(args: Namespace) -> Exit:
    path = Path(args.output)
    try:
        suffix = files.suffix_of(path)
        board, title = one_board(args)
        if path.exists() and os.path.exists(args.board) and path.samefile(args.board):
            raise files.ExportError("this is the file that the board comes from. Name another.")
        return Meter("Exporting").follow(_export(args, path, suffix, board, title))
    except (files.ExportError, OSError) as error:
        raise UsageError(files.failure(path, error)) from None


def _export(args: Namespace, path: Path, suffix: str, board: AnyBoard, title: str) -> Job[Exit]:
    palette = LIGHT if args.theme == "light" else Palette()
    if suffix == ".txt" and not args.solution and args.step is None:
        yield from files.export_board(path, board)
        return Exit.DECIDED
    if suffix == ".txt" or (args.solution and suffix not in (*STILLS, ".gif")):
        option = "--solution" if args.solution else "--step"
        raise files.ExportError(f"{option} does not apply to a {suffix} file. Leave it out.")
    export = _solution if args.solution else _search
    return (yield from export(args, path, board, title, palette))


def _solution(
    args: Namespace, path: Path, board: AnyBoard, title: str, palette: Palette
) -> Job[Exit]:
    search = chosen_strategy(args, board, "auto").search(board)
    outcome = (yield from solving(search, args.limit)).outcome
    if not isinstance(outcome, Solved):
        report(f"{title}: there is no solution to export. {verdict(board, outcome)}")
        return Exit.BAD_INPUT if isinstance(outcome, Impossible) else Exit.UNKNOWN
    if files.suffix_of(path) in STILLS:
        yield from files.export_slide(path, files.solution_slide(board, outcome, title), palette)
    else:
        yield from files.export_film(path, files.solution_film(board, outcome, title), palette)
    return Exit.DECIDED


def _search(
    args: Namespace, path: Path, board: AnyBoard, title: str, palette: Palette
) -> Job[Exit]:
    suffix = files.suffix_of(path)
    timeline = timeline_of(board, chosen_strategy(args, board, question_of(board).opening.name))
    wanted = args.step if args.step is not None else 0 if suffix in STILLS else math.inf
    # One event more shows whether the search ends at that step.
    reached = yield from recording(timeline, min(wanted, files.most_events(suffix)) + 1, args.limit)
    last = int(min(reached, wanted, files.most_events(suffix)))
    if timeline.failure:
        raise UserCodeError(timeline.failure)
    is_whole = timeline.finished and not timeline.cut_off
    if is_whole and last < wanted < math.inf:
        raise files.ExportError(
            f"there is no step {wanted:,}, as {timeline.strategy.name} ends after "
            f"{counted(last, 'step')}. Give --step from 0 to {last}."
        )
    if suffix in STILLS and last < wanted:
        report(f"The search only reached step {last:,}, so nothing was written. Raise --limit.")
        return Exit.UNKNOWN
    film = files.search_film(timeline, last, title)
    if suffix in STILLS:
        yield from files.export_slide(path, film.slide(last), palette)
    elif suffix == ".gif":
        yield from files.export_film(path, film, palette)
    else:
        yield from files.export_events(path, timeline, last)
    if last < wanted and not is_whole:
        report(f"{path} holds the first {counted(last, 'step')}; the search goes on from there.")
        return Exit.UNKNOWN
    return Exit.DECIDED
