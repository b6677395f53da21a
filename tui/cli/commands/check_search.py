"""`check search` runs users' search functions on generated boards."""

import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from platformdirs import user_state_path

from core.board import Board
from puzzles.api import dumps
from puzzles.judging.command import format_command
from puzzles.registry import PUZZLES
from puzzles.usercode.check.search_report import SearchReport
from puzzles.usercode.sandbox.child import suspending_together
from puzzles.usercode.sandbox.file import split_function
from tui.cli.arguments import PROGRAM
from tui.cli.common import Exit, UsageError, emit
from tui.cli.marking import Marked, Marker, Target, failing_board
from tui.cli.output.files import output_file
from tui.cli.output.printing import say
from tui.cli.output.search_records import COLUMNS, as_csv
from tui.cli.output.search_reports import print_caveats, print_class, print_finding, print_head
from tui.cli.output.spreadsheet import Spreadsheet

DIGEST_LENGTH = 10


def run(args: Namespace) -> Exit:
    """Check each function that is named or found, and print its report as soon as it is ready."""
    if args.save and args.save.lower().endswith((".py", ".ipynb")):
        cause = f"--save would write boards over {args.save}."
        raise UsageError(f"{cause} Give it a file of its own, such as failures.txt.")
    targets = list(dict.fromkeys(Target(*split_function(text)) for text in args.files))
    is_class = len({target.path for target in targets}) > 1
    sheet = Spreadsheet(COLUMNS, for_excel=args.csv == "excel") if args.csv else None
    results = []
    with suspending_together():
        for marked in Marker(args).mark_class(targets) if is_class else _mark_file(targets, args):
            results.append(marked)
            if sheet:
                sheet.add(as_csv(marked.record))
            elif args.json:
                emit(marked.record)
    if is_class and not (args.csv or args.json):
        print_class([marked.row for marked in results], [marked.record for marked in results])
    failing_boards = [board for marked in results for board in marked.failing_boards]
    if args.save and failing_boards:
        _write(Path(args.save), failing_boards)
    return _exit_code(results)


def _mark_file(targets: Sequence[Target], args: Namespace) -> Iterator[Marked]:
    """Check the functions of one file. For people, print each report in full."""
    marker = Marker(args)
    boards_shown: list[Board] = []
    for target in targets:
        for report in marker.reports(target):
            if not (args.csv or args.json):
                _print_report(report, marker, boards_shown, args.save)
            yield Marked.of(report)


def _print_report(
    report: SearchReport, marker: Marker, boards_shown: list[Board], save: str | None
) -> None:
    print_head(report)
    for finding in report.findings:
        print_finding(report, finding, marker.boards.maker)
        board = failing_board(report, finding)
        if board:
            boards_shown.append(board)
            _print_how_to_watch(report, _keep_last(boards_shown, save))
    print_caveats(report)


def _exit_code(results: Sequence[Marked]) -> Exit:
    """Put a fault first, so that one broken file in a class does not hide it."""
    if any(marked.record["faults"] for marked in results):
        return Exit.FAULT
    if any(marked.record["error"] for marked in results):
        return Exit.BAD_INPUT
    return Exit.DECIDED


# The failing boards, and the command that watches one.


def _write(path: Path, boards: Sequence[Board]) -> None:
    with output_file(path) as out:
        out.write(dumps(*boards).encode(errors="replace"))


def _keep_last(boards: Sequence[Board], save: str | None) -> str | None:
    """Put the last board in a file. Return the BOARD argument that opens it, or None on failure."""
    try:
        if save:
            _write(Path(save), boards)
            return f"{_unmistakable(save)}:{len(boards)}"
        return str(_keep_in_our_folder(boards[-1]))
    except (OSError, UsageError):
        return None  # With --save, the last write will say why.


def _keep_in_our_folder(board: Board) -> Path:
    # A name from the content overwrites nothing else, so older commands still work.
    digest = sha256(dumps(board).encode(errors="replace")).hexdigest()[:DIGEST_LENGTH]
    folder = user_state_path(PROGRAM) / "failures"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{digest}.txt"
    _write(path, [board])
    return path


def _unmistakable(path: str) -> str:
    """Return a form of a path that cannot be taken for an option or a bundled board."""
    if path.startswith("-") or path in PUZZLES:
        return os.path.join(os.curdir, path)
    return path


def _print_how_to_watch(report: SearchReport, board_argument: str | None) -> None:
    if board_argument is None:
        say("To watch it happen, give --save a file that can be written.\n")
        return
    search = f"{_unmistakable(report.file.path)}:{report.function}"
    command = format_command(PROGRAM, board_argument, "--search", search)
    say(f"Watch it happen:\n  {command}\n")
