"""Shrinking the board on which a user's search has failed."""

from collections.abc import Iterator
from typing import Any

from core.board import Board
from core.search.events import Work
from puzzles.shared.shrinking import Retest, shrink
from puzzles.usercode.check.runner import Conditions, GradedCall, Runner
from puzzles.usercode.check.solved_boards import TestBoards
from puzzles.usercode.sandbox.file import UserFileError

HANG_SECONDS = 0.2
"""Once a function is known to hang, a call gets only this long."""
MOST_HANGS = 8


def smallest_failure(
    failure: GradedCall, runner: Runner, boards: TestBoards, keeps_state: bool
) -> Work[GradedCall]:
    """Return the same fault on the smallest board where it also shows in a new process."""
    if not keeps_state:
        # Reloading is slow, so it is used only if shrinking without it comes to nothing.
        board = yield from _shrunk_board(failure, runner, boards, is_fresh=False)
        if board == failure.board and failure.ran_out_of_time:
            return failure
        smaller = yield from _same_fault_on(board, failure, runner)
        if smaller:
            return smaller
    board = yield from _shrunk_board(failure, runner, boards, is_fresh=True)
    smaller = yield from _same_fault_on(board, failure, runner)
    return smaller or failure


def _same_fault_on(board: Board, failure: GradedCall, runner: Runner) -> Work[GradedCall | None]:
    """Return the call on another board, if it shows the failure's fault in a new process."""
    if board == failure.board:
        return None
    call = yield from runner.run_alone(board, like=failure)
    return call if call.fault is failure.fault else None


def _shrunk_board(
    failure: GradedCall, runner: Runner, boards: TestBoards, *, is_fresh: bool
) -> Work[Board]:
    # A search that hangs on other boards than these must not slow the shrinking down either.
    seconds = min(HANG_SECONDS, runner.seconds) if runner.has_hung else None
    conditions = Conditions(seconds, is_fresh=is_fresh, keeps_trail=failure.ran_out_of_expansions)

    def simpler(board: Board) -> Iterator[Board]:
        # A fault on a board with no path has other causes than on a board with one.
        for candidate in boards.maker.simpler(board):
            if runner.solve(candidate).is_solvable == failure.is_solvable:
                yield candidate

    def retest(simpler_board: Board) -> Work[Retest]:
        try:
            call = yield from runner.run(simpler_board, conditions)
        except UserFileError:  # This board reaches a line that needs another environment.
            return Retest(has_same_fault=False, hit_a_limit=False)
        is_slow = call.ran_out_of_time or (conditions.keeps_trail and runner.description.is_plain)
        return Retest(has_same_fault=call.fault is failure.fault, hit_a_limit=is_slow)

    board: Any = failure.board  # `Board` does not declare that it can be hashed.
    smallest: Board = yield from shrink(board, simpler, retest, most_limits_hit=MOST_HANGS)
    return smallest
