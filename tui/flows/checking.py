"""Checking a user's search inside the app, and watching it on the board that breaks it."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from core.board import Board
from core.search.events import Work
from core.search.outcomes import UserCodeError
from core.words import plural
from puzzles.registry import course_for_searches
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.search import FileCheck
from puzzles.usercode.check.search_report import Finding, SearchReport
from puzzles.usercode.check.solved_boards import TestBoards
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.watch.search import OwnSearch
from tui.flows.boards import show_board
from tui.flows.learning import abandon_lesson
from tui.prompts import Explained, ask, work
from tui.session.session import Session

BOARDS = 1000
SEED = 1
BOARDS_TO_CHOOSE_FROM = 100
CHECKING = "Checking your search: {done:,} boards so far"


class _Showing(NamedTuple):
    """This is a function to watch, on a board that it is written for."""

    function: str
    board: Board


class _Result(NamedTuple):
    """A result has some words, and may have something to watch."""

    words: Explained
    showing: _Showing | None = None
    literal: str = ""
    """The board, as the user's own program would have it."""


def _remark(title: str, text: str) -> _Result:
    return _Result(Explained(title, text, can_be_chosen=False))


_HOW_TO_GO_ON = _remark(
    "",
    "While you watch, v shows a right path, and Esc comes back here.\n"
    "When you have changed your file, open it again.",
)
_COPY = _Result(Explained("Copy these results"))
_ANOTHER = _Result(Explained("Check another function…"))


async def check_own_search(session: Session, path: Path) -> None:
    """Check each search in a file, and show the results."""
    here = Path.cwd()
    short_path = path.relative_to(here) if path.is_relative_to(here) else path
    await _check_and_show(session, UserFile(str(short_path), notify=session.prompts.tell))


async def _check_and_show(session: Session, file: UserFile, function: str | None = None) -> None:
    results = await work(session.prompts, CHECKING, _check(file, function))
    if results:
        await _show_results(session, file, results)
    else:
        session.prompts.tell("The check was stopped.")


async def _show_results(session: Session, file: UserFile, results: list[_Result]) -> None:
    prompts = session.prompts
    heading = file.name
    listed = [*results, _COPY, _ANOTHER]
    if any(result.showing for result in results):
        heading += ": choose a result, to watch your code at work"
        listed.insert(len(results), _HOW_TO_GO_ON)
    menu = {result: result.words for result in listed}
    while (result := await prompts.choose_explained(heading, menu)) is _COPY:
        prompts.copy(_as_text(results))
    if result is _ANOTHER:
        function = await ask(prompts, "The name of your search, as solve or Maze.solve", str.strip)
        if function:
            await _check_and_show(session, file, function)
    elif result and result.showing:
        session.show_results = partial(_show_results, session, file, results)
        await _watch(session, file, result.showing)


def _as_text(results: list[_Result]) -> str:
    parts = [(result.words.title, result.words.text, result.literal) for result in results]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts) + "\n"


def _check(file: UserFile, function: str | None) -> Work[list[_Result]]:
    """Check one function, or else all the searches that can be found. Faults come first."""
    boards = TestBoards(course_for_searches(), BOARDS, SEED)
    reports = []
    with closing(FileCheck(file, boards)) as check:
        try:
            functions = [function] if function else (yield from check.searches())
        except UserCodeError as error:
            return [_remark("It could not be checked", str(error))]
        for name in functions:
            reports.append((yield from check.check(name)))
    reports.sort(key=lambda report: report.faults in ([], [SearchFault.NOT_WRITTEN]))
    return [result for report in reports for result in _results_in(report, boards)]


def _results_in(report: SearchReport, boards: TestBoards) -> Iterator[_Result]:
    function = report.function
    assert function
    remarks = [str(caveat) for caveat in report.caveats]
    if report.description and report.description.is_plain:
        remarks.insert(0, report.description.shape)
    if report.error:
        yield _remark(f"{function} could not be checked", str(report.error))
    elif not report.findings:
        title = f"✓ {function}: no fault found on {plural(report.boards_graded, 'board')}"
        showing = _Showing(function, _board_to_watch(report, boards))
        asked = f"It had to find {report.promised}."
        yield _Result(Explained(title, "\n".join([asked, *remarks])), showing)
    for finding in report.findings:
        yield _result_of(finding, function, report.file, remarks)
        remarks = []  # They are about the function, so once is enough.


def _board_to_watch(report: SearchReport, boards: TestBoards) -> Board:
    """Return the test board with the longest path. The board on show may not suit the code."""
    assert report.description and report.promise
    suited = boards.suiting(report.description.contract)
    tried = [suited.solved(number, report.promise) for number in range(BOARDS_TO_CHOOSE_FROM)]
    longest = max(tried, key=lambda solved: solved.best_score or 0)
    return replace(longest.world.board, name="One of the test boards")


def _result_of(finding: Finding, function: str, file: UserFile, remarks: list[str]) -> _Result:
    lines = [finding.reason(file)]
    if finding.usual_cause:
        lines.append(f"Usually {finding.usual_cause}")
    words = Explained(f"✗ {function}: {finding.fault}", "\n".join([*lines, *remarks]))
    if finding.fault is SearchFault.NOT_WRITTEN:
        return _remark(words.title, words.text)
    board = replace(finding.call.board, name=f"{function}: {finding.fault}")
    return _Result(words, _Showing(function, board), finding.literal)


async def _watch(session: Session, file: UserFile, showing: _Showing) -> None:
    abandon_lesson(session)
    if not await show_board(session, session.made_here.add(showing.board)):
        return
    tab = session.tab
    own = OwnSearch(file, showing.function)
    tab.enter(tab.watching)  # or else a player would go on playing
    tab.use_preferences(replace(tab.strategies.preferences, search=own), searches_again=False)
    tab.use_strategy(own.name, showing.board)
