"""These are the maze searches that Gridlight teaches, one algorithm to a file."""
