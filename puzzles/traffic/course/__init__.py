"""A traffic board as a student's search or heuristic sees it."""
