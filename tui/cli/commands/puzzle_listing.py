"""Runs a command of one puzzle's own, such as `pairs`, on each board of a file."""

import sys
from argparse import Namespace
from dataclasses import replace
from typing import Any

from puzzles.files.sources import read_source
from puzzles.puzzle import Listing
from puzzles.shared.errors import BoardError
from tui.cli.common import Exit, overrides_of, report


def run(args: Namespace) -> Exit:
    code = Exit.DECIDED
    listing: Listing[Any] = args.listing
    overrides = replace(overrides_of(args), expected_puzzle=args.owner)
    for entry in read_source(args.board, overrides):
        board = entry.content
        if isinstance(board, BoardError):
            report(str(board))
            code = Exit.BAD_INPUT
        elif board.puzzle != args.owner:
            needs = f"`{listing.name}` needs a {args.owner} board"
            report(f"{entry.title}: this is a {board.puzzle} board. {needs}.")
            code = Exit.BAD_INPUT
        elif args.json:
            sys.stdout.writelines(listing.as_json(board))
            print(flush=True)
        else:
            from tui.cli.output.printing import print_report

            print_report(listing.report(board, entry.title))
    return code
