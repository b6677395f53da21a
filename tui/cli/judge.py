"""`judge`: a judge's input in, exactly its output out."""

import sys
from argparse import Namespace

from core.search import Unknown
from puzzles.judges import answers
from puzzles.sources import standard_input
from tui.cli.common import Exit, options_of, report


def run(args: Namespace) -> Exit:
    code = Exit.DECIDED
    for answer in answers(args.judge, standard_input(), "stdin", options_of(args)):
        if isinstance(answer, str):
            sys.stdout.buffer.write(f"{answer}\n".encode())  # the same bytes on every system
            sys.stdout.buffer.flush()
        elif isinstance(answer, Unknown):
            report(f"A case is left unknown, and has no line of output: {answer.reason}.")
            code = code.then(Exit.UNKNOWN)
        else:
            report(str(answer))
            code = Exit.BAD_INPUT
    return code
