"""The rules and the searches. The names in `__all__` are the public API."""

from core.search.events import describe
from core.search.outcomes import Impossible, Result, Solved, Unknown

__all__ = ["Impossible", "Result", "Solved", "Unknown", "describe"]
