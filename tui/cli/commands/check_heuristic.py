"""`check heuristic` holds users' heuristics against true distances."""

import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache, cached_property, reduce
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from core.board import Board
from core.search.outcomes import UserCodeError
from core.words import format_cost, join_words, plural
from puzzles.files.sources import read_source
from puzzles.preferences import course_for
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.errors import BoardError
from puzzles.usercode.assignment import Assignment
from puzzles.usercode.check.assignment import check_assignment
from puzzles.usercode.check.assignment_report import AssignmentReport
from puzzles.usercode.check.heuristic import check_heuristic
from puzzles.usercode.check.heuristic_report import HeuristicReport
from puzzles.usercode.course import StateSpace
from puzzles.usercode.sandbox.child import suspending_together
from puzzles.usercode.sandbox.file import TIMEOUT, UserFile, split_function
from tui.cli.common import Exit, UsageError, emit, overrides_of, report
from tui.cli.output.meter import Meter
from tui.cli.output.printing import print_report, print_table, say
from tui.cli.output.spreadsheet import Spreadsheet

JsonRecord: TypeAlias = dict[str, Any]
Report: TypeAlias = HeuristicReport | AssignmentReport

COLUMNS = (
    *("file", "name", "admissible", "consistent", "states", "complete", "expanded", "length"),
    *("cost", "mean_estimate", "mean_true", "negative", "error"),
)
ASSIGNMENT_COLUMNS = "cases", "fault", "reason", "hint", "trivial", "note"
BYTES_SEARCHED = 2**16
"""So much of a file is searched for the definition of a heuristic."""

_EXIT_IF_CONSISTENT = {True: Exit.DECIDED, False: Exit.FAULT, None: Exit.UNKNOWN}
_ANSWERS = {True: "yes", False: "no", None: "unproved"}


class TitledBoard(NamedTuple):
    """This is a board to check on, with the title that reports give it."""

    board: Board | None
    """None stands for the boards that an assignment generates."""
    title: str


def run(args: Namespace) -> Exit:
    """Check each heuristic on each board. One on one gets a full report, and more get a table."""
    names, sources = _split_arguments(args.files)
    warn_once = cache(report)
    files = [
        UserFile(path, args.timeout or TIMEOUT, warn_once, function) for path, function in names
    ]
    boards = [] if sources else [_generated_boards(files)]
    codes = []
    for source in sources:
        for board_or_error in _boards_in(source, files, args):
            if isinstance(board_or_error, TitledBoard):
                boards.append(board_or_error)
            else:
                report(board_or_error)
                codes.append(Exit.BAD_INPUT)
    is_one_on_one = len(files) == len(boards) == 1 and len(sources) <= 1 and not codes
    with suspending_together():
        if is_one_on_one and not args.csv:
            return _check_one(files[0], boards[0], as_json=args.json)
        if boards:
            codes += _check_many(files, boards, args)
    return reduce(Exit.worse, codes)


# The arguments.


def _split_arguments(words: list[str]) -> tuple[list[tuple[str, str]], list[str]]:
    """Return each heuristic's path and function, and the boards. The first word is a heuristic."""
    names = [split_function(words[0])]
    sources: list[str] = []
    for number, word in enumerate(words[1:], 2):
        path, function = split_function(word)
        # A grid can be kept in a .py file, and the usual heuristic needs at least one.
        must_be_board = number == len(words) and not sources and not function
        looks_like_code = path.lower().endswith(".py") and not must_be_board
        if looks_like_code or _defines_heuristic(path):
            names.append((path, function))
        else:
            sources.append(word)
    return names, sources


def _generated_boards(files: list[UserFile]) -> TitledBoard:
    """Stand for the boards of each file's assignment. Any other heuristic needs a board named."""
    if not all(map(_assignment_of, files)):
        cure = (
            "Name the files and then the boards, as in: check heuristic mine.py traffic:3. "
            "Only FILE.py:cornersHeuristic and FILE.py:foodHeuristic need none."
        )
        raise UsageError(f"this needs a heuristic and a board. {cure}")
    return TitledBoard(None, "generated boards")


def _assignment_of(file: UserFile, board: Board | None = None) -> Assignment[Any] | None:
    """Return the assignment that a heuristic is for, in the board's puzzle or else in any."""
    puzzles = [puzzle_of(board)] if board else PUZZLES.values()
    found = (puzzle.course().assignment(file.function) for puzzle in puzzles if puzzle.course)
    return next(filter(None, found), None)


def _defines_heuristic(path: str) -> bool:
    if not os.path.isfile(path):  # A pipe could be read only once.
        return False
    try:
        with open(path, "rb") as file:
            return b"def heuristic(" in file.read(BYTES_SEARCHED)
    except OSError:
        return False


def _boards_in(source: str, files: list[UserFile], args: Namespace) -> Iterator[TitledBoard | str]:
    """Yield each board of a source that is to be checked, or an error in its place."""
    # Without --all, a second board is read only to see whether there is one.
    found = list(islice(read_source(source, overrides_of(args)), None if args.all else 2))
    if not args.all and len(found) > 1:
        del found[1:]
        if not isinstance(found[0].content, BoardError):
            others = f"{source}:2 names the second, and --all checks them all"
            report(f"{source} holds several boards. Using the first, {found[0].title}; {others}.")
    refusals = []
    for result in found:
        if isinstance(result.content, BoardError):
            yield str(result.content)
            continue
        reasons = [_why_unfit(result.content, file) for file in files]
        if all(reasons):
            refusals.append(f"{result.title}: {reasons[0]}")
        else:
            yield TitledBoard(result.content, result.title)
    if len(refusals) == len(found):
        yield refusals[0]
    elif refusals:
        report(f"{source}: skipped {plural(len(refusals), 'board')}, such as {refusals[0]}")


