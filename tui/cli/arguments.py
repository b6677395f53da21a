"""The commands and their options."""

import math
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from difflib import get_close_matches

from rich_argparse import RawDescriptionRichHelpFormatter

from core.board import RuleError
from core.search import DEFAULT_LIMIT
from puzzles.build import RULE_KEYS
from puzzles.formats.detect import FORMAT_NAMES
from puzzles.generate.request import STYLES, parse_size
from puzzles.judges import JUDGES
from tui import VERSION

PROGRAM = "gridlight"
BOARD_HELP = "a file, - for standard input, a bundled board (traffic:7) or a bundled set (maze)"


class _Formatter(RawDescriptionRichHelpFormatter):
    help_markup = text_markup = False


def _whole(least: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) >= least):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} up")
        return int(text)

    return convert


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < 10**9:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds


def _size(text: str) -> tuple[int, int]:
    try:
        return parse_size(text)
    except RuleError as error:
        raise ArgumentTypeError(str(error)) from None


def _add_overrides(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("options that override a file's header").add_argument
    add("--puzzle", choices=RULE_KEYS, help="which puzzle a grid is")
    add("--format", choices=FORMAT_NAMES, metavar="NAME", help=", ".join(FORMAT_NAMES))
    add("--steps", type=_whole(0), metavar="N", help="maze: the exact number of steps")
    add("--connect", nargs=2, metavar="R,C", help="link: ask about this one pair")
    add("--border", choices=("open", "closed"), help="link: whether paths may leave the board")
    add("--gravity", choices=("on", "off"), help="link: whether tiles fall after each move")
    add("--target", metavar="LABEL", help="traffic: the car that must get out")
    add("--metric", choices=("slides", "steps"), help="traffic: count slides, or cells")
    parser.set_defaults(exit=None)


def _add_strategy(parser: ArgumentParser, default: str, *, many: bool = False) -> None:
    group = parser if many else parser.add_mutually_exclusive_group()
    action = "append" if many else "store"
    group.add_argument("--strategy", metavar="S", action=action, help=f"default: {default}")
    group.add_argument("--heuristic", metavar="FILE.py", help="traffic: A* with your heuristic")


def _add_limit(parser: ArgumentParser, per: str, default: float = DEFAULT_LIMIT) -> None:
    help_text = f"for each {per}; default: {default:g}"
    parser.add_argument(
        "--limit", type=_seconds, default=default, metavar="SECONDS", help=help_text
    )


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _solve(parser: ArgumentParser) -> None:
    parser.add_argument("boards", nargs="+", metavar="BOARD", help=BOARD_HELP)
    _add_strategy(parser, "auto")
    _add_limit(parser, "board")
    parser.add_argument("--jobs", type=_whole(1), default=1, metavar="N", help="use N processes")
    _add_json(parser)
    _add_overrides(parser)


def _pairs(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help=BOARD_HELP)
    _add_json(parser)
    _add_overrides(parser)


def _judge(parser: ArgumentParser) -> None:
    parser.add_argument("judge", choices=JUDGES)
    _add_overrides(parser)


def _compare(parser: ArgumentParser) -> None:
    _add_strategy(parser, "all of them; may be repeated", many=True)
    _add_limit(parser, "strategy")
    _pairs(parser)


def _export(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help=BOARD_HELP)
    suffixes = ".svg, .png, .gif, .jsonl, .trace.json (Posthoc) or .txt (the board)"
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help=suffixes)
    _add_strategy(parser, "the one that the app opens with, or auto for --solution")
    moment = parser.add_mutually_exclusive_group()
    moment.add_argument("--step", type=_whole(0), metavar="N", help="at, or up to, this step")
    moment.add_argument("--solution", action="store_true", help="the solution, not the search")
    parser.add_argument("--theme", choices=("dark", "light"), default="dark", help="of a picture")
    _add_limit(parser, "search")
    _add_overrides(parser)


