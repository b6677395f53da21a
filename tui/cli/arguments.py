"""The commands and their options."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial
from typing import Any

from core.running.task import DEFAULT_LIMIT
from core.words import capitalised
from puzzles.puzzle import Listing
from puzzles.registry import PUZZLES, all_judges, all_options, format_names
from puzzles.shared.generator import PATIENCE
from puzzles.shared.levels import LEVELS
from puzzles.shared.option import Option, weight
from puzzles.shared.text.encoding import encoding_named
from tui import VERSION
from tui.cli.examples import examples_of
from tui.cli.parsing import Parser, checked, delay, positive, seconds, step, warn, whole

PROGRAM = "gridlight"
BOARD_HELP = "a file, - for standard input, a bundled board (traffic:7) or a bundled set (maze)"


def _add_option(add: Callable[..., object], option: Option, scope: str = "") -> None:
    """Add a puzzle's option. Its value is checked, but stays text, like one from a header."""

    def text_of(word: str) -> str:
        if len(option.metavar) == 1:
            option.parse(word)
        return word

    metavar = ("|".join(option.choices),) if option.choices else option.metavar
    default = f"; default: {option.default}" if option.default else ""
    flag, about = f"--{option.name}", f"{scope}{option.help}{default}"
    add(flag, nargs=len(metavar), metavar=metavar, type=checked(text_of), help=about)


def _add_overrides(parser: ArgumentParser, *, reads_files: bool = True) -> None:
    add = parser.add_argument_group("options that override a file's header").add_argument
    add("--puzzle", choices=PUZZLES, help="which puzzle a grid is")
    add("--format", choices=format_names(), metavar="NAME", help=", ".join(format_names()))
    if reads_files:
        about = "if the one that was detected is wrong"
        add("--encoding", type=checked(encoding_named), metavar="NAME", help=about)
    for option in all_options().values():
        if option.is_for_reading and not reads_files:
            continue
        owners = (name for name, puzzle in PUZZLES.items() if option in puzzle.notation.options)
        _add_option(add, option, f"{', '.join(owners)}: ")


def _add_strategy(parser: ArgumentParser, default: str, *, many: bool = False) -> None:
    add, action = parser.add_argument, "append" if many else "store"
    add("--strategy", metavar="S", action=action, help=f"default: {default}")
    about = "your own, or on a maze zero, manhattan, octile or euclidean; alone, it picks A*"
    add("--heuristic", metavar="NAME|FILE.py", help=about)
    about = "how many times the weighted strategy counts h; default: 3"
    add("--weight", type=checked(weight), metavar="W", help=about)
    about = "your own search, as written for Berkeley's course or the AIMA textbook"
    add("--search", metavar="FILE.py:FUNCTION", help=about)


def _add_trace(parser: ArgumentParser) -> None:
    about = "replay the steps that a program of yours printed, on a maze or a link board"
    parser.add_argument("--trace", metavar="FILE", help=about)


def _add_limit(parser: ArgumentParser, per: str) -> None:
    about = f"for each {per}; default: {DEFAULT_LIMIT:g}"
    parser.add_argument(
        "--limit", type=seconds, default=DEFAULT_LIMIT, metavar="SECONDS", help=about
    )


def _add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help="use N processes")


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _solve(parser: ArgumentParser) -> None:
    # Without this, parsing would load Rich to work one out.
    parser.usage = "%(prog)s BOARD... [options]"
    parser.add_argument("boards", nargs="+", metavar="BOARD", help=BOARD_HELP)
    _add_strategy(parser, "auto")
    _add_limit(parser, "board")
    _add_jobs(parser)
    _add_json(parser)
    _add_overrides(parser)


def _play(parser: ArgumentParser) -> None:
    about = f"{', '.join(PUZZLES)}, or a board of your own; default: the last game"
    parser.add_argument("board", nargs="?", default="", metavar="PUZZLE|BOARD", help=about)
    parser.add_argument("--level", choices=LEVELS, help="default: the last one played")
    _add_overrides(parser)
    _opens_the_app(parser)


def _learn(parser: ArgumentParser) -> None:
    about = "a bundled lesson, or a file of your own; default: choose from a list"
    parser.add_argument("lesson", nargs="?", metavar="NAME|FILE.md", help=about)
    jobs = parser.add_mutually_exclusive_group()
    jobs.add_argument("--list", action="store_true", help="print the bundled lessons")
    about = "report each mistake in the file, without opening the app"
    jobs.add_argument("--check", action="store_true", help=about)
    overrides = "puzzle", "format", "encoding", *all_options()
    parser.set_defaults(boards=[], **dict.fromkeys(overrides))
    _opens_the_app(parser)


def _opens_the_app(parser: ArgumentParser) -> None:
    """For a command that has none of the options of watching."""
    options = "strategy", "heuristic", "weight", "search", "trace", "step"
    parser.set_defaults(**dict.fromkeys(options))


