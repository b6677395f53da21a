"""`judge` reads an online judge's input, and prints exactly the output that it expects."""

import sys
from argparse import Namespace

from core.search.outcomes import Unknown
from puzzles.files.sources import STANDARD_INPUT_NAME, standard_input
from puzzles.judging.answers import answers
from tui.cli.common import Exit, overrides_of, report
from tui.cli.streams import write_bare_line_feeds


def run(args: Namespace) -> Exit:
    code = Exit.DECIDED
    write_bare_line_feeds()
    stream = standard_input()
    # Someone may be waiting for each answer. Only those to a file can be written in bulk.
    is_awaited = not stream.seekable() or sys.stdout.isatty()
    for answer in answers(args.judge, stream, STANDARD_INPUT_NAME, overrides_of(args)):
        if isinstance(answer, str):
            sys.stdout.write(f"{answer}\n")
            if is_awaited:
                sys.stdout.flush()
        elif isinstance(answer, Unknown):
            report(f"A case is left unknown, and has no line of output: {answer.reason}.")
            code = code.worse(Exit.UNKNOWN)
        else:
            report(str(answer))
            code = Exit.BAD_INPUT
    return code
