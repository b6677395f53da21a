"""TRANSITIONAL: this has moved."""

from puzzles.usercode.watch.view import OwnSearchView

__all__ = ["OwnSearchView"]
