"""`check search`: users' search functions, on generated boards."""

import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from core.board import Board
from core.search.outcomes import UserCodeError
from core.words import capitalised, plural
from puzzles.api import dumps
from puzzles.files.saving import replacing, why_not_written
from puzzles.judging.command import format_command
from puzzles.registry import PUZZLES
from puzzles.usercode.sandbox.child import suspending_together
from puzzles.usercode.sandbox.file import TIMEOUT, UserFile, split_function
from puzzles.usercode.search.answers import NOT_WRITTEN
from puzzles.usercode.search.check import CALL_SECONDS, Exam, Finding
from puzzles.usercode.search.promises import ANY, CHEAPEST, FEWEST
from puzzles.usercode.search.trials import Trial
from puzzles.usercode.world import Route
from tui.cli.arguments import PROGRAM
from tui.cli.common import Exit, UsageError, emit, report
from tui.cli.output.meter import Meter
from tui.cli.output.printing import print_table, say
from tui.cli.output.side_by_side import print_side_by_side
from tui.cli.output.spreadsheet import Spreadsheet

MOST_ACTIONS_SHOWN = 20
_PROMISED = {ANY: "any path", FEWEST: "the fewest moves", CHEAPEST: "the cheapest path"}


def run(args: Namespace) -> Exit:
    named = list(dict.fromkeys(map(split_function, args.files)))
    if args.save and args.save.lower().endswith(".py"):
        cause = f"--save would write boards over {args.save}."
        raise UsageError(f"{cause} Give it a file of its own, such as failures.txt.")
    courses = (each.course() for each in PUZZLES.values() if each.course)
    boards = next(course.search_boards() for course in courses if course.search_boards)
    exam = Exam(boards, args.cases, args.seed, args.timeout or CALL_SECONDS)
    is_class = len({path for path, _ in named}) > 1
    sheet = Spreadsheet(list(_record(Finding(UserFile(""), None)))) if args.csv else None
    findings, failed = [], list[Board]()
    with suspending_together():
        for finding in _findings(exam, named, args):
            findings.append(finding)
            if board := _failing_board(finding):
                failed.append(board)
            if sheet:
                sheet.add(_row(finding))
            elif args.json:
                emit(_record(finding))
            elif not is_class:
                _print_finding(finding, exam)
                if board:
                    _print_command(finding, _keep(failed, args.save))
    if is_class and not (sheet or args.json):
        _print_class(findings)
    if args.save and failed:
        _write(Path(args.save), failed)
    if any(finding.failure for finding in findings):
        return Exit.FAULT
    return Exit.BAD_INPUT if any(finding.error for finding in findings) else Exit.DECIDED


def _findings(exam: Exam, named: Sequence[tuple[str, str]], args: Namespace) -> Iterator[Finding]:
    for path, function in named:
        # The watchdog, which also covers loading, must leave a call time to be stopped gently.
        file = UserFile(path, args.timeout + 1 if args.timeout else TIMEOUT)
        try:
            names = [function] if function else Meter("Loading").follow(exam.searches_in(file))
        except UserCodeError as error:
            yield Finding(file, None, error=str(error))
            continue
        for name in names:
            meter = Meter(f"{name}: board {{done:,}} of {{total:,}}")
            yield meter.follow(exam.check(file, name, args.promise))


# For programs and spreadsheets.


def _record(finding: Finding) -> dict[str, Any]:
    failure = finding.failure
    return {
        "file": finding.file.path,
        "function": finding.function,
        "promise": finding.promise,
        "ok": not (failure or finding.error),
        "cases": finding.cases,
        "fault": failure and failure.fault,
        "board": failure and dumps(failure.board),
        "expected": failure and failure.case.best,
        "got": finding.got,
        "line": failure and failure.ending.line,
        "reason": failure and _reason(failure),
        "hint": finding.hint and capitalised(finding.hint),
        "skipped": finding.excused,
        "note": finding.note,
        "error": finding.error,
    }


def _row(finding: Finding) -> dict[str, Any]:
    record = _record(finding)
    return record | {"error": finding.error and finding.error.partition("\n")[0]}


# For people.


def _reason(failure: Trial) -> str:
    return f"{capitalised(failure.verdict.why).rstrip('.')}."