def _listing(puzzle: str, listing: Listing[Any], parser: ArgumentParser) -> None:
    _one_board(parser)
    parser.set_defaults(module="puzzle_listing", owner=puzzle, listing=listing)


def _one_board(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help=BOARD_HELP)
    _add_json(parser)
    _add_overrides(parser)


def _judge(parser: ArgumentParser) -> None:
    parser.add_argument("judge", choices=all_judges())
    _add_overrides(parser)


def _compare(parser: ArgumentParser) -> None:
    _add_strategy(parser, "all of them; may be repeated", many=True)
    _add_limit(parser, "strategy")
    _one_board(parser)


def _export(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help=BOARD_HELP)
    suffixes = ".svg, .png, .gif, .jsonl, .trace.json (Posthoc) or .txt (the board)"
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help=suffixes)
    _add_strategy(parser, "the one that the app opens with, or auto for --solution")
    _add_trace(parser)
    parser.add_argument("--rival", metavar="S", help="race against it; a step is then an expansion")
    moment = parser.add_mutually_exclusive_group()
    moment.add_argument("--step", type=step, metavar="N|end", help="at, or up to, this step")
    moment.add_argument("--solution", action="store_true", help="the solution, not the search")
    parser.add_argument("--theme", choices=("dark", "light"), default="dark", help="of a picture")
    about = "for each frame of a GIF; default: long enough to read it"
    parser.add_argument("--delay", type=delay, metavar="MS", help=about)
    _add_limit(parser, "search")
    _add_overrides(parser)


def _generate(parser: ArgumentParser) -> None:
    puzzles = parser.add_subparsers(dest="kind", required=True)
    for name, puzzle in PUZZLES.items():
        if not puzzle.generator:
            continue
        generator = puzzle.generator()
        each = _add_command(puzzles.add_parser, name, generator.summary)
        for option in generator.options:
            _add_option(each.add_argument, option)
        about = "for each board"
        if generator.out_of_time:
            about = f"for each board, or for a whole pack; default: {PATIENCE} with no new board"
        each.add_argument("--limit", type=seconds, metavar="SECONDS", help=about)
        each.add_argument("--seed", type=int, metavar="N", help="the same seed, the same boards")
        each.add_argument("--count", type=positive, default=1, metavar="K", help="default: 1")
        _add_jobs(each)
        _add_json(each)
        _add_overrides(each, reads_files=False)


def _check(parser: ArgumentParser) -> None:
    checks = parser.add_subparsers(dest="check", required=True)
    _check_search(_add_command(checks.add_parser, "search", "test search functions on mazes"))
    about = "test heuristics against true distances"
    _check_heuristic(_add_command(checks.add_parser, "heuristic", about))
    about = "test a judge solution, given after --"
    _check_program(_add_command(checks.add_parser, "program", about))


def _add_marking(parser: ArgumentParser) -> None:
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print one JSON object a line")
    forms.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    parser.add_argument("--timeout", type=seconds, metavar="SECONDS", help="for one call")


def _check_search(parser: ArgumentParser) -> None:
    add = parser.add_argument
    about = "with no FUNCTION, every search in the file"
    add("files", nargs="+", metavar="FILE.py[:FUNCTION]", help=about)
    about = "the path that it must return; default: what its name promises"
    add("--promise", choices=("any", "fewest", "cheapest"), help=about)
    add("--cases", type=positive, default=5000, metavar="N", help="default: 5000")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--save", metavar="FILE", help="write the failing boards, to open later")
    _add_marking(parser)
    parser.set_defaults(module="check_search")


def _check_heuristic(parser: ArgumentParser) -> None:
    about = "Python files that define heuristic, and then the boards"
    parser.add_argument("files", nargs="+", metavar="FILE.py... BOARD", help=about)
    parser.add_argument("--all", action="store_true", help="every board of a set, not its first")
    _add_marking(parser)
    _add_overrides(parser)
    parser.set_defaults(module="check_heuristic")


def _check_program(program: ArgumentParser) -> None:
    program.set_defaults(module="check_program")
    program.add_argument("judge", choices=all_judges())
    tried = program.add_mutually_exclusive_group()
    about = "time it on the judge's worst legal inputs"
    tried.add_argument("--speed", action="store_true", help=about)
    tried.add_argument("--input", metavar="FILE", help="try this input, and shrink it if it fails")
    program.add_argument("--cases", type=positive, metavar="N", help="default: 500")
    about = "of the --input file, if the one that was detected is wrong"
    program.add_argument("--encoding", type=checked(encoding_named), metavar="NAME", help=about)
    program.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    program.add_argument("--timeout", type=seconds, metavar="SECONDS", help="for one run")
    program.add_argument("--save", metavar="FILE", help="write the failing or slowest input")
    _add_json(program)