def _why_unfit(board: Board, file: UserFile) -> str | None:
    course = course_for(board)
    if course:
        return course.why_unfit(board, file.function)
    puzzle = puzzle_of(board)
    if puzzle.course:
        cause = f"a heuristic is of no use on this board ({puzzle.question(board).title})."
        return f"{cause} It needs one that asks for a shortest solution."
    with_course = join_words(name for name in PUZZLES if PUZZLES[name].course)
    return f"a heuristic is for {with_course} boards, and this is a {board.puzzle} board."


# The checks.


class _Checker:
    """This checks files on one board, whose true distances are worked out at most once."""

    def __init__(self, board: Board | None) -> None:
        self._board = board

    @cached_property
    def _space(self) -> StateSpace[Any]:
        assert self._board
        course = course_for(self._board)
        assert course
        return Meter("Working out the true distances").follow(course.state_space(self._board))

    def check(self, file: UserFile, *, race: bool = False) -> Report:
        assignment = _assignment_of(file, self._board)
        if assignment:
            return Meter("Checking").follow(check_assignment(file, assignment, self._board))
        space = self._space
        meter = Meter("Estimating {done:,} of {total:,} states")
        return meter.follow(check_heuristic(file, space, race=race))


def _exit_code(found: Report) -> Exit:
    if isinstance(found, AssignmentReport) and found.fault:
        return Exit.FAULT
    return _EXIT_IF_CONSISTENT[found.consistent]


def _names(file: UserFile, title: str) -> JsonRecord:
    function = {"function": file.function} if file.function else {}
    return {"file": file.path, **function, "name": title}


def _check_one(file: UserFile, titled: TitledBoard, *, as_json: bool) -> Exit:
    found = _Checker(titled.board).check(file, race=not as_json)
    if as_json:
        emit(_names(file, titled.title) | found.as_json())
    else:
        title = f"{file.as_typed} on {titled.title}" if titled.board else file.as_typed
        print_report(found.in_words(title))
    return _exit_code(found)


def _check_many(files: list[UserFile], boards: list[TitledBoard], args: Namespace) -> list[Exit]:
    columns = _columns_for(files)
    table: list[JsonRecord] = []
    show: Callable[[JsonRecord], None] = table.append
    if args.json:
        show = emit
    elif args.csv:
        show = Spreadsheet(columns, for_excel=args.csv == "excel").add
    codes = []
    for board, title in boards:
        checker = _Checker(board)
        for file in files:
            refusal = _why_unfit(board, file) if board else None
            if refusal and args.all:
                continue
            try:
                if refusal:
                    raise UserCodeError(f"{title}: {refusal}")
                found = checker.check(file)
            except UserCodeError as error:
                blank = dict.fromkeys((*columns, "counterexample"))
                show(blank | _names(file, title) | {"error": str(error)})
                codes.append(Exit.BAD_INPUT)
            else:
                show(_names(file, title) | found.as_json())
                codes.append(_exit_code(found))
    if table:
        _print_table(table, has_boards=boards[0].board is not None)
    return codes


def _columns_for(files: list[UserFile]) -> list[str]:
    columns = list(COLUMNS)
    if any(file.function for file in files):
        columns.insert(1, "function")
    if any(map(_assignment_of, files)):
        columns += ASSIGNMENT_COLUMNS
    return columns


# The table.


def _print_table(records: list[JsonRecord], *, has_boards: bool) -> None:
    headings = ["file", "board", "admissible", "consistent", ">mean h", ">expanded", ">cost"]
    if not has_boards:
        headings = ["file", "admissible", "consistent"]
    rows = [_table_row(record) for record in records]
    if any(row.get("remark") for row in rows):
        headings.append("remark")
    print_table(headings, ([row.get(heading, "") for heading in headings] for row in rows))
    for error in dict.fromkeys(record["error"] for record in records if "error" in record):
        say(f"\n{error}")
    if any(record["consistent"] is False or record.get("fault") for record in records):
        where = "on one board" if has_boards else "by itself"
        say(f"\nTo see a counterexample, check one file {where}.", "dim")


def _table_row(record: JsonRecord) -> dict[str, str]:
    file = ":".join(filter(None, (record["file"], record.get("function"))))
    names = {"file": file, "board": record["name"]}
    if "error" in record:
        return names | {"admissible": "error"}
    if record.get("fault") and record["consistent"] is None:
        return names | {"remark": record["fault"]}
    mean = record["mean_estimate"]
    expanded = record["expanded"]
    cost = record["cost"]
    return names | {
        "admissible": _ANSWERS[record["admissible"]],
        "consistent": _ANSWERS[record["consistent"]],
        ">mean h": "" if mean is None else f"{mean:.2f}",
        ">expanded": "" if expanded is None else f"{expanded:,}",
        ">cost": "" if cost is None else format_cost(cost),
        "remark": "always 0" if record.get("trivial") else "",
    }
