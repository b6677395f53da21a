"""`check heuristic`: users' heuristics against true distances."""

from argparse import Namespace

from puzzles.usercode.file import TIMEOUT, UserFile
from tui.cli.common import Exit, emit, heuristic_support, one_board, report
from tui.cli.meter import Meter
from tui.cli.printing import print_report


def run(args: Namespace) -> Exit:
    board, title = one_board(args)
    file = UserFile(args.file, args.timeout or TIMEOUT, report)
    check = heuristic_support(board).check(file, board, race=not args.json)
    findings = Meter("Estimating {done:,} of {total:,} states").follow(check)
    if args.json:
        emit(findings.as_json())
    else:
        print_report(findings.report(f"{args.file} on {title}"))
    if findings.consistent is None:
        return Exit.UNKNOWN
    return Exit.DECIDED if findings.consistent else Exit.FAULT
