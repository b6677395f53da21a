"""Running a heuristic that a user has written, and checking it, on any puzzle."""
