"""All searches share these parts: events, outcomes, strategies and the textbook algorithms."""

from core.search.events import Event, SearchStep, Work
from core.search.outcomes import Impossible, Search, Solved
from core.search.strategy import Pseudocode

__all__ = ["Event", "Impossible", "Pseudocode", "Search", "SearchStep", "Solved", "Work"]
