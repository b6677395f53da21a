"""Checking a user's search inside the app, and watching it on the board that breaks it."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from core.board import Board
from core.search.events import Work
from core.search.outcomes import UserCodeError
from core.words import plural
from puzzles.registry import course_for_searches
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.search import FileCheck
from puzzles.usercode.check.search_report import SearchReport
from puzzles.usercode.check.solved_boards import TestBoards
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.watch.search import WATCHED_SECONDS, OwnSearch
from tui.flows.boards import show_board
from tui.prompts import work
from tui.session.session import Session

BOARDS = 300
SEED = 1


class _Showing(NamedTuple):
    """This is a function to watch, on the board that breaks it if there is one."""

    function: str
    board: Board | None = None


async def check_own_search(session: Session, path: Path) -> None:
    """Check each search in a file, and offer to watch it."""
    prompts = session.prompts
    file = UserFile(str(path), notify=prompts.tell)
    try:
        reports = await work(prompts, "Checking your search: board {done:,}", _check(file))
    except UserCodeError as error:
        prompts.complain(str(error))
        return
    menu: dict[_Showing, str] = {}
    for report in reports or ():
        if report.error:
            prompts.complain(str(report.error))
        else:
            menu |= _entries(report)
    choice = await prompts.choose(f"{path.name}: choose what to watch", menu) if menu else None
    if choice:
        await _watch(session, file, choice)


def _check(file: UserFile) -> Work[list[SearchReport]]:
    reports = []
    with closing(FileCheck(file, TestBoards(course_for_searches(), BOARDS, SEED))) as check:
        for function in (yield from check.searches()):
            reports.append((yield from check.check(function)))
    return reports


def _entries(report: SearchReport) -> dict[_Showing, str]:
    """Return a line for each fault. Its board carries the reason and the usual cause."""
    function = report.function
    assert function
    if not report.findings:
        boards = plural(report.boards_graded, "board")
        return {_Showing(function): f"✓ {function}: no fault found on {boards}"}
    entries = {}
    for finding in report.findings:
        board = None
        if finding.fault is not SearchFault.NOT_WRITTEN:
            cause = f" Usually {finding.usual_cause}" if finding.usual_cause else ""
            note = finding.call.grade.sentence + cause
            board = replace(finding.call.board, name=str(finding.fault), note=note)
        entries[_Showing(function, board)] = f"✗ {function}: {finding.fault}"
    return entries


async def _watch(session: Session, file: UserFile, showing: _Showing) -> None:
    if showing.board and not await show_board(session, session.made_here.add(showing.board)):
        return
    tab = session.tab
    own = OwnSearch(file, showing.function, WATCHED_SECONDS)
    preferences = replace(tab.strategies.preferences, search=own)
    strategies = preferences.own_strategies(tab.board)
    if not strategies:
        session.prompts.tell("Your search cannot run on this board. Open a maze, and try again.")
        return
    tab.use_preferences(preferences, searches_again=False)
    tab.use_strategy(strategies[0].name, tab.board)
    if showing.board:
        session.prompts.tell(showing.board.note)
