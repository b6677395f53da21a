"""Opening the app."""

import os
import shutil
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from core.board import listed
from puzzles.build import RULE_KEYS
from puzzles.errors import AmbiguityError
from puzzles.options import Options
from puzzles.questions import questions_of, strategy_named
from puzzles.sources import (
    STANDARD_INPUT,
    Entry,
    bundled_name,
    entries,
    standard_input,
    stream_entries,
)
from tui.cli.common import Exit, UsageError, options_of, report
from tui.settings import Settings
from tui.shelf import Shelf

NO_TERMINAL = "The app needs a terminal. To solve boards without one, use: gridlight solve BOARD"


def run(args: Namespace) -> Exit:
    is_piped = STANDARD_INPUT in args.boards
    if not sys.stdout.isatty() or not (is_piped or (sys.stdin and sys.stdin.isatty())):
        raise UsageError(NO_TERMINAL)
    _check_strategy(args)
    notes: list[str] = []
    options = replace(options_of(args), notify=notes.append)
    with tempfile.TemporaryFile() as spool:
        if is_piped:
            shutil.copyfileobj(standard_input(), spool)
            spool.flush()
            _take_keys_from_terminal()
        shelf, position = _shelf(args.boards, options, spool) if args.boards else (None, 0)
        if shelf:
            place, errors = shelf.find(position)
            if not place and not isinstance(errors[0], AmbiguityError):
                report("\n".join(map(str, errors[:10])))
                return Exit.BAD_INPUT
            if place and args.strategy:
                strategy_named(args.strategy, place.board)

        from tui.app import Gridlight, Launch

        bundled = Options() if shelf else Options(rules=options.rules)
        app = Gridlight(
            Launch(shelf, position, args.strategy, args.heuristic, bundled, notes), Settings.load()
        )
        app.run()
    return Exit(app.return_code or 0)


def _check_strategy(args: Namespace) -> None:
    names = {
        name: None for puzzle in RULE_KEYS for q in questions_of(puzzle) for name in q.strategies
    }
    if args.strategy and args.strategy not in names:
        raise UsageError(f"{args.strategy!r} is not a strategy. Use {listed(list(names), 'or')}.")
    if args.heuristic and not os.path.isfile(args.heuristic):
        raise UsageError(f"{args.heuristic}: there is no such file. Name a Python file.")


def _take_keys_from_terminal() -> None:
    """Otherwise what is left of the pipe would arrive as keystrokes."""
    try:
        os.dup2(os.open("CONIN$" if os.name == "nt" else "/dev/tty", os.O_RDWR), 0)
    except OSError:
        raise UsageError(NO_TERMINAL) from None


def _shelf(sources: list[str], options: Options, spool: IO[bytes]) -> tuple[Shelf, int]:
    """One bundled board opens within its whole set, so that its neighbours are a key away."""
    if len(sources) == 1 and sources[0] != STANDARD_INPUT:
        puzzle, number = bundled_name(sources[0]) or (sources[0], None)
        shelf = Shelf.of(puzzle, options)
        if number is None or (number and shelf.get(number - 1)):
            return shelf, (number or 1) - 1

    def read(options: Options) -> Iterator[Entry]:
        for source in sources:
            if source == STANDARD_INPUT:
                os.lseek(spool.fileno(), 0, os.SEEK_SET)
                with open(spool.fileno(), "rb", closefd=False) as stream:
                    yield from stream_entries(stream, "stdin", options)
            else:
                yield from entries(source, options)

    return Shelf("stdin" if sources == [STANDARD_INPUT] else "The boards named", read, options), 0
