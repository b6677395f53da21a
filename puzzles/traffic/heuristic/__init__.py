"""Running and checking a heuristic that a user has written."""
