"""Turns the words of a command line into the command that they name, and its arguments."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from core.board import RuleError
from puzzles.registry import OWN_FORMAT, PUZZLES, all_options
from tui.cli import usage
from tui.cli.parsing import Parser, add_warning

PROGRAM = "gridlight"
_OPEN_THE_APP = "launch", "play", "learn", "exercises"
"""These commands show their warnings in the app, where the terminal cannot wipe them."""
_PART_OF_LIST = re.compile(r"[0-9,;.()\[\] ]+")


class Command(NamedTuple):
    summary: str
    add_arguments: Callable[[ArgumentParser], None]


def parse(words: list[str]) -> Namespace:
    """Parse a command line.

    In the result, `module` names the module of `tui.cli.commands` that runs the command, and
    `warnings` lists the options that will not be honoured.
    """
    commands = _commands(words)
    if words and words[0] in commands:
        args = _parse_command(words[0], commands[words[0]], words[1:])
    else:
        args = _parse_app(words, commands)
    args.warnings = getattr(args, "warnings", [])
    if args.module == "generate":
        _warn_of_unfit_overrides(args)
    if args.module not in _OPEN_THE_APP:
        for warning in args.warnings:
            print(warning, file=sys.stderr)
    return args


def _commands(words: list[str]) -> dict[str, Command]:
    """Return the commands by name, in the order in which the help lists them."""
    listings = {}
    for puzzle in PUZZLES.values():
        for listing in puzzle.listings:
            summary = f"on a {puzzle.name} board, {listing.summary}"
            listings[listing.name] = Command(summary, partial(usage.listing, puzzle.name, listing))
    return {
        "learn": Command("take a guided lesson, or check one that you wrote", usage.learn),
        "exercises": Command("carry out searches by hand, in the app or on paper", usage.exercises),
        "play": Command("play a game, or go on with the last one", usage.play),
        "list": Command("list the boards, levels, lessons and strategies", lambda _parser: None),
        "solve": Command("solve each board", usage.solve),
        **listings,
        "judge": Command("answer an online judge's input, read from standard input", usage.judge),
        "compare": Command("run several strategies on one board", usage.compare),
        "export": Command("write a picture, a replay, a log or cards to print", usage.export),
        "generate": Command("print new boards", partial(usage.generate, words[1:])),
        "check": Command("test your own search, heuristic or judge solution", usage.check),
        "site": Command("build a website that runs the app, with nothing to install", usage.site),
    }


def _parse_app(words: list[str], commands: dict[str, Command]) -> Namespace:
    """Parse a command line that names no command, and so opens the app."""
    listed = "".join(f"\n  {name:<10}{command.summary}" for name, command in commands.items())
    parser = Parser(
        PROGRAM,
        usage="%(prog)s [BOARD ...] [options]\n       %(prog)s COMMAND ...",
        description="Watch search algorithms solve mazes, Lianliankan and Rush Hour.\n"
        f"With no command, this opens the app.\n\nCommands, each with its own --help:{listed}",
    )
    usage.app(parser)
    _refuse_unquoted_list(parser, words)
    if words and words[0] not in PUZZLES and not os.path.exists(words[0]):
        for meant in get_close_matches(words[0], commands, n=1, cutoff=0.8):
            parser.error(f"{words[0]!r} is no command and no file. Did you mean {meant}?")
    return parser.parse_intermixed_args(words)


def _parse_command(name: str, command: Command, words: list[str]) -> Namespace:
    parser = Parser(f"{PROGRAM} {name}")
    usage.describe(parser, command.summary)
    parser.set_defaults(module=name)
    command.add_arguments(parser)

    dashes = words.index("--") if "--" in words else len(words)
    _refuse_unquoted_list(parser, words[:dashes])
    if name != "export":
        _refuse_step(parser, name, words[:dashes])
    if name == "check":
        return _parse_check(parser, words[:dashes], program=words[dashes + 1 :])
    if name == "solve" and "--" not in words:
        return parser.parse_intermixed_args(words)
    return parser.parse_args(words)


def _refuse_step(parser: ArgumentParser, name: str, words: list[str]) -> None:
    """Refuse --step, which the parser would otherwise take as short for --steps."""
    if any(word.partition("=")[0] == "--step" for word in words):
        meaning = "it picks a step of the search, in the app or in export"
        parser.error(f"{name} has no use for --step: {meaning}. A maze's length is --steps.")


def _refuse_unquoted_list(parser: ArgumentParser, words: list[str]) -> None:
    """Refuse a list of cells in several words, as all but its first would be taken for files."""
    options = {f"--{name}": option for name, option in all_options().items()}
    for index, word in enumerate(words):
        flag, _, attached = word.partition("=")
        if flag not in options or len(options[flag].metavar) > 1:
            continue
        values = [attached] if attached else []
        parts = list(takewhile(_is_part_of_list, values + words[index + 1 :]))
        text = " ".join(parts)
        if len(parts) < 2 or "," not in text:
            continue
        try:
            options[flag].parse(text)
        except RuleError:
            continue
        parser.error(f'{flag} takes one word, so put the list in quotes: {flag} "{text}"')


def _is_part_of_list(word: str) -> bool:
    return bool(_PART_OF_LIST.fullmatch(word)) and not os.path.exists(word)


def _parse_check(parser: ArgumentParser, words: list[str], program: list[str]) -> Namespace:
    """Parse `check`, whose files may stand after an option.

    argparse cannot intermix the arguments of a subcommand, so it leaves those files over.
    """
    args, left_over = parser.parse_known_args(words, Namespace(command=program))
    unknown = left_over
    if "files" in args:
        unknown = [word for word in left_over if word.startswith("-") and word != "-"]
        args.files += left_over
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    return args


def _warn_of_unfit_overrides(args: Namespace) -> None:
    """Warn of the overrides that `generate` accepts, as every command does, but cannot honour."""
    puzzle = PUZZLES[args.kind]
    assert puzzle.generator
    unfit = [
        name
        for name in all_options()
        if getattr(args, name, None) is not None and not puzzle.notation.has_option(name)
    ]
    if args.puzzle not in (None, puzzle.name):
        unfit.append("puzzle")
    other_formats = () if args.json else puzzle.generator().writers
    if args.format not in (None, OWN_FORMAT, *other_formats):
        unfit.append("format")

    command = f"generate {puzzle.name} --json" if args.json else f"generate {puzzle.name}"
    for name in unfit:
        add_warning(args, f"--{name} does not apply to {command}, and is ignored.")
