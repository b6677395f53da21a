"""These are the problems, the heuristics and the searches for a maze with several goals."""