def _generate(parser: ArgumentParser) -> None:
    puzzles = parser.add_subparsers(dest="kind", required=True)
    maze = _add_command(puzzles.add_parser, "maze", "a maze with a promised answer")
    maze.add_argument("--style", choices=STYLES, default=STYLES[0], help="default: scatter")
    maze.add_argument("--answer", choices=("yes", "no"), default="yes", help="default: yes")
    link = _add_command(puzzles.add_parser, "link", "a deal that can be cleared")
    shape = link.add_mutually_exclusive_group()
    shape.add_argument("--layout", metavar="FILE", help="a matrix with 1 where a tile goes")
    link.add_argument("--kinds", type=_whole(1), metavar="K", help="default: four tiles to a kind")
    traffic = _add_command(puzzles.add_parser, "traffic", "a jam that needs at least N moves")
    traffic.add_argument("--moves", type=_whole(1), default=15, metavar="N", help="default: 15")
    traffic.add_argument("--walls", type=_whole(0), default=0, metavar="K", help="default: 0")
    _add_limit(traffic, "board", 120)
    for sized, default in (maze, "7x7"), (shape, "8x10"), (traffic, "6x6"):
        sized.add_argument("--size", type=_size, metavar="RxC", help=f"default: {default}")
    for each in maze, link, traffic:
        each.add_argument("--seed", type=int, metavar="N", help="the same seed, the same boards")
        each.add_argument("--count", type=_whole(1), default=1, metavar="K", help="default: 1")
        _add_overrides(each)


def _check(parser: ArgumentParser) -> None:
    checks = parser.add_subparsers(dest="check", required=True)
    heuristic = _add_command(checks.add_parser, "heuristic", "test it against true distances")
    heuristic.add_argument("file", metavar="FILE.py", help="defines heuristic(board)")
    heuristic.add_argument("--timeout", type=_seconds, metavar="SECONDS", help="for one call")
    _pairs(heuristic)
    heuristic.set_defaults(module="check_heuristic")
    program = _add_command(checks.add_parser, "program", "test a judge solution, given after --")
    program.add_argument("judge", choices=JUDGES)
    program.add_argument("--cases", type=_whole(1), default=500, metavar="N", help="default: 500")
    program.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    program.add_argument("--timeout", type=_seconds, metavar="SECONDS", help="for one run")
    program.add_argument("--save", metavar="FILE", help="write the failing input, to open later")
    _add_json(program)
    program.set_defaults(module="check_program")
    program.epilog = f"example: {PROGRAM} check program hdu1010 -- python3 mine.py"


COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "list": (
        "list the bundled boards and the strategies",
        lambda p: p.set_defaults(module="listing"),
    ),
    "solve": ("solve each board", _solve),
    "pairs": ("link: show every pair that joins now", _pairs),
    "judge": ("answer an online judge's input, read from standard input", _judge),
    "compare": ("run several strategies on one board", _compare),
    "export": ("write a picture, an animation or a log of events", _export),
    "generate": ("print new boards", _generate),
    "check": ("test your own heuristic or judge solution", _check),
}


def _add_command(add: Callable[..., ArgumentParser], name: str, summary: str) -> ArgumentParser:
    return add(name, help=summary, description=summary, formatter_class=_Formatter)


def _app_parser() -> ArgumentParser:
    commands = "".join(f"\n  {name:<10}{summary}" for name, (summary, _) in COMMANDS.items())
    parser = ArgumentParser(
        PROGRAM,
        usage="%(prog)s [BOARD ...] [options]\n       %(prog)s COMMAND ...",
        description="Watch search solve mazes, Lianliankan and Rush Hour. With no command, "
        f"this opens the app.\n\nCommands, each with its own --help:{commands}",
        formatter_class=_Formatter,
    )
    parser.add_argument("boards", nargs="*", metavar="BOARD", help=BOARD_HELP)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    _add_strategy(parser, "one that shows the idea well")
    _add_overrides(parser)
    parser.set_defaults(module="app")
    return parser


def parse(words: list[str]) -> Namespace:
    if not words or words[0] not in COMMANDS:
        parser = _app_parser()
        nearest = get_close_matches(words[0], COMMANDS, 1, 0.8) if words else []
        if nearest and not os.path.exists(words[0]) and words[0] not in RULE_KEYS:
            parser.error(f"{words[0]!r} is no command and no file. Did you mean {nearest[0]}?")
        return parser.parse_intermixed_args(words)
    name, *rest = words
    summary, add_arguments = COMMANDS[name]
    parser = ArgumentParser(f"{PROGRAM} {name}", description=summary, formatter_class=_Formatter)
    parser.set_defaults(module=name)
    add_arguments(parser)
    if name == "check":
        end = rest.index("--") if "--" in rest else len(rest)
        return parser.parse_args(rest[:end], Namespace(command=rest[end + 1 :]))
    intermixed = name == "solve" and "--" not in rest
    return parser.parse_intermixed_args(rest) if intermixed else parser.parse_args(rest)
