"""A heuristic that a user has written for mazes."""
