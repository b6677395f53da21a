"""Runs the command that the arguments name, and turns what goes wrong into an exit code."""

import atexit
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from glob import glob
from importlib import import_module

from core.board import RuleError
from core.search.outcomes import UserCodeError
from puzzles.files.sources import STANDARD_INPUT, bundled_name
from puzzles.puzzle import StrategyError
from puzzles.shared.errors import BoardError
from puzzles.usercode.sandbox.file import split_function
from tui.cli.arguments import parse
from tui.cli.common import Exit, UsageError, report
from tui.cli.signals import unwind_on_signals
from tui.cli.streams import OutputError, guarded_streams, write_utf8


def main(arguments: Sequence[str] | None = None) -> int:
    atexit.register(gc.freeze)  # a last hunt for cycles would be a tenth of a quick command
    write_utf8()
    unwind_on_signals()
    with guarded_streams():
        try:
            return int(_run(list(sys.argv[1:] if arguments is None else arguments)))
        except KeyboardInterrupt:
            return Exit.INTERRUPTED
        except OutputError as error:
            if error.is_closed:
                return Exit.DECIDED
            report(str(error))
        except (BoardError, RuleError, StrategyError, UsageError, UserCodeError) as error:
            report(str(error))
        except OSError as error:
            report(_cause_of(error))
    return Exit.BAD_INPUT


def _run(words: list[str]) -> Exit:
    try:
        args = parse(words)
    finally:
        sys.stdout.flush()  # --help exits, and its text may still be in the buffer
    _expand_wildcards(args)
    # The module is imported late, so that no command pays for another's libraries.
    command = import_module(f"tui.cli.commands.{args.module}")
    code: Exit = command.run(args)
    sys.stdout.flush()
    return code


def _cause_of(error: OSError) -> str:
    """Put a failure of the system into words, with the file that it concerns if there is one."""
    subject = error.filename or "the command stopped"
    return f"{subject}: {error.strerror or error}."


def _expand_wildcards(args: Namespace) -> None:
    """Expand patterns such as `*.txt`, which cmd.exe and PowerShell leave to the program."""
    if "boards" in args:
        args.boards = [name for source in args.boards for name in _matches(source)]
    if "files" in args:
        args.files = [name for source in args.files for name in _matches_with_function(source)]
    if "board" in args:
        names = _matches(args.board)
        if len(names) > 1:
            cause = f"{len(names):,} files match, and this command takes one"
            raise UsageError(f"{args.board}: {cause}. Name one, such as {names[0]}.")
        args.board = names[0]


def _matches_with_function(source: str) -> list[str]:
    """Expand the FILE of FILE:FUNCTION."""
    pattern, function = split_function(source)
    ending = f":{function}" if function else ""
    return [name + ending for name in _matches(pattern)]


def _matches(source: str) -> list[str]:
    """Return the files that a pattern matches. Anything else stands for itself."""
    is_pattern = "*" in source or "?" in source
    if not is_pattern or os.path.lexists(source):
        return [source]
    pattern = source.replace("[", "[[]")  # Windows' shells take a bracket as it stands
    names = sorted(name for name in glob(pattern) if os.path.isfile(name))
    return [_as_file_name(name) for name in names] or [source]


def _as_file_name(name: str) -> str:
    """Keep a file called `maze` or `-` from being taken for a bundled set or standard input."""
    if name == STANDARD_INPUT or bundled_name(name):
        return os.path.join(os.curdir, name)
    return name
