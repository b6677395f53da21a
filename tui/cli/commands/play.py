"""`play`: the app, in play mode."""

from argparse import Namespace

from puzzles.registry import PUZZLES
from tui.cli.commands import launch
from tui.cli.common import Exit


def run(args: Namespace) -> Exit:
    puzzle = args.board if args.board in PUZZLES else None
    args.boards = [args.board] if args.board and not puzzle else []
    if args.boards and args.level:
        args.warnings.append("--level is ignored, as a board is named.")
    return launch.run(args, plays=True, puzzle=puzzle, level=args.level)
