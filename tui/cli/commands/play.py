"""`play` opens the app on a game: a level of a puzzle, or a board of the user's."""

from argparse import Namespace

from puzzles.registry import PUZZLES
from tui.cli.commands import launch
from tui.cli.common import Exit


def run(args: Namespace) -> Exit:
    puzzle = None
    args.boards = []
    if args.board in PUZZLES:
        puzzle = args.board
    elif args.board:
        args.boards = [args.board]
        if args.level:
            args.warnings.append("--level is ignored, as a board is named.")
    return launch.run(args, plays=True, puzzle=puzzle, level=args.level)
