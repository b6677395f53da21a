"""The rules and the searches. The names in `__all__` are the public API."""

from core.search import Impossible, Result, Solved, Unknown, describe

__all__ = ["Impossible", "Result", "Solved", "Unknown", "describe"]