def _print_finding(finding: Finding, exam: Exam) -> None:
    if finding.error:
        report(finding.error)
        return
    title = f"{finding.function} ({_PROMISED[finding.promise or ANY]})"
    if failure := finding.failure:
        say(f"{title}: {failure.fault}", "bold red")
        _print_failure(finding, failure, exam)
    else:
        say(f"{title}: no fault found on {plural(finding.cases, 'board')}.", "bold green")
    if finding.excused and not failure:
        others = plural(finding.excused, "other")
        say(f"It gave no answer on {others}, which is no fault in a search of its kind.", "dim")
    if finding.note:
        say(finding.note, "yellow")


def _print_failure(finding: Finding, failure: Trial, exam: Exam) -> None:
    world, right, _ = failure.case
    line, route = failure.ending.line, failure.verdict.route
    say(
        finding.file.at_line(line, f"{failure.verdict.why.rstrip('.')}.")
        if line
        else _reason(failure)
    )
    if failure.fault == NOT_WRITTEN:
        return
    scenes = {"Yours": world.draw(route)} if route else {}
    if right:
        scenes["A right path"] = world.draw(right)
    else:
        scenes["There is no path"] = world.draw(Route((), world.start))
    say()
    print_side_by_side(scenes)
    if costs := exam.boards.costs_of(failure.board):
        say(costs, "dim")
    if route:
        say(f"Yours: {_listed(failure.ending.actions or [])}")
    if right:
        say(f"Right: {_listed([move.action for move in right.moves])}")
    if finding.hint:
        say(f"\nUsually {finding.hint}")


def _listed(actions: Sequence[str]) -> str:
    more = ", …" if len(actions) > MOST_ACTIONS_SHOWN else ""
    return ", ".join(actions[:MOST_ACTIONS_SHOWN]) + more if actions else "no moves"


def _print_class(findings: Sequence[Finding]) -> None:
    print_table(("file", "function", "result", "detail"), map(_table_row, findings))
    faults = sum(bool(finding.failure) for finding in findings)
    errors = sum(bool(finding.error) for finding in findings)
    say(f"\n{len(findings) - faults - errors} ok, {faults} with a fault, {errors} not checked.")
    if faults:
        say("Check one file alone to see its failing boards, and to watch them.")


def _table_row(finding: Finding) -> tuple[str, ...]:
    result, detail = "ok", plural(finding.cases, "board")
    if finding.error:
        detail = finding.error.partition("\n")[0].removeprefix(f"{finding.file.path}:").strip()
        result, detail = "not checked", f"line {detail}" if detail[:1].isdigit() else detail
    elif failure := finding.failure:
        where = f"line {failure.ending.line}: " if failure.ending.line else ""
        result, detail = str(failure.fault), where + failure.verdict.why
    elif finding.note:
        detail += f". {finding.note.partition(':')[0]}"
    return finding.file.path, finding.function or "", result, detail


# The boards, and the command that watches one.


def _failing_board(finding: Finding) -> Board | None:
    if not (failure := finding.failure) or failure.fault == NOT_WRITTEN:
        return None
    name = " ".join(f"{finding.file.path}:{finding.function}: {failure.fault}".split())
    return replace(failure.board, name=name)


def _write(path: Path, boards: Sequence[Board]) -> None:
    try:
        with replacing(path) as out:
            out.write(dumps(*boards).encode(errors="replace"))
    except OSError as error:
        raise UsageError(why_not_written(path, error)) from None


def _keep(boards: Sequence[Board], save: str | None) -> str | None:
    """Put the last board in a file, and return the BOARD argument that opens it."""
    try:
        if save:
            _write(Path(save), boards)
            return f"{_unmistakable(save)}:{len(boards)}"
        # Named for its content, so that it overwrites nothing else, and older commands still work.
        digest = sha256(dumps(boards[-1]).encode(errors="replace")).hexdigest()[:10]
        folder = user_state_path(PROGRAM) / "failures"
        folder.mkdir(parents=True, exist_ok=True)
        _write(path := folder / f"{digest}.txt", boards[-1:])
    except (OSError, UsageError):
        return None  # with --save, the last write will say why
    return str(path)


def _unmistakable(path: str) -> str:
    """A path that cannot be taken for an option or a bundled board."""
    return os.path.join(os.curdir, path) if path.startswith("-") or path in PUZZLES else path


def _print_command(finding: Finding, board: str | None) -> None:
    if not board:
        say("To watch it happen, give --save a file that can be written.\n")
        return
    words = [PROGRAM, board, "--search", f"{_unmistakable(finding.file.path)}:{finding.function}"]
    say(f"Watch it happen:\n  {format_command(*words)}\n")
