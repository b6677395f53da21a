"""Prints what `check search` found, for people."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from core.search.outcomes import UserCodeError
from core.words import plural
from puzzles.usercode.boards import SearchBoards
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.runner import GradedCall
from puzzles.usercode.check.search_report import MISSING, Finding, SearchReport
from puzzles.usercode.sandbox.file import UserFileError
from puzzles.usercode.world import Route
from tui.cli.common import report as print_error
from tui.cli.output.printing import print_table, say
from tui.cli.output.side_by_side import print_side_by_side

MOST_ACTIONS_SHOWN = 20


def print_head(report: SearchReport) -> None:
    """Print what comes before a function's faults: its shape, or that it has no fault."""
    if report.error:
        print_error(str(report.error))
        return
    if report.description and report.description.is_plain:
        say(report.description.shape)
    if report.findings:
        return
    boards = plural(report.boards_graded, "board")
    say(f"{_title(report)}: no fault found on {boards}.", "bold green")
    if report.boards_given_up:
        others = plural(report.boards_given_up, "other")
        say(f"It gave no answer on {others}, which is no fault in a search of its kind.", "dim")


def print_finding(report: SearchReport, finding: Finding, boards: SearchBoards[Any]) -> None:
    """Print one fault, with its board and its usual cause."""
    also = "" if finding is report.findings[0] else "also "
    say(f"{_title(report)}: {also}{finding.fault}", "bold red")
    say(finding.reason(report.file))
    if finding.fault is SearchFault.NOT_WRITTEN:
        return
    _print_paths(finding.call, boards)
    if finding.fault is SearchFault.WRONG_ALGORITHM:
        world = finding.call.world
        cells = (world.name(tuple(state), None) for state in finding.call.ending.trail)
        say(f"It expanded: {'; '.join(cells)}")
    if finding.literal:
        say("\nThe same board, to paste into your program:", "dim")
        for line in finding.literal.splitlines():
            say(line)
    if finding.usual_cause:
        say(f"\nUsually {finding.usual_cause}")


def print_caveats(report: SearchReport) -> None:
    for caveat in report.caveats:
        say(str(caveat), "yellow")


def _title(report: SearchReport) -> str:
    return f"{report.function} ({report.promised})"


def _print_paths(failure: GradedCall, boards: SearchBoards[Any]) -> None:
    """Draw the user's path beside a right one, and list the moves of both."""
    world = failure.world
    own_route = failure.grade.route
    best_route = failure.solved.best_route
    scenes = {"Yours": world.draw(own_route)} if own_route else {}
    if best_route:
        scenes["A right path"] = world.draw(best_route)
    else:
        scenes["There is no path"] = world.draw(Route((), world.start))
    say()
    print_side_by_side(scenes)
    costs = boards.costs_of(failure.board)
    if costs:
        say(costs, "dim")
    if own_route:
        say(f"Yours: {_listed(failure.ending.actions or [])}")
    if best_route:
        say(f"Right: {_listed([move.action for move in best_route.moves])}")


def _listed(actions: Sequence[str]) -> str:
    if not actions:
        return "no moves"
    if len(actions) > MOST_ACTIONS_SHOWN:
        actions = [*actions[:MOST_ACTIONS_SHOWN], "…"]
    return ", ".join(actions)


def print_class(rows: Sequence[tuple[str, ...]], records: Sequence[Mapping[str, Any]]) -> None:
    """Print a table with a row for each function of several files, and then a tally of faults."""
    print_table(("file", "function", "result", "detail"), rows)
    faulty = len([record for record in records if record["faults"]])
    errors = len([record for record in records if record["error"]])
    say(f"\n{len(records) - faulty - errors} ok, {faulty} with a fault, {errors} not checked.")
    if not faulty:
        return
    say("Check one file alone to see its failing boards, and to watch them.\n")
    tally = Counter(fault for record in records for fault in record["faults"])
    for fault, count in tally.most_common():
        files = {record["file"] for record in records if fault in record["faults"]}
        say(f"{fault}: {plural(count, 'function')} in {plural(len(files), 'file')}")


def table_row(report: SearchReport) -> tuple[str, ...]:
    result = ", ".join(report.faults)
    if report.error:
        result = "not checked"
        detail = _error_in_brief(report.error)
    elif report.is_missing:
        detail = MISSING
    elif report.failure:
        detail = _at_line(report.failure.ending.line, report.failure.grade.why)
    else:
        result = "ok"
        headlines = [caveat.headline.rstrip(".") for caveat in report.caveats]
        detail = ". ".join([plural(report.boards_graded, "board"), *headlines])
    return report.file.path, report.function or "", result, detail


def _error_in_brief(error: UserCodeError) -> str:
    """Return an error on one line, and without the file's name, which has its own column."""
    text = _at_line(error.line, error.message) if isinstance(error, UserFileError) else str(error)
    return text.partition("\n")[0].strip()


def _at_line(line: int | None, text: str) -> str:
    return f"line {line}: {text}" if line else text
