"""TRANSITIONAL: this has moved."""

from puzzles.usercode.check.heuristic import check_heuristic

__all__ = ["check_heuristic"]
