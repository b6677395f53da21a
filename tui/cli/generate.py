"""`generate`: new boards, in our format."""

from argparse import Namespace

from core.search.task import Task
from puzzles.files.native import write_board
from puzzles.generating import Request, fresh_seed
from puzzles.registry import PUZZLES, all_options
from puzzles.text.lines import SEPARATOR
from tui.cli.common import Exit, report, values_of
from tui.cli.meter import Meter


def run(args: Namespace) -> Exit:
    generator = PUZZLES[args.kind].generator
    assert generator
    seed = fresh_seed() if args.seed is None else args.seed
    values = values_of(args, (*all_options().values(), *generator.options))
    for warning in generator.warnings(values):
        report(warning)
    for number in range(1, args.count + 1):
        request = Request(seed, values, number)
        task = Meter(generator.heading).run(Task(generator.make(request), args.limit))
        if task.result is None:
            report(generator.why_stopped(request, task))
            return Exit.UNKNOWN
        separator = f"{SEPARATOR}\n" if number > 1 else ""
        print(separator + write_board(task.result), end="", flush=True)
    return Exit.DECIDED
