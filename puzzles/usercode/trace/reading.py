"""TRANSITIONAL: this has moved."""

from puzzles.usercode.watch.trace.reading import read_trace

__all__ = ["read_trace"]
