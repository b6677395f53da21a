"""TRANSITIONAL: this has moved."""

from puzzles.usercode.boards import SearchBoards, Slip

__all__ = ["SearchBoards", "Slip"]
