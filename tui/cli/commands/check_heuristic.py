"""`check heuristic`: users' heuristics against true distances."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import Any

from core.board import Board
from core.search.outcomes import UserCodeError
from core.words import format_cost, join_words, plural
from puzzles.files.sources import entries
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.errors import BoardError
from puzzles.usercode.heuristic.check import check_heuristic
from puzzles.usercode.heuristic.findings import Findings
from puzzles.usercode.heuristic.space import StateSpace
from puzzles.usercode.sandbox.file import TIMEOUT, UserFile
from tui.cli.common import Exit, UsageError, emit, overrides_of, report
from tui.cli.output.meter import Meter
from tui.cli.output.printing import print_report, print_table, say
from tui.cli.output.spreadsheet import Spreadsheet

Record = dict[str, Any]

COLUMNS = (
    *("file", "name", "admissible", "consistent", "states", "complete", "expanded", "length"),
    *("cost", "mean_estimate", "mean_true", "negative", "error"),
)
_WORST_FIRST = Exit.BAD_INPUT, Exit.FAULT, Exit.UNKNOWN, Exit.DECIDED
_VERDICTS = {True: "yes", False: "no", None: "unproved"}


def run(args: Namespace) -> Exit:
    paths, sources = _split(args.files)
    warn = cache(report)  # once, however many boards give cause
    files = [UserFile(path, args.timeout or TIMEOUT, warn) for path in paths]
    boards, codes = list[tuple[Board, str]](), set[Exit]()
    for found in (each for source in sources for each in _boards_in(source, args)):
        if isinstance(found, str):
            report(found)
            codes.add(Exit.BAD_INPUT)
        else:
            boards.append(found)
    if len(files) == len(boards) == len(sources) == 1 and not (codes or args.csv):
        codes.add(_check_one(files[0], *boards[0], as_json=args.json))
    elif boards:
        codes |= _check_many(files, boards, args)
    return min(codes, key=_WORST_FIRST.index)


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """The heuristics and the boards. The first word is a heuristic, whatever it is called."""
    paths, sources = words[:1], list[str]()
    for number, word in enumerate(words[1:], 2):
        must_be_board = number == len(words) and not sources  # a grid can be kept in a .py file
        is_code = (word.lower().endswith(".py") and not must_be_board) or _defines_heuristic(word)
        (paths if is_code else sources).append(word)
    if not sources:
        cure = "Name the files and then the boards, as in: check heuristic mine.py traffic:3"
        raise UsageError(f"this needs a heuristic and a board. {cure}")
    return paths, sources


def _defines_heuristic(path: str) -> bool:
    if os.path.isfile(path):  # a pipe could be read only once
        with suppress(OSError), open(path, "rb") as file:
            return b"def heuristic(" in file.read(2**16)
    return False


def _boards_in(source: str, args: Namespace) -> Iterator[tuple[Board, str] | str]:
    """Each board that is to be checked with its title, or the error in its place."""
    found = list(islice(entries(source, overrides_of(args)), None if args.all else 2))
    if not args.all and len(found) > 1:
        del found[1:]
        if not isinstance(found[0].content, BoardError):
            others = f"{source}:2 names the second, and --all checks them all"
            report(f"{source} holds several boards. Using the first, {found[0].title}; {others}.")
    refusals = []
    for entry in found:
        if isinstance(board := entry.content, BoardError):
            yield str(board)
        elif refusal := _why_unfit(board):
            refusals.append(f"{entry.title}: {refusal}")
        else:
            yield board, entry.title
    if len(refusals) == len(found):
        yield refusals[0]
    elif refusals:
        report(f"{source}: skipped {plural(len(refusals), 'board')}, such as {refusals[0]}")


def _why_unfit(board: Board) -> str | None:
    puzzle = puzzle_of(board)
    if not puzzle.course:
        able = join_words(name for name, each in PUZZLES.items() if each.course)
        return f"a heuristic is for {able} boards, and this is a {board.puzzle} board."
    if not (puzzle.course().own_heuristic or (question := puzzle.question(board)).estimates):
        cause = f"a heuristic is of no use on this board ({question.title})."
        return f"{cause} It needs one that asks for a shortest solution."
    return None


def _space_of(board: Board) -> StateSpace:
    course = puzzle_of(board).course
    assert course
    return Meter("Working out the true distances").follow(course().state_space(board))


def _findings(file: UserFile, space: StateSpace, *, race: bool = False) -> Findings:
    meter = Meter("Estimating {done:,} of {total:,} states")
    return meter.follow(check_heuristic(file, space, race=race))


def _exit_code(consistent: bool | None) -> Exit:
    return {True: Exit.DECIDED, False: Exit.FAULT, None: Exit.UNKNOWN}[consistent]


def _check_one(file: UserFile, board: Board, title: str, *, as_json: bool) -> Exit:
    findings = _findings(file, _space_of(board), race=not as_json)
    if as_json:
        emit({"file": file.path, "name": title} | findings.as_json())
    else:
        print_report(findings.report(f"{file.path} on {title}"))
    return _exit_code(findings.consistent)


def _check_many(
    files: list[UserFile], boards: list[tuple[Board, str]], args: Namespace
) -> set[Exit]:
    table, codes = list[Record](), set[Exit]()
    show = emit if args.json else Spreadsheet(COLUMNS).add if args.csv else table.append
    for board, title in boards:
        space = _space_of(board)
        for file in files:
            record: Record = {"file": file.path, "name": title}
            try:
                record |= _findings(file, space).as_json()
                codes.add(_exit_code(record["consistent"]))
            except UserCodeError as error:
                record = dict.fromkeys((*COLUMNS, "counterexample")) | record
                record["error"] = str(error)
                codes.add(Exit.BAD_INPUT)
            show(record)
    if table:
        _print_table(table)
    return codes


def _print_table(records: list[Record]) -> None:
    headings = "file", "board", "admissible", "consistent", ">mean h", ">expanded", ">cost"
    print_table(headings, map(_row, records))
    for error in dict.fromkeys(record["error"] for record in records if "error" in record):
        say(f"\n{error}")
    if any(record["consistent"] is False for record in records):
        say("\nTo see a counterexample, check one file on one board.", "dim")


def _row(record: Record) -> list[str]:
    if "error" in record:
        return [record["file"], record["name"], "error"]
    mean, expanded, cost = record["mean_estimate"], record["expanded"], record["cost"]
    return [
        record["file"],
        record["name"],
        _VERDICTS[record["admissible"]],
        _VERDICTS[record["consistent"]],
        "" if mean is None else f"{mean:.2f}",
        "" if expanded is None else f"{expanded:,}",
        "" if cost is None else format_cost(cost),
    ]
