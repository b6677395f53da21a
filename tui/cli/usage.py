"""The arguments of each command. Each function adds those of one command to its parser.

They stand apart from the commands themselves, so that parsing imports none of those.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from typing import Any

from core.words import capitalised, join_words
from puzzles.puzzle import Listing
from puzzles.registry import PUZZLES, all_judges, all_options, all_topics
from puzzles.shared.levels import LEVELS
from tui import VERSION
from tui.cli import options
from tui.cli.examples import examples_of
from tui.cli.parsing import delay, positive, seconds, step, whole

_OPTIONS_OF_WATCHING = "strategy", "heuristic", "weight", "search", "trace", "step"
"""`play`, `learn` and `exercises` open the app too, and so need a default for each of these."""


def describe(parser: ArgumentParser, summary: str) -> None:
    parser.description = f"{capitalised(summary)}."
    parser.epilog = examples_of(parser.prog)


def _subcommand(
    add_parser: Callable[..., ArgumentParser], name: str, summary: str
) -> ArgumentParser:
    parser = add_parser(name, help=summary)
    describe(parser, summary)
    return parser


def app(parser: ArgumentParser) -> None:
    parser.epilog = examples_of(parser.prog)
    parser.add_argument("boards", nargs="*", metavar="BOARD", help=options.BOARD_HELP)
    parser.add_argument("--version", action="version", version=f"{parser.prog} {VERSION}")
    options.add_strategy(parser, "one that shows the idea well")
    options.add_trace(parser)
    parser.add_argument("--step", type=whole, metavar="N", help="open at this step of the search")
    options.add_overrides(parser)
    parser.set_defaults(module="launch")


def learn(parser: ArgumentParser) -> None:
    parser.add_argument(
        "lesson",
        nargs="?",
        metavar="NAME|FILE.md",
        help="a bundled lesson, or a file of your own; default: choose from a list",
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--list", action="store_true", help="print the bundled lessons")
    instead.add_argument(
        "--check",
        action="store_true",
        help="report each mistake in the file, without opening the app",
    )
    _open_without_boards(parser)


def exercises(parser: ArgumentParser) -> None:
    add = parser.add_argument
    names = "|".join(all_topics())
    add("--strategy", dest="topic", default="astar", metavar=names, help="default: astar")
    add("--count", type=positive, metavar="K", help="default: 10, or endless in the app")
    add("--seed", type=int, metavar="N", help="the same seed, the same exercises")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "-o", "--output", metavar="FILE.html", help="write sheets to print, and their key"
    )
    options.add_json(instead.add_argument)
    _open_without_boards(parser)


def _open_without_boards(parser: ArgumentParser) -> None:
    """Give defaults for all that the app can be opened with, and this command does not take."""
    absent = "puzzle", "format", "encoding", *all_options(), *_OPTIONS_OF_WATCHING
    parser.set_defaults(boards=[], **dict.fromkeys(absent))


def play(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board",
        nargs="?",
        default="",
        metavar="PUZZLE|BOARD",
        help=f"{', '.join(PUZZLES)}, or a board of your own; default: the last game",
    )
    parser.add_argument("--level", choices=LEVELS, help="default: the last one played")
    options.add_overrides(parser)
    parser.set_defaults(**dict.fromkeys(_OPTIONS_OF_WATCHING))


def solve(parser: ArgumentParser) -> None:
    # Without a usage line, intermixed parsing would load Rich to work one out.
    parser.usage = "%(prog)s BOARD... [options]"
    parser.add_argument("boards", nargs="+", metavar="BOARD", help=options.BOARD_HELP)
    options.add_strategy(parser, "auto")
    options.add_limit(parser, per="board")
    options.add_jobs(parser)
    options.add_json(parser.add_argument)
    options.add_overrides(parser)


def listing(puzzle: str, listed: Listing[Any], parser: ArgumentParser) -> None:
    options.add_board(parser)
    options.add_json(parser.add_argument)
    options.add_overrides(parser)
    parser.set_defaults(module="puzzle_listing", owner=puzzle, listing=listed)


def judge(parser: ArgumentParser) -> None:
    parser.add_argument("judge", choices=all_judges())
    options.add_overrides(parser)


def compare(parser: ArgumentParser) -> None:
    options.add_strategy(parser, "all of them; may be repeated", action="append")
    options.add_limit(parser, per="strategy")
    options.add_board(parser)
    options.add_json(parser.add_argument)
    options.add_overrides(parser)


def export(parser: ArgumentParser) -> None:
    from tui.export.exporters import EXPORTERS  # slow to import, and no other command needs it

    suffixes = join_words((exporter.explained_suffix for exporter in EXPORTERS), "or")
    options.add_board(parser)
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help=suffixes)
    options.add_strategy(parser, "the one that the app opens with, or auto for --solution")
    options.add_trace(parser)
    parser.add_argument("--rival", metavar="S", help="race against it; a step is then an expansion")
    moment = parser.add_mutually_exclusive_group()
    moment.add_argument("--step", type=step, metavar="N|end", help="at, or up to, this step")
    moment.add_argument("--solution", action="store_true", help="the solution, not the search")
    moment.add_argument(
        "--sheet", action="store_true", help="all the boards as cards to print, in an .html file"
    )
    parser.add_argument(
        "--theme", choices=("dark", "light"), default="dark", help="of a picture or a replay"
    )
    parser.add_argument(
        "--delay",
        type=delay,
        metavar="MS",
        help="for each frame of a GIF or a replay; default: slow for each new kind of step",
    )
    options.add_limit(parser, per="search")
    options.add_overrides(parser)


def generate(words: list[str], parser: ArgumentParser) -> None:
    """Add a subcommand for each puzzle. If the words name one, only its generator is imported."""
    from puzzles.shared.generator import PATIENCE

    named = words[0] if words and words[0] in PUZZLES else None
    puzzles = parser.add_subparsers(dest="kind", required=True)
    for name, puzzle in PUZZLES.items():
        if not puzzle.generator:
            continue
        if named not in (None, name):
            puzzles.add_parser(name)
            continue
        generator = puzzle.generator()
        subparser = _subcommand(puzzles.add_parser, name, generator.summary)
        add = subparser.add_argument
        for option in generator.options:
            options.add_puzzle_option(add, option)
        limit_help = "for each board"
        if generator.out_of_time:
            limit_help += f", or for a whole pack; default: {PATIENCE} with no new board"
        add("--limit", type=seconds, metavar="SECONDS", help=limit_help)
        add("--seed", type=int, metavar="N", help="the same seed, the same boards")
        add("--count", type=positive, default=1, metavar="K", help="default: 1")
        options.add_jobs(subparser)
        options.add_json(add)
        options.add_overrides(subparser, reads_files=False)


def check(parser: ArgumentParser) -> None:
    add_parser = parser.add_subparsers(dest="check", required=True).add_parser
    _check_search(_subcommand(add_parser, "search", "test search functions on mazes"))
    _check_heuristic(_subcommand(add_parser, "heuristic", "test heuristics against true distances"))
    _check_program(_subcommand(add_parser, "program", "test a judge solution, given after --"))


def _check_search(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="+",
        metavar="FILE.py[:FUNCTION]",
        help="with no FUNCTION, every search in the file",
    )
    add(
        "--promise",
        choices=("any", "fewest", "cheapest"),
        help="the path that it must return; default: what its name promises",
    )
    add("--cases", type=positive, default=5000, metavar="N", help="default: 5000")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--save", metavar="FILE", help="write the failing boards, to open later")
    options.add_jobs(parser)
    options.add_marking(parser)
    parser.set_defaults(module="check_search")


def _check_heuristic(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE.py[:FUNCTION]... BOARD",
        help="Python files that define heuristic, and then the boards; "
        "searchAgents.py:cornersHeuristic and :foodHeuristic need no board",
    )
    parser.add_argument("--all", action="store_true", help="every board of a set, not its first")
    options.add_marking(parser)
    options.add_overrides(parser)
    parser.set_defaults(module="check_heuristic")


def _check_program(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("judge", choices=all_judges())
    inputs = parser.add_mutually_exclusive_group()
    inputs.add_argument(
        "--speed", action="store_true", help="time it on the judge's worst legal inputs"
    )
    inputs.add_argument("--input", metavar="FILE", help="try this input, and shrink it if it fails")
    add("--cases", type=positive, metavar="N", help="default: 500")
    options.add_encoding(add, "of the --input file, if the one that was detected is wrong")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--timeout", type=seconds, metavar="SECONDS", help="for one run")
    add("--save", metavar="FILE", help="write the failing or slowest input")
    options.add_json(add)
    parser.set_defaults(module="check_program")


def site(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="a new folder, or an earlier site")
    parser.add_argument(
        "--add",
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="your own lessons and boards",
    )
