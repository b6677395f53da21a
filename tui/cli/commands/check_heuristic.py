"""`check heuristic` holds users' heuristics against true distances."""

import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from core.board import Board
from core.search.outcomes import UserCodeError
from core.words import format_cost, join_words, plural
from puzzles.files.sources import read_source
from puzzles.preferences import course_for
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.errors import BoardError
from puzzles.usercode.check.heuristic import check_heuristic
from puzzles.usercode.check.heuristic_report import HeuristicReport
from puzzles.usercode.course import StateSpace
from puzzles.usercode.sandbox.file import TIMEOUT, UserFile
from tui.cli.common import Exit, UsageError, emit, overrides_of, report
from tui.cli.output.meter import Meter
from tui.cli.output.printing import print_report, print_table, say
from tui.cli.output.spreadsheet import Spreadsheet

JsonRecord: TypeAlias = dict[str, Any]

COLUMNS = (
    *("file", "name", "admissible", "consistent", "states", "complete", "expanded", "length"),
    *("cost", "mean_estimate", "mean_true", "negative", "error"),
)
BYTES_SEARCHED = 2**16
"""So much of a file is searched for the definition of a heuristic."""

_EXIT_IF_CONSISTENT = {True: Exit.DECIDED, False: Exit.FAULT, None: Exit.UNKNOWN}
_ANSWERS = {True: "yes", False: "no", None: "unproved"}


class TitledBoard(NamedTuple):
    """This is a board to check on, with the title that reports give it."""

    board: Board
    title: str


def run(args: Namespace) -> Exit:
    """Check each heuristic on each board. One on one gets a full report, and more get a table."""
    paths, sources = _split_arguments(args.files)
    warn_once = cache(report)
    files = [UserFile(path, args.timeout or TIMEOUT, warn_once) for path in paths]
    boards = []
    codes = []
    for source in sources:
        for board_or_error in _boards_in(source, args):
            if isinstance(board_or_error, TitledBoard):
                boards.append(board_or_error)
            else:
                report(board_or_error)
                codes.append(Exit.BAD_INPUT)
    is_one_on_one = len(files) == len(boards) == len(sources) == 1 and not codes
    if is_one_on_one and not args.csv:
        return _check_one(files[0], boards[0], as_json=args.json)
    if boards:
        codes += _check_many(files, boards, args)
    return reduce(Exit.worse, codes)


# The arguments.


def _split_arguments(words: list[str]) -> tuple[list[str], list[str]]:
    """Return the heuristics and the boards. The first word is a heuristic, whatever its name."""
    paths = words[:1]
    sources: list[str] = []
    for number, word in enumerate(words[1:], 2):
        # A grid can be kept in a .py file, and there must be at least one.
        must_be_board = number == len(words) and not sources
        looks_like_code = word.lower().endswith(".py") and not must_be_board
        if looks_like_code or _defines_heuristic(word):
            paths.append(word)
        else:
            sources.append(word)
    if not sources:
        cure = "Name the files and then the boards, as in: check heuristic mine.py traffic:3"
        raise UsageError(f"this needs a heuristic and a board. {cure}")
    return paths, sources


def _defines_heuristic(path: str) -> bool:
    if not os.path.isfile(path):  # A pipe could be read only once.
        return False
    try:
        with open(path, "rb") as file:
            return b"def heuristic(" in file.read(BYTES_SEARCHED)
    except OSError:
        return False


def _boards_in(source: str, args: Namespace) -> Iterator[TitledBoard | str]:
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
        elif course_for(result.content):
            yield TitledBoard(result.content, result.title)
        else:
            refusals.append(f"{result.title}: {_why_unfit(result.content)}")
    if len(refusals) == len(found):
        yield refusals[0]
    elif refusals:
        report(f"{source}: skipped {plural(len(refusals), 'board')}, such as {refusals[0]}")


def _why_unfit(board: Board) -> str:
    puzzle = puzzle_of(board)
    if puzzle.course:
        cause = f"a heuristic is of no use on this board ({puzzle.question(board).title})."
        return f"{cause} It needs one that asks for a shortest solution."
    with_course = join_words(name for name in PUZZLES if PUZZLES[name].course)
    return f"a heuristic is for {with_course} boards, and this is a {board.puzzle} board."


# The checks.


def _state_space(board: Board) -> StateSpace[Any]:
    course = course_for(board)
    assert course
    return Meter("Working out the true distances").follow(course.state_space(board))


def _check(file: UserFile, space: StateSpace[Any], *, race: bool = False) -> HeuristicReport:
    meter = Meter("Estimating {done:,} of {total:,} states")
    return meter.follow(check_heuristic(file, space, race=race))


def _check_one(file: UserFile, titled: TitledBoard, *, as_json: bool) -> Exit:
    found = _check(file, _state_space(titled.board), race=not as_json)
    if as_json:
        emit({"file": file.path, "name": titled.title} | found.as_json())
    else:
        print_report(found.in_words(f"{file.path} on {titled.title}"))
    return _EXIT_IF_CONSISTENT[found.consistent]


def _check_many(files: list[UserFile], boards: list[TitledBoard], args: Namespace) -> list[Exit]:
    table: list[JsonRecord] = []
    show: Callable[[JsonRecord], None] = table.append
    if args.json:
        show = emit
    elif args.csv:
        show = Spreadsheet(COLUMNS, for_excel=args.csv == "excel").add
    codes = []
    for board, title in boards:
        space = _state_space(board)
        for file in files:
            names = {"file": file.path, "name": title}
            try:
                found = _check(file, space)
            except UserCodeError as error:
                blank = dict.fromkeys((*COLUMNS, "counterexample"))
                show(blank | names | {"error": str(error)})
                codes.append(Exit.BAD_INPUT)
            else:
                show(names | found.as_json())
                codes.append(_EXIT_IF_CONSISTENT[found.consistent])
    if table:
        _print_table(table)
    return codes


def _print_table(records: list[JsonRecord]) -> None:
    headings = "file", "board", "admissible", "consistent", ">mean h", ">expanded", ">cost"
    print_table(headings, map(_table_row, records))
    for error in dict.fromkeys(record["error"] for record in records if "error" in record):
        say(f"\n{error}")
    if any(record["consistent"] is False for record in records):
        say("\nTo see a counterexample, check one file on one board.", "dim")


def _table_row(record: JsonRecord) -> list[str]:
    if "error" in record:
        return [record["file"], record["name"], "error"]
    mean = record["mean_estimate"]
    expanded = record["expanded"]
    cost = record["cost"]
    return [
        record["file"],
        record["name"],
        _ANSWERS[record["admissible"]],
        _ANSWERS[record["consistent"]],
        "" if mean is None else f"{mean:.2f}",
        "" if expanded is None else f"{expanded:,}",
        "" if cost is None else format_cost(cost),
    ]
