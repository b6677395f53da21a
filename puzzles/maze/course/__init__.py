"""A maze as a student's search or heuristic sees it."""
