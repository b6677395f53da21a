"""The function with which programs generate boards."""

import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from core.board import Board
from core.words import join_words
from puzzles.registry import PUZZLES
from puzzles.shared.option import Option, positive_number

if TYPE_CHECKING:
    from puzzles.shared.generator import BoardGenerator


def generate(
    puzzle: str,
    *,
    count: int = 1,
    seed: int | None = None,
    limit: float | None = None,
    **options: object,
) -> Iterator[Board]:
    """Yield the boards that the `generate` command prints. The keywords are that command's options.

    Out of time, it yields the boards that it has, and then raises `TimeoutError`.
    """
    # Every program imports this module, and few of them generate boards.
    from puzzles.packs import Order, boards_of
    from puzzles.shared.generator import fresh_seed

    generator = _generator_named(puzzle)
    rules = [
        rule
        for rule in PUZZLES[puzzle].notation.options
        if rule.is_for_generating and not rule.is_for_reading
    ]
    known = {option.name: option for option in (*generator.options, *rules)}
    unknown = options.keys() - known.keys()
    if unknown:
        names = join_words(["count", "seed", "limit", *known], "or")
        raise TypeError(f"{min(unknown)!r} is not an option for {puzzle}. Use {names}.")
    if not isinstance(seed, int | None):
        raise ValueError(f"{seed!r} is not a seed. Give a whole number.")
    if limit is not None and not (isinstance(limit, int | float) and limit > 0):
        raise ValueError(f"{limit!r} is not a limit. Give a number of seconds above 0.")

    values = {
        name: _as_text(known[name], value) for name, value in options.items() if value is not None
    }
    for warning in generator.warnings(values):
        warnings.warn(warning, stacklevel=2)
    if seed is None:
        seed = fresh_seed()
    return boards_of(Order(puzzle, seed, values, positive_number(str(count)), limit))


def _generator_named(name: str) -> "BoardGenerator[Any]":
    loaders = {puzzle.name: puzzle.generator for puzzle in PUZZLES.values() if puzzle.generator}
    if name not in loaders:
        raise ValueError(f"{name!r} is not a puzzle. Use {join_words(loaders, 'or')}.")
    return loaders[name]()


def _as_text(option: Option, value: object) -> str:
    """Check an option's Python value, and return it as the command line would have it."""
    if isinstance(value, bool):
        text = "yes" if value else "no"
    elif not isinstance(value, tuple | list):
        text = str(value)
    elif option.joiner:
        text = option.joiner.join(map(str, value))
    else:
        raise ValueError(f"{option.name} takes one {option.metavar[0]}, and not a list.")
    option.parse(text)
    return text
