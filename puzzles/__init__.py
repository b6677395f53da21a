"""Boards in and out, solved, played and made. The names in `__all__` are the public API."""

from puzzles.api import dumps, load, loads, search, solve, strategies
from puzzles.generating import generate
from puzzles.playing import apply, hint, moves
from puzzles.shared.errors import BoardError

__all__ = [
    "BoardError",
    "apply",
    "dumps",
    "generate",
    "hint",
    "load",
    "loads",
    "moves",
    "search",
    "solve",
    "strategies",
]
