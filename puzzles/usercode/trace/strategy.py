"""TRANSITIONAL: this has moved."""

from puzzles.usercode.watch.trace.strategy import OwnTrace

__all__ = ["OwnTrace"]
