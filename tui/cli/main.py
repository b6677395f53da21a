"""Runs the command that the arguments name, and turns what goes wrong into an exit code."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from core.board import RuleError
from core.search.outcomes import UserCodeError
from puzzles.errors import BoardError
from puzzles.record import StrategyError
from tui.cli.arguments import parse
from tui.cli.common import Exit, UsageError, report


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_process()
    try:
        args = parse(list(sys.argv[1:] if arguments is None else arguments))
        # Imported late, so that no command pays for another's libraries.
        code: int = import_module(f"tui.cli.{args.module}").run(args)
        sys.stdout.flush()
    except (BoardError, RuleError, StrategyError, UsageError, UserCodeError) as error:
        report(str(error))
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or flushing would fail again at exit
        if isinstance(error, BrokenPipeError):
            return Exit.DECIDED
        report(f"the output cannot be written: {error.strerror}.")
        return Exit.BAD_INPUT
    return int(code)


def _prepare_process() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # Unwinding, rather than dying at once, ends child processes and removes half-written files.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
