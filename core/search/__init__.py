"""What all searches share: events, outcomes, the textbook algorithms, and a way to run them."""

from core.search.events import Event, SearchStep, Work
from core.search.outcomes import Impossible, Search, Solved
from core.search.strategy import Pseudocode

__all__ = ["Event", "Impossible", "Pseudocode", "Search", "SearchStep", "Solved", "Work"]
