"""A user's search, heuristic or trace, as a strategy that the app can show."""
