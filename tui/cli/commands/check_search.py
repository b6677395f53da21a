"""`check search` runs users' search functions on generated boards."""

import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from core.board import Board
from core.search.facts import Promise
from core.search.outcomes import UserCodeError
from core.words import capitalised
from puzzles.api import dumps
from puzzles.files.saving import replacing, why_not_written
from puzzles.judging.command import format_command
from puzzles.registry import PUZZLES
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.search import (
    CALL_SECONDS,
    SearchReport,
    TestBoards,
    check_search,
    find_searches,
)
from puzzles.usercode.course import Course
from puzzles.usercode.sandbox.child import suspending_together
from puzzles.usercode.sandbox.file import TIMEOUT, UserFile, split_function
from tui.cli.arguments import PROGRAM
from tui.cli.common import Exit, UsageError, emit
from tui.cli.output.meter import Meter
from tui.cli.output.printing import say
from tui.cli.output.search_reports import print_class, print_search_report
from tui.cli.output.spreadsheet import Spreadsheet

COLUMNS = (
    *("file", "function", "promise", "ok", "cases", "fault", "board", "expected", "got"),
    *("line", "reason", "hint", "skipped", "note", "error"),
)
SECONDS_TO_STOP = 1
"""The watchdog, which also covers loading, waits so much longer for a call to stop gently."""
DIGEST_LENGTH = 10


def run(args: Namespace) -> Exit:
    """Check each function that is named or found, and print its report as soon as it is ready."""
    if args.save and args.save.lower().endswith(".py"):
        cause = f"--save would write boards over {args.save}."
        raise UsageError(f"{cause} Give it a file of its own, such as failures.txt.")
    targets = list(dict.fromkeys(map(split_function, args.files)))
    is_class = len({path for path, _ in targets}) > 1
    boards = TestBoards(_course_with_boards(), args.cases, args.seed)
    sheet = Spreadsheet(COLUMNS, for_excel=args.csv == "excel") if args.csv else None
    reports = []
    failing_boards = []
    with suspending_together():
        for report in _reports(targets, boards, args):
            reports.append(report)
            failing_board = _failing_board(report)
            if failing_board:
                failing_boards.append(failing_board)
            if sheet:
                sheet.add(_as_csv(report))
            elif args.json:
                emit(_as_json(report))
            elif not is_class:
                print_search_report(report, boards.maker)
                if failing_board:
                    _print_how_to_watch(report, _keep_last(failing_boards, args.save))
    if is_class and not (args.csv or args.json):
        print_class(reports)
    if args.save and failing_boards:
        _write(Path(args.save), failing_boards)
    return _exit_code(reports)


def _course_with_boards() -> Course[Any]:
    courses = (puzzle.course() for puzzle in PUZZLES.values() if puzzle.course)
    return next(course for course in courses if course.search_boards)


def _reports(
    targets: Sequence[tuple[str, str]], boards: TestBoards, args: Namespace
) -> Iterator[SearchReport]:
    """Check each (path, function). An empty function stands for all the searches in the file."""
    promise = Promise(args.promise) if args.promise else None
    call_seconds = args.timeout or CALL_SECONDS
    watchdog_seconds = args.timeout + SECONDS_TO_STOP if args.timeout else TIMEOUT
    for path, function in targets:
        file = UserFile(path, watchdog_seconds)
        try:
            names = [function] if function else Meter("Loading").follow(find_searches(file, boards))
        except UserCodeError as error:
            yield SearchReport(file, None, error=error)
            continue
        for name in names:
            meter = Meter(f"{name}: board {{done:,}} of {{total:,}}")
            yield meter.follow(check_search(file, name, boards, promise, call_seconds))


def _exit_code(reports: Sequence[SearchReport]) -> Exit:
    """Put a fault first, so that one broken file in a class does not hide it."""
    if any(report.failure for report in reports):
        return Exit.FAULT
    if any(report.error for report in reports):
        return Exit.BAD_INPUT
    return Exit.DECIDED


# For programs and spreadsheets.


def _as_json(report: SearchReport) -> dict[str, Any]:
    record: dict[str, Any] = dict.fromkeys(COLUMNS)
    record.update(
        file=report.file.path,
        function=report.function,
        promise=report.promise,
        ok=not (report.failure or report.error),
        cases=report.boards_graded,
        hint=capitalised(report.usual_cause) if report.usual_cause else None,
        skipped=report.boards_given_up,
        note=str(report.caveat) if report.caveat else None,
        error=str(report.error) if report.error else None,
    )
    failure = report.failure
    if failure:
        record.update(
            fault=failure.fault,
            board=dumps(failure.board),
            expected=failure.solved.best_score,
            got=report.failing_score,
            line=failure.ending.line,
            reason=failure.grade.sentence,
        )
    return record


def _as_csv(report: SearchReport) -> dict[str, Any]:
    record = _as_json(report)
    if report.error:
        record["error"] = str(report.error).partition("\n")[0]  # Further lines quote the code.
    return record


# The failing boards, and the command that watches one.


def _failing_board(report: SearchReport) -> Board | None:
    """Return the board that shows a report's fault, named after the function and the fault."""
    failure = report.failure
    if failure is None or failure.fault is SearchFault.NOT_WRITTEN:
        return None
    name = f"{report.file.path}:{report.function}: {failure.fault}"
    return replace(failure.board, name=" ".join(name.split()))


def _write(path: Path, boards: Sequence[Board]) -> None:
    try:
        with replacing(path) as out:
            out.write(dumps(*boards).encode(errors="replace"))
    except OSError as error:
        raise UsageError(why_not_written(path, error)) from None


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
