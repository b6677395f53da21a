"""The searches that Gridlight teaches, one algorithm to a file."""
