"""Opening the app."""

import os
import shutil
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

from core.running.task import drain
from puzzles.files.sources import (
    STANDARD_INPUT,
    Entry,
    entries,
    split_number,
    standard_input,
    stream_entries,
)
from puzzles.preferences import Preferences
from puzzles.puzzle import strategy_advice
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.errors import AmbiguityError, UnfinishedError
from puzzles.shared.overrides import Overrides
from puzzles.usercode.trace.reading import read_trace
from tui.cli.choosing import chosen_strategy, preferences_of
from tui.cli.common import Exit, UsageError, overrides_of, report
from tui.session.board_set import BoardSet
from tui.session.session import Launch, Notes
from tui.stores.settings import Settings

NO_TERMINAL = "The app needs a terminal. To solve boards without one, use: gridlight solve BOARD"


def run(args: Namespace, **wishes: Any) -> Exit:
    """`wishes` are further fields of the `Launch`."""
    is_piped = STANDARD_INPUT in args.boards
    if not sys.stdout.isatty() or not (is_piped or (sys.stdin and sys.stdin.isatty())):
        raise UsageError(NO_TERMINAL)
    _check_strategy(args)
    notes = Notes()
    preferences = preferences_of(args, notes)
    for warning in args.warnings:
        notes(warning)
    overrides = replace(overrides_of(args), notify=notes)
    if args.trace and not args.boards:
        raise UsageError("--trace needs the board that the program searched. Name its file first.")
    if not args.boards:
        for option in "puzzle", "format", "encoding":
            if getattr(args, option):
                notes(f"--{option} is ignored, as no file is named.")
    with tempfile.TemporaryFile() as spool:
        if is_piped:
            shutil.copyfileobj(standard_input(), spool)
            spool.flush()
            _take_keys_from_terminal()
        board_set, position = None, 0
        if args.boards:
            board_set, position = _board_set(args.boards, overrides, spool)
            selection, errors = board_set.find(position)
            if not selection and not isinstance(errors[0], AmbiguityError | UnfinishedError):
                report("\n".join(map(str, errors[:10])))
                return Exit.BAD_INPUT
            if selection and (args.strategy or preferences != Preferences()):
                strategy = chosen_strategy(args, board := selection.board, "auto")
                for warning in preferences.unused_by([strategy], board):
                    notes(warning)
                if trace := preferences.trace:
                    drain(read_trace(trace.file.path, puzzle_of(board).scene(board)))
                    preferences = replace(preferences, trace=replace(trace, board=board))

        from tui.app import Gridlight

        bundled = Overrides() if board_set else Overrides(rules=overrides.rules)
        launch = Launch(
            board_set, position, args.strategy, preferences, bundled, notes, args.step, **wishes
        )
        app = Gridlight(launch, Settings.load())
        app.run()
    return Exit(app.return_code or 0)


def _check_strategy(args: Namespace) -> None:
    questions = [question for puzzle in PUZZLES.values() for question in puzzle.questions()]
    known = {name: each for question in questions for name, each in question.strategies.items()}
    if args.strategy and args.strategy not in known:
        advice = strategy_advice(args.strategy, known)
        raise UsageError(f"{args.strategy!r} is not a strategy. {advice}")


def _take_keys_from_terminal() -> None:
    """Point standard input at the terminal, or the rest of a pipe would arrive as keys."""
    try:
        os.dup2(os.open("CONIN$" if os.name == "nt" else "/dev/tty", os.O_RDWR), 0)
    except OSError:
        raise UsageError(NO_TERMINAL) from None


def _board_set(sources: list[str], overrides: Overrides, spool: IO[bytes]) -> tuple[BoardSet, int]:
    """One board opens within its whole set, so that its neighbours are a key away."""
    if len(sources) == 1 and sources[0] != STANDARD_INPUT:
        whole, number = split_number(sources[0])
        board_set = BoardSet.of(whole, overrides)
        if number is None or (number and board_set.get(number - 1)):
            return board_set, (number or 1) - 1

    def read(overrides: Overrides) -> Iterator[Entry]:
        for source in sources:
            if source == STANDARD_INPUT:
                os.lseek(spool.fileno(), 0, os.SEEK_SET)
                with open(spool.fileno(), "rb", closefd=False) as stream:
                    yield from stream_entries(stream, "stdin", overrides)
            else:
                yield from entries(source, overrides)

    title = "stdin" if sources == [STANDARD_INPUT] else "The boards named"
    return BoardSet(title, read, overrides), 0
