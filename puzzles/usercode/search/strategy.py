"""TRANSITIONAL: this has moved."""

from puzzles.usercode.watch.search import WATCHED_SECONDS, OwnSearch

__all__ = ["WATCHED_SECONDS", "OwnSearch"]
