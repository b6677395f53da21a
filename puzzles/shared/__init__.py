"""The parts from which each puzzle is built. Nothing here knows the list of puzzles."""
