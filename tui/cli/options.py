"""The options that several commands share."""

from argparse import ArgumentParser
from collections.abc import Callable

from core.running.task import DEFAULT_LIMIT
from puzzles.registry import PUZZLES, all_options, format_names
from puzzles.shared.option import Option, weight
from puzzles.shared.text.encoding import encoding_named
from tui.cli.parsing import checked, positive, seconds

BOARD_HELP = "a file, - for standard input, a bundled board (traffic:7) or a bundled set (maze)"


def add_board(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help=BOARD_HELP)


def add_puzzle_option(add: Callable[..., object], option: Option, scope: str = "") -> None:
    """Add an option of a puzzle. Its value is checked but stays text, like one from a header."""

    def checked_text(word: str) -> str:
        if len(option.metavar) == 1:
            option.parse(word)
        return word

    metavar = ("|".join(option.choices),) if option.choices else option.metavar
    default = f"; default: {option.default}" if option.default else ""
    add(
        f"--{option.name}",
        nargs=len(metavar),
        metavar=metavar,
        type=checked(checked_text),
        help=f"{scope}{option.help}{default}",
    )


def add_overrides(parser: ArgumentParser, *, reads_files: bool = True) -> None:
    """Add the options that say what a file holds, and one for each rule of each puzzle."""
    add = parser.add_argument_group("options that override a file's header").add_argument
    add("--puzzle", choices=PUZZLES, help="which puzzle a grid is")
    add("--format", choices=format_names(), metavar="NAME", help=", ".join(format_names()))
    if reads_files:
        add_encoding(add, "if the one that was detected is wrong")
    for option in all_options().values():
        if not reads_files and (option.is_for_reading or not option.is_for_generating):
            continue
        owners = [name for name, puzzle in PUZZLES.items() if option in puzzle.notation.options]
        add_puzzle_option(add, option, scope=f"{', '.join(owners)}: ")


def add_encoding(add: Callable[..., object], about: str) -> None:
    add("--encoding", type=checked(encoding_named), metavar="NAME", help=about)


def add_strategy(parser: ArgumentParser, default: str, action: str = "store") -> None:
    """Add the options that choose a strategy, tune it, or bring in the user's own."""
    parser.add_argument("--strategy", metavar="S", action=action, help=f"default: {default}")
    parser.add_argument(
        "--heuristic",
        metavar="NAME|FILE.py",
        help="your own, or on a maze one of ours, such as zero or manhattan; alone, it picks A*",
    )
    parser.add_argument(
        "--weight",
        type=checked(weight),
        metavar="W",
        help="how many times the weighted strategy counts h; default: 3",
    )
    parser.add_argument(
        "--search",
        metavar="FILE.py:FUNCTION",
        help="your own search: one on a plain grid, or one for Berkeley's course or AIMA",
    )


def add_trace(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--trace",
        metavar="FILE",
        help="replay the steps that a program of yours printed, on a maze or a link board",
    )


def add_limit(parser: ArgumentParser, per: str) -> None:
    parser.add_argument(
        "--limit",
        type=seconds,
        default=DEFAULT_LIMIT,
        metavar="SECONDS",
        help=f"for each {per}; default: {DEFAULT_LIMIT:g}",
    )


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help="use N processes")


def add_json(add: Callable[..., object]) -> None:
    add("--json", action="store_true", help="print one JSON object a line")


def add_marking(parser: ArgumentParser) -> None:
    """Add the options for checking the files of a whole class."""
    forms = parser.add_mutually_exclusive_group()
    add_json(forms.add_argument)
    forms.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    forms.add_argument(
        "--excel",
        action="store_const",
        const="excel",
        dest="csv",
        help="as --csv, but marked as UTF-8, so that Excel shows names such as Zoë rightly",
    )
    parser.add_argument("--timeout", type=seconds, metavar="SECONDS", help="for one call")