def _commands() -> dict[str, tuple[str, Callable[[ArgumentParser], None]]]:
    """Each command's summary, and the function that adds its arguments to a parser."""
    listings = {
        each.name: (f"on a {name} board, {each.summary}", partial(_listing, name, each))
        for name, puzzle in PUZZLES.items()
        for each in puzzle.listings
    }
    return {
        "learn": ("take a guided lesson, or check one that you wrote", _learn),
        "play": ("play a game, or go on with the last one", _play),
        "list": ("list the bundled boards and the strategies", lambda _parser: None),
        "solve": ("solve each board", _solve),
        **listings,
        "judge": ("answer an online judge's input, read from standard input", _judge),
        "compare": ("run several strategies on one board", _compare),
        "export": ("write a picture, an animation or a log of events", _export),
        "generate": ("print new boards", _generate),
        "check": ("test your own search, heuristic or judge solution", _check),
    }


def _add_command(add: Callable[..., ArgumentParser], name: str, summary: str) -> ArgumentParser:
    parser = add(name, help=summary)
    _describe(parser, summary)
    return parser


def _describe(parser: ArgumentParser, summary: str) -> None:
    parser.description, parser.epilog = f"{capitalised(summary)}.", examples_of(parser.prog)


def _app_parser() -> ArgumentParser:
    commands = "".join(f"\n  {name:<10}{summary}" for name, (summary, _) in _commands().items())
    parser = Parser(
        PROGRAM,
        usage="%(prog)s [BOARD ...] [options]\n       %(prog)s COMMAND ...",
        description="Watch search algorithms solve mazes, Lianliankan and Rush Hour.\n"
        f"With no command, this opens the app.\n\nCommands, each with its own --help:{commands}",
        epilog=examples_of(PROGRAM),
    )
    parser.add_argument("boards", nargs="*", metavar="BOARD", help=BOARD_HELP)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    _add_strategy(parser, "one that shows the idea well")
    _add_trace(parser)
    parser.add_argument("--step", type=whole, metavar="N", help="open at this step of the search")
    _add_overrides(parser)
    parser.set_defaults(module="launch")
    return parser


def parse(words: list[str]) -> Namespace:
    """`warnings` lists the options that will not be honoured. The app shows those itself."""
    args = _parse(words)
    args.warnings = getattr(args, "warnings", [])
    if args.module == "generate":
        _warn_of_unfit(args)
    if args.module not in ("launch", "play", "learn"):
        for warning in args.warnings:
            print(warning, file=sys.stderr)
    return args


def _warn_of_unfit(args: Namespace) -> None:
    """The options that override a header are all accepted, but `generate` honours only some."""
    puzzle = PUZZLES[args.kind]
    assert puzzle.generator
    fitting: dict[str, list[str]] = {
        name: [] for name in all_options() if not puzzle.notation.has_option(name)
    }
    fitting["puzzle"] = [args.kind]
    fitting["format"] = ["gridlight", *(() if args.json else puzzle.generator().writers)]
    for name, values in fitting.items():
        if getattr(args, name, None) not in (None, *values):
            command = f"generate {args.kind}{' --json' if args.json else ''}"
            warn(args, f"--{name} does not apply to {command}, and is ignored.")


def _parse(words: list[str]) -> Namespace:
    if not words or words[0] not in _commands():
        parser = _app_parser()
        nearest = get_close_matches(words[0], _commands(), 1, 0.8) if words else []
        if nearest and not os.path.exists(words[0]) and words[0] not in PUZZLES:
            parser.error(f"{words[0]!r} is no command and no file. Did you mean {nearest[0]}?")
        return parser.parse_intermixed_args(words)
    name, *rest = words
    summary, add_arguments = _commands()[name]
    parser = Parser(f"{PROGRAM} {name}")
    _describe(parser, summary)
    parser.set_defaults(module=name)
    add_arguments(parser)
    end = rest.index("--") if "--" in rest else len(rest)
    # Left to itself, the parser would take --step as short for --steps.
    if name != "export" and any(word.partition("=")[0] == "--step" for word in rest[:end]):
        meaning = "it picks a step of the search, in the app or in export"
        parser.error(f"{name} has no use for --step: {meaning}. A maze's length is --steps.")
    if name == "check":
        args, extra = parser.parse_known_args(rest[:end], Namespace(command=rest[end + 1 :]))
        # A subcommand cannot be parsed intermixed, so files that follow an option are left over.
        options = [word for word in extra if word.startswith("-") and word != "-"]
        if unknown := options if "files" in args else extra:
            parser.error(f"unrecognized arguments: {' '.join(unknown)}")
        if extra:
            args.files += extra
        return args
    intermixed = name == "solve" and "--" not in rest
    return parser.parse_intermixed_args(rest) if intermixed else parser.parse_args(rest)
