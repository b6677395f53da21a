"""Prints what `check search` found, for people."""

from collections.abc import Sequence
from typing import Any

from core.search.facts import Promise
from core.search.outcomes import UserCodeError
from core.words import plural
from puzzles.usercode.boards import SearchBoards
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.runner import GradedCall
from puzzles.usercode.check.search import SearchReport
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.world import Route
from tui.cli.common import report as print_error
from tui.cli.output.printing import print_table, say
from tui.cli.output.side_by_side import print_side_by_side

MOST_ACTIONS_SHOWN = 20
_PROMISED = {
    Promise.ANY: "any path",
    Promise.FEWEST_MOVES: "the fewest moves",
    Promise.CHEAPEST: "the cheapest path",
}


def print_search_report(report: SearchReport, boards: SearchBoards[Any]) -> None:
    """Print one function's report in full."""
    if report.error:
        print_error(str(report.error))
        return
    title = f"{report.function} ({_PROMISED[report.promise or Promise.ANY]})"
    failure = report.failure
    if failure:
        say(f"{title}: {failure.fault}", "bold red")
        say(_reason(failure, report.file))
        if failure.fault is not SearchFault.NOT_WRITTEN:
            _print_paths(failure, boards)
            if report.usual_cause:
                say(f"\nUsually {report.usual_cause}")
    else:
        say(f"{title}: no fault found on {plural(report.boards_graded, 'board')}.", "bold green")
        if report.boards_given_up:
            others = plural(report.boards_given_up, "other")
            say(f"It gave no answer on {others}, which is no fault in a search of its kind.", "dim")
    if report.caveat:
        say(str(report.caveat), "yellow")


def _reason(failure: GradedCall, file: UserFile) -> str:
    if failure.ending.line:
        return file.at_line(failure.ending.line, f"{failure.grade.why.rstrip('.')}.")
    return failure.grade.sentence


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


def print_class(reports: Sequence[SearchReport]) -> None:
    """Print a table with a row for each function of several files, and then the totals."""
    print_table(("file", "function", "result", "detail"), map(_table_row, reports))
    faults = len([report for report in reports if report.failure])
    errors = len([report for report in reports if report.error])
    say(f"\n{len(reports) - faults - errors} ok, {faults} with a fault, {errors} not checked.")
    if faults:
        say("Check one file alone to see its failing boards, and to watch them.")


def _table_row(report: SearchReport) -> tuple[str, ...]:
    if report.error:
        result = "not checked"
        detail = _error_in_brief(report.error)
    elif report.failure:
        result = str(report.failure.fault)
        line = report.failure.ending.line
        detail = _at_line(line, report.failure.grade.why)
    else:
        result = "ok"
        detail = plural(report.boards_graded, "board")
        if report.caveat:
            detail += f". {report.caveat.headline}"
    return report.file.path, report.function or "", result, detail


def _error_in_brief(error: UserCodeError) -> str:
    """Return an error on one line, and without the file's name, which has its own column."""
    text = _at_line(error.line, error.message) if isinstance(error, UserFileError) else str(error)
    return text.partition("\n")[0].strip()


def _at_line(line: int | None, text: str) -> str:
    return f"line {line}: {text}" if line else text
