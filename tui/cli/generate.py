"""`generate`: new boards, in our format."""

from argparse import Namespace
from dataclasses import replace

from core.board import counted
from core.link.rules import Link, Tiles
from puzzles.api import load
from puzzles.build import AnyBoard
from puzzles.catalog import PUZZLES
from puzzles.formats.native import write_board
from puzzles.formats.text import SEPARATOR
from puzzles.generate.request import Request, fresh_seed
from puzzles.progress import Progress, within
from tui.cli.common import Exit, UsageError, options_of, report
from tui.cli.meter import Meter


def run(args: Namespace) -> Exit:
    request = _request(args)
    title = "Climbing: {done} of {total} moves" if args.kind == "traffic" else "Generating"
    for number in range(1, args.count + 1):
        job = PUZZLES[args.kind].generate(replace(request, number=number))
        board: AnyBoard | Progress = Meter(title).follow(within(job, getattr(args, "limit", None)))
        if isinstance(board, Progress):
            report(
                f"Out of time after {args.limit:g} s: the hardest board reached needs "
                f"{counted(board.done, 'move')}, not {board.total}. Raise --limit, or get that "
                f"board with --moves {max(1, board.done)} --seed {request.seed}."
            )
            return Exit.UNKNOWN
        print(f"{SEPARATOR}\n" * (number > 1) + write_board(board), end="", flush=True)
    return Exit.DECIDED


def _request(args: Namespace) -> Request:
    seed = fresh_seed() if args.seed is None else args.seed
    request = Request(seed, size=args.size, rules=options_of(args).rules)
    if args.kind == "maze":
        return replace(request, style=args.style, solvable=args.answer == "yes")
    if args.kind == "link":
        return replace(
            request, layout=_layout(args.layout) if args.layout else None, kinds=args.kinds
        )
    if args.target not in (None, "A"):
        raise UsageError("a generated board's target is always A. Leave out --target.")
    return replace(request, moves=args.moves, walls=args.walls)


def _layout(source: str) -> Tiles:
    board = next(load(source, puzzle="link", format="matrix"))
    if not isinstance(board, Link):
        raise UsageError(f"{source}: this is no layout. Give a matrix with 1 where a tile goes.")
    return board.tiles
