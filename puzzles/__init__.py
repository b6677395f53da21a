"""Boards in and out, and solving them. The names in `__all__` are the public API."""

from puzzles.api import dumps, load, loads, search, solve, strategies
from puzzles.errors import BoardError

__all__ = ["BoardError", "dumps", "load", "loads", "search", "solve", "strategies"]
