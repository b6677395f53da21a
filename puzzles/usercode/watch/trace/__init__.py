"""A log that a program in any language printed, replayed as a search."""
