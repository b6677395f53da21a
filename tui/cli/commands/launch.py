"""Opens the app, on the boards and with the strategy that the command line names."""

import os
import shutil
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from typing import IO, Any

from core.board import Board
from core.running.task import drain
from core.search.strategy import Strategy
from puzzles.files.sources import (
    STANDARD_INPUT,
    STANDARD_INPUT_NAME,
    ReadResult,
    read_source,
    read_stream,
    split_number,
    standard_input,
)
from puzzles.preferences import Preferences
from puzzles.puzzle import strategy_advice
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.errors import NeedsUserError
from puzzles.shared.overrides import Overrides
from puzzles.usercode.watch.trace.reading import read_trace
from tui.cli.choosing import chosen_strategy, preferences_of
from tui.cli.common import Exit, UsageError, overrides_of
from tui.session.board_set import BoardSet
from tui.session.session import Launch, Notes
from tui.stores.settings import Settings

NO_TERMINAL = "The app needs a terminal. To solve boards without one, use: gridlight solve BOARD"
MOST_ERRORS_SHOWN = 10


def run(args: Namespace, **wishes: Any) -> Exit:
    """Open the app. `wishes` are further fields of the `Launch`, from another command."""
    _require_terminal(args)
    with ExitStack() as open_files:
        launch = replace(_launch_of(args, open_files), **wishes)

        from tui.app import Gridlight  # Textual is slow to import, so mistakes are reported first

        app = Gridlight(launch, Settings.load())
        app.run()
    return Exit(app.return_code or 0)


def _require_terminal(args: Namespace) -> None:
    has_keyboard = STANDARD_INPUT in args.boards or (sys.stdin and sys.stdin.isatty())
    if not (has_keyboard and sys.stdout.isatty()):
        raise UsageError(NO_TERMINAL)


def _launch_of(args: Namespace, open_files: ExitStack) -> Launch:
    """Turn the arguments into what the app starts with."""
    _check_strategy_name(args.strategy)
    notes = Notes()
    preferences = preferences_of(args, notes)
    for warning in args.warnings:
        notes(warning)
    overrides = replace(overrides_of(args), notify=notes)
    launch = Launch(strategy=args.strategy, preferences=preferences, notes=notes, step=args.step)
    if not args.boards:
        _check_needs_no_file(args, notes)
        return replace(launch, overrides=Overrides(rules=overrides.rules))

    piped = None
    if STANDARD_INPUT in args.boards:
        # Only a pipe needs a temporary file, so the app can otherwise start on a full disk.
        piped = open_files.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        shutil.copyfileobj(standard_input(), piped)
        piped.flush()
        _take_keys_from_terminal()
    board_set, position = _board_set(args.boards, overrides, piped)
    selection, errors = board_set.find(position)
    if selection:
        preferences = _checked_on(selection.board, preferences, args.strategy, notes)
    elif not isinstance(errors[0], NeedsUserError):
        raise UsageError("\n".join(str(error) for error in errors[:MOST_ERRORS_SHOWN]))
    return replace(launch, board_set=board_set, position=position, preferences=preferences)


def _check_strategy_name(name: str | None) -> None:
    """Refuse a name that is no strategy of any puzzle."""
    if not name:
        return
    known: dict[str, Strategy[Any]] = {}
    for puzzle in PUZZLES.values():
        for question in puzzle.questions():
            known |= question.strategies
    if name not in known:
        raise UsageError(f"{name!r} is not a strategy. {strategy_advice(name, known)}")


def _check_needs_no_file(args: Namespace, notes: Notes) -> None:
    if args.trace:
        raise UsageError("--trace needs the board that the program searched. Name its file first.")
    for option in "puzzle", "format", "encoding":
        if getattr(args, option):
            notes(f"--{option} is ignored, as no file is named.")


def _checked_on(
    board: Board, preferences: Preferences, named: str | None, notes: Notes
) -> Preferences:
    """Refuse a strategy or a trace that does not suit the first board. A trace is tied to it."""
    if not named and preferences.is_empty:
        return preferences
    strategy = chosen_strategy(preferences, board, named)
    for warning in preferences.unused_by([strategy], board):
        notes(warning)
    if not preferences.trace:
        return preferences
    drain(read_trace(preferences.trace.file.path, puzzle_of(board).scene(board)))
    return replace(preferences, trace=replace(preferences.trace, board=board))


def _take_keys_from_terminal() -> None:
    """Point standard input at the terminal, or the rest of a pipe would arrive as keys."""
    terminal = "CONIN$" if os.name == "nt" else "/dev/tty"
    try:
        os.dup2(os.open(terminal, os.O_RDWR), 0)
    except OSError:
        raise UsageError(NO_TERMINAL) from None


def _board_set(
    sources: list[str], overrides: Overrides, piped: IO[bytes] | None
) -> tuple[BoardSet, int]:
    """Return the boards to page through, and the position of the one to show first.

    One board opens within its whole set, so that its neighbours are a key away.
    """
    if len(sources) == 1 and sources[0] != STANDARD_INPUT:
        whole, number = split_number(sources[0])
        board_set = BoardSet.of(whole, overrides)
        if number is None:
            return board_set, 0
        if number > 0 and board_set.get(number - 1):
            return board_set, number - 1

    def read(overrides: Overrides) -> Iterator[ReadResult]:
        for source in sources:
            if piped and source == STANDARD_INPUT:
                os.lseek(piped.fileno(), 0, os.SEEK_SET)
                with open(piped.fileno(), "rb", closefd=False) as stream:
                    yield from read_stream(stream, STANDARD_INPUT_NAME, overrides)
            else:
                yield from read_source(source, overrides)

    title = STANDARD_INPUT_NAME if sources == [STANDARD_INPUT] else "The boards named"
    return BoardSet(title, read, overrides), 0
