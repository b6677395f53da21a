"""Boards in and out, solved, played and made. The names in `__all__` are the public API."""

from puzzles.api import dumps, load, loads, search, solve, strategies
from puzzles.errors import BoardError
from puzzles.playing import apply, hint, moves

__all__ = [
    "BoardError",
    "apply",
    "dumps",
    "hint",
    "load",
    "loads",
    "moves",
    "search",
    "solve",
    "strategies",
]
